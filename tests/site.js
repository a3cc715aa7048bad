// The built site that a run of the browser tests is on, and how `npm test` has narrowed it.

import { read } from "../scripts/shell.js";

export const SITE = process.env.FRAMELAB_SITE ?? "dist";
const only = process.env.FRAMELAB_ONLY?.split(",").filter(Boolean) ?? [];
export const LESSONS = JSON.parse(read(`${SITE}/catalog.json`)).filter(
  ({ id }) => only.length === 0 || only.includes(id),
);

/** How long any wait may take before its test fails. Lower it to see failures sooner. */
export const PATIENCE = Number(process.env.FRAMELAB_PATIENCE ?? 120_000);
