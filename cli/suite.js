// The built suite that comes with the package.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** An error whose message says it all, so it is shown without a stack. */
export class Refusal extends Error {}

/** Every file that a site needs, by its path with forward slashes. */
export function readSuite() {
  const paths = readdirSync(DIST, { recursive: true, encoding: "utf8" }).sort();
  return new Map(
    paths
      .filter((path) => !path.startsWith("authoring") && statSync(`${DIST}/${path}`).isFile())
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(`${DIST}/${path}`)]),
  );
}
