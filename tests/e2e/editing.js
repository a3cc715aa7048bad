import { read } from "../../scripts/shell.js";
import { call, ready, until, urlOf } from "./support.js";

export const [FOG_VERT, FOG_FRAG] = ["vert", "frag"].map((kind) => `shaders/fog/fog.${kind}`);

export const painted = (path, color) =>
  read(path).replace(/o_color = .*;/, `o_color = vec4(${color}, 1);`);
export const commented = (path, words) => `${read(path)}// ${words}\n`;

export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();
export const notice = (page, text) => page.locator(".notice", { hasText: text }).first().waitFor();
export const runs = (page, path, source) =>
  until(async () => (await call(page, "shaders"))[path] === source);

/** Follows a link within the page, as a click would. */
export async function go(page, link) {
  await page.evaluate(async (link) => {
    const routed = new Promise((resolve) => addEventListener("hashchange", resolve));
    location.hash = link;
    await routed;
  }, link);
  await ready(page);
}

/** Loads the page anew, at a link. */
export async function visit(page, link) {
  await page.goto("about:blank");
  await page.goto(urlOf(`index.html#${link}`));
  await ready(page);
  return page;
}

export const secondTab = async (page, link) => visit(await page.context().newPage(), link);

export async function openEditor(page, path) {
  if (!(await page.locator(".inspector").count())) await press(page, "Inspect");
  await page.getByRole("tab", { name: "Edit shaders" }).click();
  await page.locator(".cm-line").first().waitFor();
  if (path) await page.getByLabel("Shader to edit").selectOption(path);
}

/** Replaces the editor's text or, with `append`, types at its end. */
export async function typeShader(page, text, { append = false } = {}) {
  await page.getByRole("textbox", { name: "Shader source" }).click();
  await page.keyboard.press(append ? "ControlOrMeta+End" : "ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export const verdict = (page, text) =>
  page.locator(".verdict-row .aside", { hasText: text }).waitFor();

/** By `store/lesson/item`, every value in the store. */
export const storedItems = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("framelab"));
    const table = database.transaction("work").objectStore("work");
    const [keys, records] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key.join("/"), records[index].value]));
  });

/** An init script: the browser's storage is full. */
export function fillStorage() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}
