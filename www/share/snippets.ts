/** The text that an instructor pastes into a course page. */

import type { ShareHost } from "../view/sharing.ts";

export interface Snippets {
  link: string;
  iframe: string;
  element: string;
}

const HEIGHTS: Record<string, number> = { canvas: 480, controls: 640, full: 900, present: 600 };

const attribute = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

export function snippetsFor(
  { workspace, urlOf, hasFolder }: ShareHost,
  chosen: string | undefined,
  linkFor: (ui: string | undefined) => string,
): Snippets {
  const { schema, text } = workspace.session.lesson;
  const ui = chosen ?? "controls";
  // `controls` is the default of an embed, but the single file is also the front page.
  const embedded = linkFor(ui === "controls" && hasFolder ? undefined : ui);
  const query = embedded.split("?")[1];
  const frame = `src="${attribute(urlOf(`embed.html${embedded}`))}" title="${attribute(text.title)}"`;
  return {
    link: urlOf(`index.html${linkFor(chosen)}`),
    iframe: `<iframe ${frame} width="100%" height="${HEIGHTS[ui]}" style="border:0" loading="lazy" allow="clipboard-write" allowfullscreen></iframe>`,
    element:
      `<script src="${attribute(urlOf("framelab.js"))}" defer></script>\n` +
      `<frame-lab lesson="${schema.id}"${query ? ` params="${attribute(query)}"` : ""}></frame-lab>`,
  };
}
