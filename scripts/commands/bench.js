// npm run bench [-- WORK… --rounds N --only ID,ID --modules NAME,NAME --quick]

import { basename } from "node:path";
import { parseArgs } from "node:util";
import { Bench } from "../../bench/bench.js";
import { buildSite, DEVELOPMENT_SITE } from "../build/site.js";
import { ensureChromium } from "../setup/browsers.js";
import { ensurePackages } from "../setup/packages.js";
import { ensureRust } from "../setup/rust.js";
import { Failure, filesUnder } from "../shell.js";

const WORKS = filesUnder("bench/works").map((file) => basename(file, ".js"));

/** @param {string[]} args */
export default async function bench(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      rounds: { type: "string", default: "5" },
      only: { type: "string" },
      modules: { type: "string" },
      quick: { type: "boolean", default: false },
    },
  });
  const unknown = positionals.find((name) => !WORKS.includes(name));
  if (unknown) throw new Failure(`There is no work "${unknown}". There are ${WORKS.join(", ")}.`);
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Failure("--rounds takes a whole number.");

  ensureRust();
  ensureChromium();
  ensurePackages("bench");
  const modules = values.modules?.split(",");
  const outdir = values.quick ? DEVELOPMENT_SITE : modules ? "build/some-modules" : "dist";
  const lessons = await buildSite({ release: !values.quick, outdir, modules });
  const ids = lessons
    .map(({ id }) => id)
    .filter((id) => values.only?.split(",").includes(id) ?? true);

  const bench = await Bench.start(outdir, rounds, ids);
  try {
    for (const name of positionals.length > 0 ? positionals : WORKS)
      await (await import(`../../bench/works/${name}.js`)).default(bench);
  } finally {
    await bench.close();
  }
}
