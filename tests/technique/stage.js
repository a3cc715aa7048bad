// Runs in the page: plays a lesson straight from a wasm module, and sums up what it draws.

const SIZE = [320, 200];
const context = document
  .createElement("canvas")
  .getContext("webgl2", { antialias: false, stencil: true });

async function pixelsOf(path) {
  const options = { colorSpaceConversion: "none", premultiplyAlpha: "none" };
  const bitmap = await createImageBitmap(await (await fetch(`/assets/${path}`)).blob(), options);
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  pen.drawImage(bitmap, 0, 0);
  return [
    path,
    bitmap.width,
    bitmap.height,
    pen.getImageData(0, 0, bitmap.width, bitmap.height).data,
  ];
}

/** Half-way to each of its limits, each of its other choices, or one of each kind of item. */
function valuesOf({ kind, default: usual, choices, min, max }) {
  const towards = (limit) => (part) => {
    const value = Number(part) + Math.max(-100, Math.min(100, (limit - part) / 2));
    return kind === "int" ? Math.round(value) : Number(value.toFixed(3));
  };
  if (["float", "int", "vector"].includes(kind))
    return [min, max].map((limit) => usual.split(",").map(towards(limit)).join());
  if (kind === "list") return [choices.join()];
  return ({ bool: ["0", "1"], choice: choices }[kind] ?? []).filter((value) => value !== usual);
}

/** Ways to play a lesson, the cheap and the likely first. Each is `{params, keys, ticks}`. */
function scenariosOf({ params, keys }) {
  const settings = (specs) =>
    specs.flatMap((spec) => {
      const needs = Object.entries({ ...spec.when, ...spec.stagedWith }).map(([name, [first]]) => [
        name,
        first,
      ]);
      if (spec.when.file?.includes("1")) return [];
      const base = Object.fromEntries(needs.filter(([name]) => name !== "file"));
      return valuesOf(spec).map((value) => ({ ...base, [spec.name]: value }));
    });
  const isSwitch = ({ kind }) => kind === "bool" || kind === "choice";
  const switches = [{}, ...settings(params.filter(isSwitch))];
  const pressed = ["right", "up", "left", "space"].filter(
    (key) => keys.includes(key) && !keys.includes("plus"),
  );
  return [
    ...switches.map((params) => ({ params, keys: [], ticks: 60 })),
    ...settings(params.filter((spec) => !isSwitch(spec))).map((params) => ({
      params,
      keys: [],
      ticks: 60,
    })),
    ...switches.map((params) => ({ params, keys: pressed, ticks: 480 })),
  ];
}

export class Stage {
  /** `start` makes a new instance of the module, which a panic calls for. */
  static async of(start, schema) {
    return Object.assign(new Stage(), {
      start,
      schema,
      engine: await start(),
      art: await Promise.all(schema.art.map(pixelsOf)),
    });
  }

  /** Sets a scenario up, and runs its ticks. Each key is held for its share of them. */
  open({ params, keys, ticks }) {
    this.player?.free();
    const player = new this.engine.Player(this.schema.id);
    this.player = player;
    for (const picture of this.art) player.add_art(...picture);
    player.attach(context);
    player.resize(...SIZE, 0.4, false);
    for (const [name, text] of Object.entries(params)) player.set_param(name, text);
    player.restart(0);
    for (const key of keys.length > 0 ? keys : [""]) {
      player.key(key, true);
      player.step(ticks / Math.max(1, keys.length), Infinity);
      player.key(key, false);
    }
    player.step(0, Infinity);
    // Two lines of text are stood in for by a row of ink on each baseline, wrapped into 8 rows.
    const [asked, first, step] = /"text",\s*"\d+ (\d+) (\d+)/.exec(player.take_requests()) ?? [];
    const rows = [first % 8, (Number(first) + Number(step)) % 8];
    if (asked)
      player.reply(
        "text",
        "1 8",
        64,
        8,
        Uint8Array.from({ length: 2048 }, (_, at) => (rows.includes(at >> 8) ? 255 : 0)),
      );
    player.step(0, Infinity);
    return this;
  }

  picture() {
    return this.player.capture(...SIZE).reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
  }

  async replaceInstance() {
    [this.engine, this.player] = [await this.start(), undefined];
  }
}

/**
 * Spoils each function in turn, and returns the names of those that no scenario misses. A Rust
 * function is `{name, number}`, and a shader's `{name, path, source}` with its file as spoiled.
 */
export async function unmissed(stage, functions) {
  let left = functions;
  const scenarios = scenariosOf(stage.schema);
  const promising = ({ params }) => functions.some(({ pitfall }) => pitfall in params);
  for (const scenario of [scenarios[0], ...scenarios.filter(promising), ...scenarios.slice(1)]) {
    if (left.length === 0) break;
    stage.engine.spoil(undefined, true);
    stage.engine.take_called();
    const right = stage.open(scenario).picture();
    const [called, paths] = [
      stage.engine.take_called(),
      JSON.parse(stage.player.shaders_in_frame()),
    ];
    const missed = [];
    for (const shader of left.filter(
      ({ path, pitfall }) => paths.includes(path) && (!pitfall || pitfall in scenario.params),
    )) {
      const error = stage.player.set_edits([shader.path], [shader.source], false);
      if (error) throw new Error(`${shader.name} cannot be spoiled: ${error}`);
      if (stage.picture() !== right) missed.push(shader);
    }
    for (const rust of left.filter(({ number }) => called.includes(number))) {
      stage.engine.spoil(rust.number, true);
      try {
        if (stage.open(scenario).picture() !== right) missed.push(rust);
      } catch (error) {
        if (!(error instanceof WebAssembly.RuntimeError)) throw error;
        // The wrong value was used, and made the lesson panic.
        missed.push(rust);
        await stage.replaceInstance();
      }
    }
    left = left.filter((one) => !missed.includes(one));
  }
  return left.map(({ name }) => name);
}
