/** A term of the glossary opens under its paragraph, so the reader never leaves the sentence. */

import { h, setOwnHtml } from "../dom/dom.ts";
import type { Words } from "../types.ts";

export function openTermsInPlace(article: HTMLElement, definitions: Words): void {
  for (const term of article.querySelectorAll<HTMLElement>("[data-term]")) {
    const definition = h("div.definition", { role: "note", tabindex: -1 });
    const setOpen = (isOpen: boolean) => {
      term.ariaExpanded = String(isOpen);
      if (!isOpen) return definition.remove();
      setOwnHtml(definition, definitions[term.dataset.term ?? ""] ?? "");
      const block = term.closest("p, li, table, h3") ?? term;
      if (block.matches("li")) block.append(definition);
      else block.after(definition);
    };
    // A real button could not break across lines.
    Object.assign(term, { role: "button", tabIndex: 0, ariaExpanded: "false" });
    term.addEventListener("click", () => setOpen(!definition.isConnected));
    term.addEventListener("keydown", (event) => {
      if (event.key === "Escape") setOpen(false);
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      term.click();
    });
  }
}
