/** `scorm.js`: an activity of a SCORM 1.2 package. It runs before `framelab.js`. */

import { fetchFile } from "../downloads/origin.ts";
import { formatQuery, parseQuery } from "../links/link.ts";
import { Platform } from "../marks/platform.ts";
import { ScoredActivity, type Tell } from "../marks/scored-activity.ts";
import type { FrameLabElement } from "../public.d.ts";
import type { Words } from "../types.ts";
import { chooseLanguage, tagOf } from "../words/languages.ts";
import { sayIn } from "../words/template.ts";

const STATUS = "core.lesson_status";

const lab = document.querySelector("frame-lab") as FrameLabElement;
const query = lab.getAttribute("params") ?? "";
const { options } = parseQuery(query);

/** Students share computers, and one must not be given the marks of the one before. */
function keepApart(student: string): void {
  if (!student || options.store === "off") return;
  // FNV-1a, so that the student's id is in no link that they copy.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(`${options.store ?? ""}\n${student}`))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  const store = formatQuery([["store", `scorm-${hash.toString(36)}`]]);
  lab.setAttribute("params", query ? `${query}&${store}` : store);
}

function teller(line: HTMLElement): Tell {
  const language = chooseLanguage(options.lang);
  line.lang = tagOf(language);
  const words = fetchFile(`words/${language}/marks.json`).then(
    (response) => response.json() as Promise<Words>,
  );
  return async (keys, values) => {
    const say = sayIn(await words);
    const text = keys.map((key) => say(key, values)).join(" ");
    if (line.textContent !== text) line.textContent = text;
  };
}

async function report(platform: Platform): Promise<void> {
  const names = lab.dataset.exercises?.split(" ").filter(Boolean) ?? [];
  if (names.length > 0) keepApart(platform.get("core.student_id"));
  if (["", "not attempted"].includes(platform.get(STATUS))) {
    platform.set({ [STATUS]: "incomplete" });
    platform.commit();
  }
  await customElements.whenDefined("frame-lab");
  if (names.length > 0) {
    new ScoredActivity(
      platform,
      lab,
      names,
      teller(document.getElementById("sent") as HTMLElement),
    );
    return;
  }
  // A lesson that cannot start says why on the page, and stays incomplete.
  await lab.ready.then(
    () => {
      const score = { "core.score.min": 0, "core.score.max": 100, "core.score.raw": 100 };
      platform.set({ ...score, [STATUS]: "completed" });
      platform.commit();
    },
    () => {},
  );
}

const platform = Platform.connect();
if (platform) report(platform);
