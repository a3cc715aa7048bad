// Rust with the wasm target, wasm-bindgen and wasm-pack.

import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { machine } from "node:os";
import { join, resolve } from "node:path";
import { announce, attempt, Failure, outputOf, read, which, write } from "../shell.js";
import { findConda, installFromCargo, installFromConda, TOOLS, useCached } from "./installers.js";
import { missing } from "./systems.js";

export const TARGET = "wasm32-unknown-unknown";
export const CARGO_TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const CONDA_RUST = "1.96.0";
/** A rustup that cannot reach its server can hang; with a fallback at hand it gets this long. */
const RUSTUP_WAIT_MS = 60_000;

const oldestRust = /rust-version = "1\.(\d+)"/.exec(read("Cargo.toml"))?.[1];

function rustIsRecent() {
  return (
    Number(/^rustc 1\.(\d+)/.exec(outputOf(["rustc", "--version"]))?.[1]) >= Number(oldestRust)
  );
}

function rustIsReady() {
  return (
    rustIsRecent() &&
    existsSync(outputOf(["rustc", "--print", "target-libdir", "--target", TARGET]))
  );
}

function installWithRustup() {
  if (process.env.FRAMELAB_SKIP_RUSTUP || !which("rustup") || !rustIsRecent()) return false;
  announce(`adding the ${TARGET} target with rustup`);
  return attempt(["rustup", "target", "add", TARGET], {
    timeout: findConda() ? RUSTUP_WAIT_MS : undefined,
  });
}

function installWithConda() {
  return installFromConda("rust", [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`]);
}

/** A new Linux has no `cc`. conda-forge's Rust brings one, under a longer name. */
function ensureLinker() {
  if (process.platform !== "linux" || which("cc")) return;
  const prefix = join(TOOLS, "rust");
  const linker = join(prefix, "bin", `${machine()}-conda-linux-gnu-cc`);
  if (!existsSync(linker) && !installWithConda()) throw missing("cc, with which Rust links,");
  // Its specs name the folder unquoted, which fails if the path has a space.
  const specs = outputOf([linker, "-print-file-name=specs"]);
  write(specs, read(specs).replaceAll(prefix, prefix.replaceAll(" ", "\\ ")));
  const folder = join(TOOLS, "cc", "bin");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  symlinkSync(linker, join(folder, "cc"));
  useCached("cc");
}

/** Enough to build the site, and to run the native tests. */
export function ensureRust() {
  const ways = [() => true, () => useCached("rust"), installWithRustup, installWithConda];
  if (!ways.some((way) => way() && rustIsReady())) {
    throw new Failure(
      `framelab needs Rust 1.${oldestRust} or later with the ${TARGET} target. Install rustup (https://rustup.rs), then run:\n\n` +
        `  rustup update stable && rustup target add ${TARGET}\n\nOr install micromamba, and set-up will take Rust from conda-forge.`,
    );
  }
  ensureLinker();
}

/** The tool must be of exactly the library's version. */
const BINDGEN_VERSION = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(read("Cargo.lock"))?.[1];
const BINDGEN = `wasm-bindgen-${BINDGEN_VERSION}`;

export function hasWasmBindgen() {
  const ready = () => outputOf(["wasm-bindgen", "--version"]).split(" ")[1] === BINDGEN_VERSION;
  return ready() || (useCached(BINDGEN) && ready());
}

/** For its test runner. That talks only to a driver on loopback, so it is built without TLS. */
function ensureWasmBindgen() {
  const crate = [`wasm-bindgen-cli@${BINDGEN_VERSION}`, "--no-default-features"];
  if (hasWasmBindgen() || installFromCargo(BINDGEN, crate)) return;
  throw new Failure(
    `wasm-bindgen did not build. To try it yourself, run:\n\n  cargo install ${crate.join(" ")}`,
  );
}

export function ensureLinters() {
  if (!outputOf(["cargo", "clippy", "--version"]) || !outputOf(["cargo", "fmt", "--version"])) {
    announce("adding clippy and rustfmt with rustup");
    if (!attempt(["rustup", "component", "add", "clippy", "rustfmt"])) {
      throw new Failure(
        "The tests need clippy and rustfmt. Run:\n\n  rustup component add clippy rustfmt",
      );
    }
  }
}

export function ensureWasmPack() {
  ensureWasmBindgen();
  const ways = [
    () => true,
    () => useCached("wasm-pack"),
    () => installFromConda("wasm-pack", ["wasm-pack"]),
    () => installFromCargo("wasm-pack", ["wasm-pack"]),
  ];
  if (!ways.some((way) => way() && which("wasm-pack"))) {
    throw new Failure(
      "wasm-pack did not install. To try it yourself, run:\n\n  cargo install wasm-pack",
    );
  }
}
