// Checks links as a lesson would, so that a mistake stops the command and not a student.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { explained, Rehearsal } from "./rehearsal.js";
import { DIST, Refusal } from "./suite.js";

/**
 * @typedef {object} Link
 * @property {string} lesson
 * @property {string} query
 * @property {string} title
 * @property {string} lang
 * @property {string} ui its layout
 * @property {string[]} exercises those that it shows, each as `lesson/id`
 */

/**
 * With no links, every lesson.
 * @param {string[]} written
 * @param {(path: string) => Buffer | undefined} [readOwn] gives the files of a course
 * @returns {Promise<Link[]>}
 */
export async function checkLinks(written, readOwn) {
  /** @type {typeof import("../www/checking.ts")} */
  const rules = await import(pathToFileURL(`${DIST}/checking.js`).href);
  const fileOf = (/** @type {string} */ path) => `${DIST}/${rules.publishedPath(path)}`;
  const readJson = (/** @type {string} */ path) =>
    JSON.parse(String(readOwn?.(path) ?? readFileSync(fileOf(path))));
  /** @type {(import("../www/types.ts").Schema & { module: string })[]} */
  const catalog = readJson("catalog.json");
  const ids = catalog.map(({ id }) => id);
  const links = [];
  for (const link of written.length > 0 ? written : ids) {
    const refuse = (/** @type {string} */ cause) =>
      new Refusal(`Nothing was written. In the link "${link}": ${cause}`);
    const { lesson, query } = rules.splitLink(link.replace(/^(\w+:|[^?#]*\.html)[^#]*#/, ""));
    const schema = catalog.find(({ id }) => id === lesson);
    if (!schema)
      throw refuse(
        rules.english("fault.unknownLesson", {
          id: lesson,
          nearest: rules.nearest(lesson, ids).join(", "),
        }),
      );

    /** @type {import("../www/types.ts").Guide} */
    const guide = readJson(`lessons/en/guides/${lesson}.json`);
    const parsed = rules.inSection(rules.parseQuery(query), guide);
    const { messages } = readJson(`lessons/en/${lesson}.json`).text;
    const causes = await mistakesOf(parsed, schema, rules, fileOf, messages);
    if (causes.length > 0) throw refuse(causes.join(" "));
    const { lang = "en", exercise, ui = exercise ? "controls" : "full" } = parsed.options;
    const shown = guide.exercises.filter(({ id }) => (exercise ? id === exercise : ui === "full"));
    const { title } = readJson(`lessons/${lang}/${lesson}.json`).text;
    /** @type {import("../www/types.ts").Guide} */
    const { sections } = readJson(`lessons/${lang}/guides/${lesson}.json`);
    const part = exercise ?? sections.find(({ id }) => id === parsed.options.section)?.title;
    const exercises = shown.map(({ id }) => `${lesson}/${id}`);
    // The sandbox is whatever its author has called it.
    const own = parsed.params.findLast(([name]) => name.toLowerCase() === "title")?.[1].trim();
    const isCalled = own && schema.params.some((it) => it.name === "title" && it.kind === "text");
    const usual = part ? `${title}${lang === "zh" ? "：" : ": "}${part}` : title;
    const whole = isCalled ? own.replace(/[\p{Cc}\s]+/gu, " ") : usual;
    links.push({ lesson, query, lang, ui, exercises, title: whole });
  }
  return links;
}

/**
 * @param {import("../www/links/link.ts").Query} query
 * @param {import("../www/types.ts").Schema & { module: string }} schema
 * @param {typeof import("../www/checking.ts")} rules
 * @param {(path: string) => string} fileOf
 * @param {Record<string, string>} messages the lesson's
 */
async function mistakesOf(query, schema, rules, fileOf, messages) {
  const say = rules.english;
  const { options, params, problems } = query;
  const { src, shader, replay, draw, tick = 0 } = options;
  const causes = [
    ...(src ? ["A package cannot hold the file that src names."] : []),
    ...problems.map((problem) => problem(say)),
  ];
  if (params.length === 0 && (shader ?? replay ?? draw ?? options.show) === undefined)
    return causes;
  const rehearsal = await Rehearsal.of(schema, fileOf);
  const { player } = rehearsal;
  const edits = shader === undefined ? {} : await rules.unpack(shader);
  // They may declare uniforms, which the link then sets.
  const fault = player.set_edits(Object.keys(edits ?? {}), Object.values(edits ?? {}), false);
  if (fault) return [...causes, say("edits.error", explained(fault, messages))];
  const declared = { ...schema, params: JSON.parse(player.declared() ?? "null") ?? schema.params };
  causes.push(...rules.unknownControls(declared, options.show, say));
  causes.push(...params.flatMap((pair) => rules.refusal(player, declared, pair, say) ?? []));
  if (causes.length > 0 || (shader ?? replay ?? draw) === undefined) return causes;

  if (!rehearsal.open(query)) causes.push(say("link.badReplay"));
  const count = draw === undefined ? Infinity : rehearsal.mostDraws(tick);
  if (draw !== undefined && draw >= count)
    causes.push(
      rules.badValue(say, "draw", `${draw}`, say("expected.int", { min: 0, max: count - 1 })),
    );
  if (shader === undefined) return causes;
  const paths = rehearsal.shaders();
  if (!edits) causes.push(say("edits.unreadable"));
  for (const path of Object.keys(edits ?? {}).filter((path) => !paths.includes(path)))
    causes.push(say("edits.unknownPath", { path, paths: paths.join(", ") }));
  return causes;
}
