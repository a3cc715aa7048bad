/** Shader edits as a link's `shader`: `{version, edits}` in JSON, deflated, in URL-safe base64. */

import { LONGEST_LINK } from "./link.ts";

/** Sources by path. */
export type Sources = Record<string, string>;

export function isSources(value: unknown): value is Sources {
  return (
    typeof value === "object" &&
    value !== null &&
    Object.values(value).every((text) => typeof text === "string")
  );
}

function serialise(edits: Sources): Blob {
  return new Blob([JSON.stringify({ version: 1, edits })]);
}

/** Whether `unpack` would take these back. */
export function fitsInLink(edits: Sources): boolean {
  return serialise(edits).size <= LONGEST_LINK;
}

export async function pack(edits: Sources): Promise<string> {
  const json = serialise(edits);
  const deflated = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** `undefined` for anything that `pack` did not write. It never inflates past the limit. */
export async function unpack(text: string): Promise<Sources | undefined> {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    let size = 0;
    const limit = new TransformStream({
      transform(chunk, stream) {
        size += chunk.length;
        if (size > LONGEST_LINK) stream.error();
        else stream.enqueue(chunk);
      },
    });
    const inflated = deflated
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limit);
    const { version, edits } = await new Response(inflated).json();
    return version === 1 && isSources(edits) ? edits : undefined;
  } catch {
    return undefined;
  }
}
