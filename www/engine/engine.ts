/** Each module is compiled once, and each lesson gets its own instance: a panic stops only that. */

import type * as Exports from "framelab-engine";
import { cached, download, loadScript } from "../downloads/downloads.ts";
import { Fault, messageOf } from "../words/words.ts";

export type Player = Exports.Player;

export interface Glue<T> {
  default(console: {
    error(message: string): void;
  }): T & ((options: { module_or_path: WebAssembly.Module }) => Promise<unknown>);
}

export interface Engine {
  name: string;
  exports: typeof Exports;
  started: Promise<unknown>;
  /** Rust's message, which arrives just before the instance throws. */
  panic?: string;
}

/** A page has room for about a hundred wasm memories. Past this many, lessons share them. */
const MOST_INSTANCES = 24;

/** Those that the browser has not yet collected. */
let engines: WeakRef<Engine>[] = [];

const compileFile = cached((path) =>
  download(path, async (file) => {
    // Not compileStreaming: that refuses a file served with the wrong type.
    const bytes = await file.arrayBuffer();
    return WebAssembly.compile(bytes).catch((error) => {
      const key = WebAssembly.validate(bytes) ? "fault.compile" : "fault.invalid";
      throw new Fault(key, { path, cause: messageOf(error) });
    });
  }),
);

export const compile = (name: string) => compileFile(`engine/${name}.wasm`);

export async function instantiate(name: string): Promise<Engine> {
  const [glue, module] = await Promise.all([loadScript(`engine/${name}.js`), compile(name)]);
  engines = engines.filter((engine) => engine.deref());
  const isSound = (engine?: Engine) => engine?.name === name && engine.panic === undefined;
  const shared = engines.slice(MOST_INSTANCES).find((engine) => isSound(engine.deref()));
  const engine = shared?.deref() ?? start(name, glue as Glue<typeof Exports>, module);
  await engine.started.catch((error) => {
    engine.panic = messageOf(error);
    throw new Fault(error instanceof RangeError ? "fault.memory" : "fault.mismatch");
  });
  return engine;
}

function start(name: string, glue: Glue<typeof Exports>, module: WebAssembly.Module): Engine {
  const exports = glue.default({
    error(message) {
      console.error(message);
      engine.panic = message.split("\n\nStack:")[0];
    },
  });
  const engine: Engine = { name, exports, started: exports({ module_or_path: module }) };
  engines.push(new WeakRef(engine));
  return engine;
}
