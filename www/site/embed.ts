/** `embed.html`: one lesson, named by the address, filling its frame. */

import { splitLink } from "../element/link.ts";

function route(): void {
  const { lesson, query } = splitLink(location.hash);
  const lab = document.querySelector("frame-lab");
  lab?.setAttribute("lesson", lesson);
  lab?.setAttribute("params", query);
}

addEventListener("hashchange", route);
route();
