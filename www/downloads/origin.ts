/** Where the suite's files come from: beside `framelab.js`. `www/single` stands in for this file. */

import { workerFrom } from "./blob-worker.ts";
import { publishedPath } from "./published.ts";

const script = document.currentScript;
const base = (script instanceof HTMLScriptElement && script.src) || document.baseURI;

/** Whether there is a folder of files, and so a script that another page could include. */
export const hasFolder: boolean = true;

export function urlOf(path: string): string {
  return new URL(publishedPath(path), base).href;
}

export function fetchFile(path: string, options?: RequestInit): Promise<Response> {
  return fetch(urlOf(path), options);
}

const imports = new Map<string, number>();

export function importFile(path: string): Promise<unknown> {
  // Browsers remember a failed or stalled import by its address.
  const tries = imports.get(path) ?? 0;
  imports.set(path, tries + 1);
  return import(urlOf(path) + (tries ? `?try=${tries}` : ""));
}

/** A worker must come from the page's own origin, so a script from another is copied first. */
export async function startWorker(path: string): Promise<Worker> {
  if (new URL(path, base).origin === origin) return new Worker(urlOf(path), { type: "module" });
  return workerFrom(await (await fetchFile(path)).blob(), "module");
}

/** A reload would otherwise take this same script from the cache, and miss the same files. */
export function refreshOwnScript(): Promise<unknown> {
  return fetch(base, { cache: "reload", mode: "no-cors" }).then((response) => response.blob());
}
