/** Where the suite's files come from: beside `framelab.js`. `www/single` stands in for this file. */

import { workerFrom } from "./blob-worker.ts";

const script = document.currentScript;
const base = (script instanceof HTMLScriptElement && script.src) || document.baseURI;

/** Whether there is a folder of files, and so a script that another page could include. */
export const hasFolder: boolean = true;

export function urlOf(path: string): string {
  return new URL(path, base).href;
}

export function fetchFile(path: string): Promise<Response> {
  return fetch(urlOf(path));
}

let failedImports = 0;

export function importFile(path: string): Promise<unknown> {
  // Browsers remember a failed import by its address.
  return import(urlOf(failedImports ? `${path}?try=${failedImports}` : path)).catch((error) => {
    failedImports += 1;
    throw error;
  });
}

/** A worker must come from the page's own origin, so a script from another is copied first. */
export async function startWorker(path: string): Promise<Worker> {
  if (new URL(path, base).origin === origin) return new Worker(urlOf(path), { type: "module" });
  return workerFrom(await (await fetchFile(path)).blob(), "module");
}
