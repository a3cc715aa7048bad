// `docs/lessons.md`, from the schemas and the English texts.

import { readText, readWords } from "./texts.js";

/** @param {string} text */
const code = (text) =>
  text ? `\`${text.replaceAll("\n", "\\n").replaceAll("|", "\\|")}\`` : "empty";

/** @param {import("../../www/types.ts").ParamSpec} spec */
function valuesOf({ kind, min, max, pitch, choices }) {
  const range = `${min} to ${max}`;
  const listed = choices.map(code).join(" ");
  return {
    float: range,
    int: `whole, ${range}`,
    bool: "`0` or `1`",
    choice: listed,
    color: "colour",
    vector: `each ${range}`,
    camera: `yaw, pitch ${pitch[0]} to ${pitch[1]}, distance ${range}`,
    text: `text of at most ${max} characters`,
    list: `at most ${max} like ${listed}`,
  }[kind];
}

/** @param {string} clause of a control's condition */
function describeClause(clause) {
  return { "file=0": "no file open", "file=1": "a file open" }[clause] ?? code(clause);
}

/** @param {import("./engine.js").BuiltSchema} schema */
function section({ id, params, opens, exports }) {
  const text = readText("en", id);
  const rows = params.map((spec) => {
    const clauses = Object.entries({ ...spec.when, ...spec.stagedWith }).map(([name, values]) =>
      describeClause(`${name}=${values.join("|")}`),
    );
    const when = clauses.length > 0 ? ` (with ${clauses.join(" and ")})` : "";
    const meaning = `${spec.pitfall ? "**Pitfall:** " : ""}${(text.params[spec.name] ?? "A uniform of the example").replaceAll("|", "\\|")}${when}`;
    return `| ${code(spec.name)} | ${meaning} | ${valuesOf(spec)} | ${code(spec.default)} |`;
  });
  const files = [
    ...opens
      .split(" ")
      .map((kind) => readWords("en", "ui")[`file.kind.${kind}`]?.replace("Drop", "Opens")),
    exports.length > 0 && `Exports ${exports.map(code).join(", ")}.`,
  ];
  return [
    `### ${code(id)}: ${text.title}\n`,
    `${[text.summary, ...files].filter(Boolean).join(" ")}\n`,
    "| Parameter | Is | Takes | Default |\n|---|---|---|---|",
    ...rows,
  ].join("\n");
}

/** @param {import("./engine.js").BuiltSchema[]} schemas */
export function renderReference(schemas) {
  const chapters = [...new Set(schemas.map(({ chapter }) => chapter))].flatMap((chapter) => [
    `## ${readWords("en", "site")[`chapter.${chapter}`]}`,
    ...schemas.filter((schema) => schema.chapter === chapter).map(section),
  ]);
  const head =
    "# Lessons and parameters\n\n`npm run reference` writes this page from the lessons' schemas. Values are as a\n[link](embedding.md#links) writes them.";
  return `${[head, ...chapters].join("\n\n")}\n`;
}
