/** A SCORM 1.2 platform's side of an activity. */

interface Api {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** The standard's search: up the frames, and then up those of the window that opened them. */
function findApi(from: Window | null, opened = false): Api | undefined {
  if (!from) return undefined;
  try {
    const api = Reflect.get(from, "API");
    if (api) return api;
  } catch {
    // A frame of another origin hides its own properties, but not its parent.
  }
  if (from.parent !== from) return findApi(from.parent, opened);
  return opened ? undefined : findApi(from.opener, true);
}

/** As HHHH:MM:SS. */
function timespan(milliseconds: number): string {
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(4, "0");
  return hours + new Date(milliseconds).toISOString().slice(13, 19);
}

/** Some platforms answer with a boolean, and not with the standard's string. */
const isTrue = (answer: unknown) => String(answer) === "true";

export class Platform {
  readonly #sent = new Map<string, string>();
  #isFinished = false;

  /** Begins the session, which ends when the page is left. */
  static connect(): Platform | undefined {
    const api = findApi(window);
    return api && isTrue(api.LMSInitialize("")) ? new Platform(api) : undefined;
  }

  private constructor(private readonly api: Api) {
    addEventListener("pagehide", () => this.#finish(), { once: true });
  }

  get(name: string): string {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /** Sends those that have changed. Says whether the platform took them all. */
  set(values: Record<string, string | number | undefined>): boolean {
    if (this.#isFinished) return false;
    const taken = Object.entries(values).map(([name, value]) => {
      if (value === undefined || this.#sent.get(name) === `${value}`) return true;
      const isTaken = isTrue(this.api.LMSSetValue(`cmi.${name}`, `${value}`));
      if (isTaken) this.#sent.set(name, `${value}`);
      return isTaken;
    });
    return taken.every(Boolean);
  }

  /** Has the platform store what was set. Most hold up the page while their server does so. */
  commit(): boolean {
    return !this.#isFinished && isTrue(this.api.LMSCommit(""));
  }

  #finish(): void {
    this.set({ "core.session_time": timespan(performance.now()) });
    this.commit();
    this.#isFinished = true;
    this.api.LMSFinish("");
  }
}
