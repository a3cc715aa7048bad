/** What of a lesson's state a link can take elsewhere. */

import { urlOf } from "../downloads/origin.ts";
import { withOptions } from "../links/link.ts";
import { fitsInLink } from "../links/link-writer.ts";
import type { Workspace } from "./workspace.ts";

export interface Portable {
  /** From `#` on. */
  link: string;
  /** A sentence for each thing that stays behind. */
  warnings: string[];
}

export function portableLink({ session, store, autosave }: Workspace): Portable {
  const { file, moment, say } = session;
  // `src` was relative to this page, and the link is to another.
  const from = file?.src && new URL(file.src, document.baseURI);
  const reachable = from && from.origin === new URL(urlOf("index.html")).origin;
  const src = reachable ? from.pathname.replace(/%20/g, " ") + from.search : undefined;
  const keys = [
    file && !src && (file.src || !store.isPacked("file")) && "link.noFile",
    autosave.shown.length > 0 && !store.isPacked(autosave.item) && "link.noEdits",
    !fitsInLink(moment) && (moment.replay === undefined ? "link.noReplay" : "link.noTick"),
  ];
  return {
    link: withOptions(session.link(), { src }),
    warnings: keys.flatMap((key) => (key ? say(key, { file: file?.path }) : [])),
  };
}
