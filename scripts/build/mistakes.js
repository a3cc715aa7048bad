// What is wrong with the text files, gathered so that one run reports it all.

import { Failure } from "../shell.js";

/** A mistake whose place is known only to whoever catches it. */
export class Mistake extends Error {
  /**
   * @param {string} message
   * @param {string} [near] words of the line at fault
   */
  constructor(message, near) {
    super(message);
    this.near = near;
  }
}

/**
 * @param {string} kind such as "parameter"
 * @param {string} name
 * @param {Iterable<string>} known
 */
export function unknown(kind, name, known) {
  const listed = [...new Set(known)].map((name) => (name.includes(" ") ? `"${name}"` : name));
  return new Mistake(
    `There is no ${kind} "${name}". There are: ${listed.join(", ") || "none"}.`,
    name,
  );
}

/** @typedef {{ path: string, line: number, raw?: string }} Place `raw` is the text from that line on */

/** @type {(place: Place, near?: string) => string} */
function lineOf({ path, line, raw = "" }, near) {
  const above = raw.slice(0, Math.max(0, near ? raw.indexOf(near) : 0));
  return `${path}:${line + above.split("\n").length - 1}`;
}

export class Mistakes {
  /** @type {string[]} */
  all = [];
  /** With those that repeat another. */
  count = 0;
  /** @type {Set<string>} */
  warnings = new Set();

  /** Our own texts are held to more than an instructor's. */
  constructor({ areOurs = true } = {}) {
    this.areOurs = areOurs;
  }

  /**
   * @param {Place} place
   * @param {string} message
   * @param {string} [near]
   */
  add(place, message, near) {
    const whole = `${lineOf(place, near)}: ${message}`;
    this.count++;
    if (!this.all.includes(whole)) this.all.push(whole);
  }

  /**
   * For what an instructor may have meant. In a text of ours it is a mistake.
   * @param {Place} place
   * @param {string} message
   * @param {string} [near]
   */
  warn(place, message, near) {
    if (this.areOurs) this.add(place, message, near);
    else this.warnings.add(`${lineOf(place, near)}: ${message}`);
  }

  /**
   * Notes a mistake that `work` throws, and goes on.
   * @template T
   * @param {Place} place
   * @param {() => T} work
   * @param {string} [near] in place of the mistake's own
   */
  during(place, work, near) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.add(place, error.message, near ?? error.near);
    }
  }

  throwAny() {
    if (this.all.length > 0) throw new Failure(this.all.join("\n"));
  }
}
