/** The pictures of a course's own shaders. Its build has no GPU, so the front page draws them. */

import { h } from "../dom/dom.ts";
import type { FrameLabElement } from "../public.d.ts";
import { cards } from "./contents.ts";
import { hasElement, loadElement } from "./element-script.ts";

const [WIDTH, HEIGHT] = [480, 300];

let drawing: Promise<void> = Promise.resolve();

async function draw(lesson: string, image: HTMLImageElement): Promise<void> {
  await loadElement();
  if (!hasElement()) return;
  const params = "ui=canvas&paused=1&store=off";
  const lab = h("frame-lab", { lesson, params }) as FrameLabElement;
  const stage = h("div.backstage", { inert: true });
  // It is no part of the page, for a script that looks for the lesson on show.
  stage.attachShadow({ mode: "closed" }).append(lab);
  document.body.append(stage);
  try {
    const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
    canvas.getContext("2d")?.putImageData(await lab.capture(WIDTH, HEIGHT), 0, 0);
    image.src = canvas.toDataURL();
    image.removeAttribute("data-to-draw");
  } finally {
    stage.remove();
  }
}

/** One at a time, and only while the list is on show. A card that fails keeps its plain ground. */
export function drawThumbnails(isWanted: () => boolean): void {
  for (const { link, id } of cards())
    drawing = drawing
      .then(() => {
        const image = link.querySelector<HTMLImageElement>("img[data-to-draw]");
        return image && isWanted() ? draw(id, image) : undefined;
      })
      .catch((error) => console.warn(`The picture of ${id} could not be drawn.`, error));
}
