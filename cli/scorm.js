// framelab scorm: a SCORM 1.2 package with one activity for each link.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { openCourse } from "./course.js";
import { checkLinks } from "./links.js";
import { Refusal, readSuite } from "./suite.js";

/** @typedef {import("./links.js").Link} Link */

const MANIFEST = "imsmanifest.xml";

/** @param {string} text */
const escapeXml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {Link} link */
const activityPage = ({ lesson, query, title, lang, ui, exercises }) => `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeXml(title)}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="site.css">
<script src="scorm.js" defer></script>
<script src="framelab.js" defer></script>
<main>
<div class="heading"><h1>${escapeXml(title)}</h1></div>
<p id="sent" role="status"></p>
<frame-lab default-ui="${ui}" lesson="${lesson}" params="${escapeXml(query)}" data-exercises="${exercises.join(" ")}"></frame-lab>
</main>
</html>
`;

/**
 * @param {(Link & { page: string })[]} activities
 * @param {string[]} shared
 * @param {string} [pass] the score that passes
 * @param {{ id: string, title: string }} [course]
 */
function manifest(activities, shared, pass, course) {
  // A platform takes two packages with one identifier for two versions of the same course.
  const digest = createHash("sha256")
    .update(JSON.stringify(activities) + (course?.id ?? ""))
    .digest("hex")
    .slice(0, 12);
  const mastery = pass ? `<adlcp:masteryscore>${Number(pass)}</adlcp:masteryscore>` : "";
  const items = activities.map(
    ({ title, exercises }, index) =>
      `<item identifier="item-${index + 1}" identifierref="activity-${index + 1}"><title>${escapeXml(title)}</title>${exercises.length > 0 ? mastery : ""}</item>`,
  );
  const resources = activities.map(
    ({ page }, index) =>
      `<resource identifier="activity-${index + 1}" type="webcontent" adlcp:scormtype="sco" href="${encodeURI(page)}"><file href="${encodeURI(page)}"/><dependency identifierref="suite"/></resource>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="framelab-${digest}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeXml(activities.length === 1 ? (activities[0]?.title ?? "") : (course?.title ?? "framelab"))}</title>
      ${items.join("\n      ")}
    </organization>
  </organizations>
  <resources>
    ${resources.join("\n    ")}
    <resource identifier="suite" type="webcontent" adlcp:scormtype="asset">
      ${shared.map((path) => `<file href="${encodeURI(path)}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;
}

/** @param {string} path */
function isOwnPackage(path) {
  try {
    const found = unzipSync(readFileSync(path), { filter: ({ name }) => name === MANIFEST })[
      MANIFEST
    ];
    return found !== undefined && strFromU8(found).includes('<manifest identifier="framelab-');
  } catch {
    return false;
  }
}

/**
 * A gradebook shows activities by their titles, so those that would share one are numbered.
 * @param {Link} link
 * @param {Link[]} links
 */
function ownTitle(link, links) {
  const alike = links.filter(({ title }) => title === link.title);
  return alike.length > 1 ? `${link.title} (${alike.indexOf(link) + 1})` : link.title;
}

/**
 * @param {string} path
 * @param {string[]} written the links as they were typed
 * @param {{ pass?: string, course?: string }} options
 */
export async function writeScorm(path, written, { pass, course: folder }) {
  if (pass !== undefined && !(/^\d+$/.test(pass) && Number(pass) <= 100))
    throw new Refusal(`--pass takes a whole number from 0 to 100, not "${pass}".`);
  if (!/\.zip$/i.test(path))
    throw new Refusal(`The file to write comes first and ends in .zip, unlike "${path}".`);
  if (existsSync(path) && !isOwnPackage(path))
    throw new Refusal(`${path} exists and is not a package of framelab's. Nothing was written.`);
  const opened = folder === undefined ? undefined : await openCourse(folder);
  const course = await opened?.compile();
  const site = course && opened?.siteOf(course);
  const activities = (await checkLinks(written, site?.read)).map((link, index, links) => ({
    ...link,
    title: ownTitle(link, links),
    page: `lesson-${index + 1}-${link.lesson}.html`,
  }));
  const suite = site?.files ?? readSuite();
  const zip = zipSync({
    [MANIFEST]: strToU8(manifest(activities, [...suite.keys()], pass, course)),
    ...Object.fromEntries(
      activities.map((activity) => [activity.page, strToU8(activityPage(activity))]),
    ),
    ...Object.fromEntries(suite),
  });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zip);
  console.log(
    `Wrote ${path}: SCORM 1.2, ${activities.length} ${activities.length === 1 ? "activity" : "activities"}.`,
  );
}
