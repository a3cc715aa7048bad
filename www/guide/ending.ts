/** What stands before the first section and after the last. */

import { button, h } from "../dom/dom.ts";
import { handInOfLesson } from "../marks/fold.ts";
import type { Guide } from "../types.ts";
import type { Say } from "../words/template.ts";
import type { Workspace } from "../work/workspace.ts";

export function lessonsLine(title: string, lessons: Guide["before"]): HTMLElement | false {
  const links = lessons.map(({ id, title }) => h("a", { href: `#${id}` }, title));
  return links.length > 0 && h("p.lessons", {}, h("b", {}, title), ...links);
}

function takeHome({ session, fileManager }: Workspace, say: Say): HTMLElement | false {
  if (session.lesson.schema.shader) return false;
  const file = `${session.lesson.schema.id}.html`;
  const save = () => fileManager.attempt((files) => files.save("starter-html"));
  return h(
    "div.take-home",
    {},
    h("b", {}, say("guide.takeHome")),
    h("p", {}, say("guide.takeHome.about")),
    button(say("guide.takeHome.save", { file }), save),
  );
}

export function ending(guide: Guide, workspace: Workspace, say: Say): HTMLElement {
  const after = lessonsLine(say("guide.after"), guide.after);
  const handIn = guide.exercises.length > 0 && handInOfLesson(workspace);
  return h("div.ending", {}, handIn, takeHome(workspace, say), after);
}
