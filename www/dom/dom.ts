/** Builds elements. Strings become text nodes, so a reader's text can never become markup. */

type Child = Node | string | false | undefined;
type Attribute = string | number | boolean | undefined | ((event: never) => void);

/** `h("button.icon", { title: "Play", onclick: play }, child)`. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag as Tag);
  if (classes.length > 0) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

let policy: { createHTML(html: string): string } | undefined;

/** Only for markup that the build wrote. The policy is for pages that require Trusted Types. */
export function setOwnHtml(element: Element, html: string): void {
  policy ??= Reflect.get(window, "trustedTypes")?.createPolicy("framelab", { createHTML: String });
  element.innerHTML = policy?.createHTML(html) ?? html;
}

export function button(label: string, onclick: () => unknown): HTMLButtonElement {
  return h("button.button", { type: "button", onclick }, label);
}

/** For a script that loads later: adds its styles to the shadow root that holds `inside`, once. */
export function adoptSheet(inside: Node, sheet: CSSStyleSheet): void {
  const shadow = inside.getRootNode() as ShadowRoot;
  if (!shadow.adoptedStyleSheets.includes(sheet))
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
}

/** Writes only a change, which spares the browser a layout. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function cssColor(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

export function svgElement(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** An icon drawn with strokes on a 24 × 24 grid. */
export function icon(path: string): SVGElement {
  const svg = svgElement("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
  svg.append(svgElement("path", { d: path }));
  return svg;
}

/** A pointer's place in an element's own CSS pixels, even if a slide deck has scaled it. */
export function localPoint(element: HTMLElement, event: MouseEvent): [number, number] {
  const box = element.getBoundingClientRect();
  const zoom = box.width / element.offsetWidth || 1;
  return [(event.clientX - box.left) / zoom, (event.clientY - box.top) / zoom];
}

/** Keeps an event that a lesson has used from also scrolling the page or turning a slide. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Opens the browser's picker. It has no `accept`: some phones grey out extensions they do not know. */
export function pickFiles(parent: Element, picked: (files: File[]) => void, folder = false): void {
  const input = h("input", { type: "file", hidden: true, multiple: true, webkitdirectory: folder });
  input.onchange = input.oncancel = () => {
    input.remove();
    if (input.files?.length) picked([...input.files]);
  };
  parent.appendChild(input).click();
}

export function saveAs(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
