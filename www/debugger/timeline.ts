/** A run's steps in order, with the calls and the rounds of loops that each lies in. */

import type { Run, Site, Step } from "../glsl/reports.ts";
import { componentsOf } from "../glsl/values.ts";

/** One call of a function, or one round of a loop. Two with one `key` are the same code again. */
interface Scope {
  key: string;
  /** How many calls deep its own steps are. */
  depth: number;
  outer: Scope | undefined;
}

export interface Moment extends Omit<Step, "site"> {
  index: number;
  site: Site;
  siteNumber: number;
  /** How often the site has been passed before. */
  visit: number;
  scope: Scope | undefined;
}

export const hasNan = ({ value }: Moment) => componentsOf(value).some(Number.isNaN);

export class Timeline {
  readonly moments: Moment[] = [];
  readonly #bySite = new Map<number, Moment[]>();

  constructor(readonly run: Run) {
    let scope: Scope | undefined;
    for (const [index, step] of run.steps.entries()) {
      const site = run.sites[step.site] as Site;
      const { kind, name } = site;
      while (scope && scope.depth > step.depth) scope = scope.outer;
      if ((kind === "round" || kind === "loopEnd") && scope?.key === name) scope = scope.outer;
      if (kind === "round") scope = { key: name, depth: step.depth, outer: scope };
      const visits = this.#bySite.get(step.site) ?? [];
      const moment = { ...step, index, site, siteNumber: step.site, visit: visits.length, scope };
      visits.push(moment);
      this.#bySite.set(step.site, visits);
      this.moments.push(moment);
      if (kind === "call") scope = { key: name, depth: step.depth + 1, outer: scope };
    }
  }

  /** For each site, the visit that belongs with `now`: none from another round or another call. */
  around(now: Moment): Moment[] {
    const open = new Map<string, Scope>();
    for (let scope = now.scope; scope; scope = scope.outer) open.set(scope.key, scope);
    const belongs = (moment: Moment) => {
      for (let scope = moment.scope; scope; scope = scope.outer)
        if ((open.get(scope.key) ?? scope) !== scope) return false;
      return true;
    };
    const chosen = [...this.#bySite.values()].flatMap((visits) => {
      const past = visits.findLast((moment) => moment.index <= now.index && belongs(moment));
      return past ?? visits.find(belongs) ?? [];
    });
    return chosen.sort((a, b) => a.index - b.index);
  }

  /** Each round of the loop that `start` begins a round of, with the steps directly inside it. */
  rounds(start: Moment): Moment[][] {
    const { key, outer } = start.scope ?? {};
    const rounds = new Map<Scope, Moment[]>();
    for (const moment of this.moments) {
      const { scope } = moment;
      if (!scope || scope.key !== key || scope.outer !== outer) continue;
      const steps = rounds.get(scope) ?? [];
      steps.push(moment);
      rounds.set(scope, steps);
    }
    return [...rounds.values()];
  }

  /** The last step of the next line, with whatever it calls left out. */
  over(now: Moment): number {
    const isHere = ({ depth }: Moment) => depth <= now.depth;
    const onLineOf = (a: Moment, b: Moment) =>
      a.site.line === b.site.line && a.site.path === b.site.path && a.scope === b.scope;
    const later = this.moments.slice(now.index + 1).filter(isHere);
    const [first = now] = later;
    const beyond = later.findIndex((moment) => !onLineOf(moment, first));
    return (later.at(beyond < 0 ? -1 : beyond - 1) ?? now).index;
  }

  get firstProblem(): Moment | undefined {
    return this.moments.find((moment) => moment.undefined.length > 0 || hasNan(moment));
  }
}
