/** SPLICE: a lesson in an iframe gives the page around it a score, and a state to hand back later. */

import { parseQuery, splitLink } from "../links/link.ts";
import type { HandIn } from "../marks/hand-in.ts";
import type { FrameLabElement } from "../public.d.ts";

let messages = 0;

function post(subject: string, fields?: object): void {
  const message_id = `framelab-${Date.now()}-${messages++}`;
  parent.postMessage({ subject: `SPLICE.${subject}`, message_id, ...fields }, "*");
}

/**
 * The activity is the exercise that `link` names, or else all of its lesson's. A lesson that the
 * reader goes on to is no part of it. Nothing waits for the host, which may never answer.
 */
export function speakSplice(lab: FrameLabElement, link: string, signal?: AbortSignal): void {
  const { lesson, query } = splitLink(link);
  const { exercise } = parseQuery(query).options;
  let names: string[] | undefined;
  let queue = Promise.resolve();

  async function report(): Promise<void> {
    if (!names) return;
    const handIn: HandIn = JSON.parse(await (await lab.exportFile("answers")).text());
    // The host gets neither the student's name nor their work on anything else.
    const own = <T>(table: Record<string, T> = {}) =>
      Object.fromEntries(Object.entries(table).filter(([name]) => names?.includes(name)));
    const state = { ...handIn, student: "", answers: own(handIn.answers), work: own(handIn.work) };
    const passed = Object.values(state.work).filter((attempt) => Object(attempt).passed);
    post("reportScoreAndState", { score: passed.length / names.length, state });
  }

  const inTurn = (step: () => Promise<void>) => {
    queue = queue.then(step).catch(reportError);
  };
  lab.addEventListener(
    "framelab-result",
    ({ detail }) => {
      if (detail.lesson !== lesson || detail.exercise !== (exercise ?? detail.exercise)) return;
      const listing = lab.exercises();
      inTurn(async () => {
        const ids = exercise ? [exercise] : (await listing).map(({ id }) => id);
        names = ids.map((id) => `${lesson}/${id}`);
        await report();
      });
    },
    { signal },
  );
  addEventListener(
    "message",
    ({ source, data }) => {
      if (source !== parent || data?.subject !== "SPLICE.getState.response") return;
      const text = typeof data.state === "string" ? data.state : JSON.stringify(data.state);
      // A host that has no state says so in any of these ways.
      if (!text || ["null", "{}"].includes(text)) return;
      inTurn(async () => {
        await customElements.whenDefined("frame-lab");
        await lab.importAnswers(new Blob([text])).catch(({ message }) => console.warn(message));
        // If the answer came late, the host has since been told too little.
        await report();
      });
    },
    { signal },
  );
  post("getState");
}
