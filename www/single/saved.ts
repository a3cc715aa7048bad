/** The state that "download as one file" wrote into this page. */

import { splitLink } from "../links/link.ts";
import type { Saved } from "../types.ts";
import { packed } from "../work/store.ts";
import { bytesOf } from "./packs.ts";

export function restoreSaved(): void {
  const saved: Saved | null = JSON.parse(document.getElementById("saved")?.textContent || "null");
  if (saved && !location.hash) {
    // Unlike a change of the history, this is allowed in a sandbox too.
    location.replace(location.href.split("#")[0] + saved.link);
  }
  if (!saved) return;
  const { link, store, file, work } = saved;
  const items = new Map<string, unknown>();
  if (work.base64) items.set(work.item, bytesOf(work.base64));
  if (file) {
    const given = file.given.map(({ path, base64 }) => ({
      path,
      blob: new Blob([bytesOf(base64)]),
    }));
    items.set("file", { ...file, given });
  }
  packed.set(splitLink(link).lesson, { store, items });
}
