import { buildSync } from "esbuild";

/** Node 20 does not run TypeScript. The words are not under test, so they are left unparsed. */
export function importTypeScript(path) {
  const [{ text }] = buildSync({
    entryPoints: [path],
    loader: { ".yaml": "text" },
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
