/** Stands in for `www/downloads/origin.ts` in `framelab.html`, which makes no request at all. */

import { workerFrom } from "../downloads/blob-worker.ts";
import type * as Origin from "../downloads/origin.ts";
import { packedFile } from "./packs.ts";

/** The page as it came, for "download as one file". This script is its last element. */
const ownSource = `<!doctype html>\n${document.documentElement.outerHTML}`;

export const hasFolder: typeof Origin.hasFolder = false;

/** Every page of the suite is this one. */
export const urlOf: typeof Origin.urlOf = (path) =>
  location.href.split("#")[0] + path.replace(/^[^#]*/, "");

export const fetchFile: typeof Origin.fetchFile = async (path) =>
  new Response(path === "framelab.html" ? ownSource : await packedFile(path));

/** The build has made each module a classic script that leaves its exports on its own element. */
export const importFile: typeof Origin.importFile = async (path) => {
  const script = document.createElement("script");
  script.textContent = await (await packedFile(path)).text();
  document.head.appendChild(script).remove();
  return Reflect.get(script, "exports");
};

export const refreshOwnScript: typeof Origin.refreshOwnScript = async () => {};

export const startWorker: typeof Origin.startWorker = async (path) =>
  workerFrom(await packedFile(path), "classic");
