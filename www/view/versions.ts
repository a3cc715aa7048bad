import { h } from "../dom/dom.ts";
import type { Version } from "../work/store.ts";

/** A menu of earlier versions, which is there only while there are some. Returns it and its updater. */
export function versionsMenu<T>(
  title: string,
  take: (version: Version<T>) => unknown,
  nameOf: (version: Version<T>) => string = ({ time }) => new Date(time).toLocaleString(),
): [HTMLElement, (versions: Version<T>[]) => void] {
  let listed: Version<T>[] = [];
  const select = h("select.versions", { "aria-label": title, hidden: true });
  select.addEventListener("change", () => {
    const chosen = listed[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (chosen) take(chosen);
  });
  const update = (versions: Version<T>[]) => {
    const [before, now] = [listed, versions].map((list) => list.map(({ item }) => item).join());
    listed = versions;
    select.hidden = versions.length === 0;
    if (before !== now)
      select.replaceChildren(
        ...[title, ...versions.map(nameOf)].map((name) => h("option", {}, name)),
      );
  };
  return [select, update];
}
