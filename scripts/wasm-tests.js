// Runs `wasm-pack test`. Its tests cannot write files, so they print their images and this saves them.

import { withDisplay } from "./setup/browsers.js";
import { TARGET } from "./setup/rust.js";
import { printer, run, which, write } from "./shell.js";

const IMAGE = /^\s*framelab-image ([\w./-]+) ([\w+/=]+)\s*$/;
/** A panic names its own line; the browser's stack under it is noise. */
const STACK_FRAME =
  /http:\/\/127\.0\.0\.1:\d+\/(wasm-bindgen-test|#)|^\s*(Stack:|Error|Invoking test: .*)?\s*$/;

/**
 * @param {"chrome" | "firefox"} browser
 * @param {{ imageFolder: string, env: Record<string, string>, testArgs: string[] }} options
 */
export async function runWasmTests(browser, { imageFolder, env, testArgs }) {
  const display = browser === "firefox" ? withDisplay() : [];
  const driver = browser === "firefox" ? "geckodriver" : "chromedriver";
  const print = printer();
  let unfinished = "";
  const onOutput = (/** @type {string} */ text) => {
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (STACK_FRAME.test(line)) continue;
      const [, name, base64] = IMAGE.exec(line) ?? [];
      if (base64) write(`${imageFolder}/${name}`, Buffer.from(base64, "base64"));
      print(`${base64 ? `    wrote ${imageFolder}/${name}` : line}\n`);
    }
  };
  const command = [
    "wasm-pack",
    "test",
    "--headless",
    `--${browser}`,
    // On Windows, wasm-pack does not look for geckodriver on the PATH.
    `--${driver}=${which(driver)}`,
    "--mode",
    "no-install",
    // wasm-pack would give Cargo the runner's whole path, and Cargo splits that at its spaces.
    `--config=target.${TARGET}.runner="wasm-bindgen-test-runner"`,
    ...testArgs,
  ];
  await run([...display, ...command], { env: { ...env, RUST_BACKTRACE: "0" }, onOutput });
}
