import { course } from "../course.ts";

/**
 * An inner file's name holds a hash of its content, so no script is ever given a file of another
 * release. `scripts/build/publish.js` names the files by the same rule.
 */
export function publishedPath(path: string): string {
  const hash = Object.entries(course?.hashes ?? HASHES).find(([start]) =>
    path.startsWith(start),
  )?.[1];
  return hash ? path.replace(/\.\w+$/, `.${hash}$&`) : path;
}
