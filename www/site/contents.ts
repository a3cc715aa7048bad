/** The list of lessons, which the build has already written into the page. */

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

/** In reading order, which a search does not keep. */
const links = [...document.querySelectorAll<HTMLAnchorElement>(".card")];

/** Read afresh each time, since the language may have changed. */
export const cards = () =>
  links.map((link) => {
    const text = (selector: string) => link.querySelector(selector)?.textContent ?? "";
    const id = decodeURIComponent(link.hash.slice(1));
    return { link, id, number: text(".number"), title: text(".name"), summary: text("p") };
  });
