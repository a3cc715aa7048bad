import { readFileSync } from "node:fs";
import { press } from "./editing.js";
import { call, ready } from "./support.js";

export const idAtCursor = async (page) => (await call(page, "readouts")).id;

export async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** Reloads, and says whether the browser asked first. `stay` is the answer to give. */
export async function reloadWarns(page, { stay = false } = {}) {
  let warned = false;
  const answer = (dialog) => {
    warned = dialog.type() === "beforeunload";
    return stay ? dialog.dismiss() : dialog.accept();
  };
  page.once("dialog", answer);
  const asked = stay ? page.waitForEvent("dialog") : page.waitForEvent("load");
  await Promise.all([asked, page.evaluate(() => setTimeout(() => location.reload()))]);
  page.off("dialog", answer);
  await ready(page);
  return warned;
}
