/** The reader's choices of theme, language and path. Where storage is refused, they last for the visit. */

const KEY = "framelab.settings";

interface Settings {
  theme?: string;
  lang?: string;
  path?: string;
}

function stored(): Settings {
  try {
    const { version, theme, lang, path } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return version === 1 ? { theme, lang, path } : {};
  } catch {
    return {};
  }
}

export const settings = stored();

export function remember(change: Settings): void {
  Object.assign(settings, change);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...stored(), ...change }));
  } catch {
    // They are in `settings` all the same.
  }
}
