// Plays a game as a reader would. The clock is stepped, so a slow machine plays the same game.

import { call } from "./support.js";

export const readouts = (page) => call(page, "readouts");

export async function holdKey(page, key, ticks) {
  await page.locator(".screen").focus();
  await page.keyboard.down(key);
  await call(page, "step", ticks);
  await page.keyboard.up(key);
}

/** Keeps a finger on one of the on-screen buttons. */
export async function holdButton(page, key, ticks) {
  const button = page.locator(`.pad [data-key=${key}]`);
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const device = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await call(page, "step", ticks);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const label = (page, key) => page.locator(`.labels [data-key=${key}]`).textContent();
