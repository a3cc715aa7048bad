/** Copying the link, and the way to the share dialog, which loads when it is first opened. */

import { h } from "../dom/dom.ts";
import { download, loadJson, loadScript } from "../downloads/downloads.ts";
import { hasFolder, urlOf } from "../downloads/origin.ts";
import type { Words } from "../types.ts";
import { type Say, sayIn } from "../words/template.ts";
import { messageOf } from "../words/words.ts";
import { waitFor } from "../work/patience.ts";
import { type Portable, portableLink } from "../work/portable.ts";
import type { Workspace } from "../work/workspace.ts";

const CONFIRMATION_MS = 2500;

/** `share.js` is a script of its own, so it is handed what it needs of the element. */
export interface ShareHost extends Portable {
  workspace: Workspace;
  root: HTMLElement;
  say: Say;
  hasFolder: boolean;
  urlOf: typeof urlOf;
  download: typeof download;
  /** An error in the reader's language. */
  explain(error: unknown): string;
}

export async function copyLink(workspace: Workspace): Promise<void> {
  const { session, notices } = workspace;
  const { say } = session;
  const { link, warnings } = portableLink(workspace);
  const value = urlOf(`index.html${link}`);
  notices.drop("link");
  if (warnings.length > 0) notices.show("link", warnings.join(" "));
  try {
    await navigator.clipboard.writeText(value);
    const notice = notices.add(say("copyLink.done"));
    setTimeout(() => notice.remove(), CONFIRMATION_MS);
  } catch {
    const field = h("input", { readonly: true, value, "aria-label": say("copyLink.field") });
    notices.add(say("copyLink.denied"), field);
    field.select();
  }
}

export async function openShareDialog(workspace: Workspace, root: HTMLElement): Promise<void> {
  const { session, notices } = workspace;
  try {
    const downloads = Promise.all([
      loadScript("share.js"),
      loadJson(`words/${session.language}/share.json`),
    ]);
    const [script, words] = (await waitFor(downloads, session, notices)) as [
      { default(host: ShareHost): void },
      Words,
    ];
    if (root.querySelector("dialog")) return;
    script.default({
      ...portableLink(workspace),
      hasFolder,
      urlOf,
      download,
      explain: (error) => messageOf(error, session.say),
      workspace,
      root,
      say: sayIn(words),
    });
  } catch (error) {
    session.report(error, "download");
  }
}
