import { buildSite } from "../build/site.js";
import { ensureRust } from "../setup/rust.js";
import { announce } from "../shell.js";

export default async function build() {
  ensureRust();
  const lessons = await buildSite({ release: true });
  announce(`wrote dist/ with ${lessons.length} lessons`);
}
