/** Everything that the element downloads. */

import { pixelsOf } from "../dom/pixels.ts";
import type { Words } from "../types.ts";
import { type Say, sayIn } from "../words/template.ts";
import { english, Fault, messageOf } from "../words/words.ts";
import { fetchFile, importFile, refreshOwnScript, urlOf } from "./origin.ts";
import { hurry, persevere } from "./stalls.ts";

/** Remembers what loaded but not what failed, so that trying again really does. */
export function cached<T>(load: (path: string) => Promise<T>): (path: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (path) => {
    hurry(path);
    const loading = known.get(path) ?? load(path);
    known.set(path, loading);
    loading.catch(() => known.delete(path));
    return loading;
  };
}

/** The browser's cache may hold the bad copy. */
const failed = new Set<string>();

/** `read` makes sense of the file, and `progress` hears how many bytes have come. */
export async function download<T>(
  path: string,
  read: (file: Blob) => Promise<T>,
  progress?: (bytes: number) => void,
): Promise<T> {
  try {
    const file = await persevere(path, async (signal, heard) => {
      const cache = failed.has(path) ? "reload" : "default";
      const response = await fetchFile(path, { signal, cache });
      await checkStatus(path, response);
      const reader = response.body?.getReader();
      const parts = [];
      let bytes = 0;
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        heard();
        parts.push(part.value);
        bytes += part.value.length;
        progress?.(bytes);
      }
      return new Blob(parts);
    });
    return await read(file).catch(async (error) => {
      const isPage = (await file.slice(0, 200).text()).trimStart().startsWith("<");
      if (isPage) throw new Fault("fault.webPage", { path });
      throw error instanceof Fault ? error : new Fault("fault.damaged", { path });
    });
  } catch (error) {
    failed.add(path);
    throw downloadFault(path, error);
  }
}

async function checkStatus(path: string, { ok, status }: Response): Promise<void> {
  if (ok) return;
  if (status !== 404 && status !== 410) throw new Error(`HTTP ${status}`);
  // If this fails too, the advice to reload still stands.
  refreshOwnScript().catch(() => {});
  throw new Fault("fault.gone", { path });
}

export const loadJson = cached((path) =>
  download<unknown>(path, async (file) => JSON.parse(await file.text())),
);

export async function loadWords(language: string): Promise<Say> {
  if (language === "en") return english;
  return sayIn((await loadJson(`words/${language}/ui.json`)) as Words);
}

export const loadImage = cached((path) =>
  download(path, async (file) => {
    // PNG and WebP decoders premultiply with different rounding, so that is left to the canvas.
    const bitmap = await createImageBitmap(file, {
      colorSpaceConversion: "none",
      premultiplyAlpha: "none",
    });
    return pixelsOf(bitmap);
  }),
);

export const loadScript = cached((path) =>
  persevere(path, () => importFile(path)).catch((error) => {
    if (error instanceof Fault) throw error;
    // An import does not say what the server answered, and a download does.
    failed.add(path);
    return download(path, () => Promise.reject(downloadFault(path, error)));
  }),
);

function downloadFault(path: string, error: unknown): Fault {
  if (error instanceof Fault) return error;
  const { protocol, origin } = new URL(urlOf(path));
  // A browser does not tell a script why it was refused, so the likely cause is named.
  const refused = error instanceof TypeError && origin !== window.origin;
  const key =
    protocol === "file:" ? "fault.fromDisk" : refused ? "fault.otherOrigin" : "fault.download";
  return new Fault(key, { path, cause: messageOf(error) });
}
