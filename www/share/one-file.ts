/** `framelab.html` with a state and its files written into it. `www/single/saved.ts` reads them. */

import { dataUrlOf } from "../figure/files.ts";
import { withOptions } from "../links/link.ts";
import type { Saved } from "../types.ts";
import type { ShareHost } from "../view/sharing.ts";

const SLOT = /(<script type="application\/json" id="saved">)[^<]*/;

const base64Of = async (blob: Blob) => (await dataUrlOf(blob.slice())).split(",")[1] ?? "";

/** `progress` hears how many bytes of the suite have come. */
export async function oneFile(host: ShareHost, link: string, progress: (bytes: number) => void) {
  const { session, autosave } = host.workspace;
  const { file } = session;
  const read = async (blob: Blob) => {
    const page = await blob.text();
    if (!SLOT.test(page) || !page.trimEnd().endsWith("</html>")) throw new Error("not the suite");
    return page;
  };
  const page = await host.download("framelab.html", read, progress);
  const given = (file?.given ?? []).map(async ({ path, blob }) => ({
    path,
    base64: await base64Of(blob),
  }));
  const saved: Saved = {
    version: 2,
    link: withOptions(link, { src: undefined, store: undefined }),
    store: `page ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`,
    file: file && { path: file.path, key: file.key, given: await Promise.all(given) },
    work: { item: autosave.item, base64: await base64Of(new Blob([autosave.shown as BlobPart])) },
  };
  const json = JSON.stringify(saved).replaceAll("<", "\\u003c");
  return new Blob([page.replace(SLOT, (_, tag) => tag + json)], { type: "text/html" });
}
