/** The button that prints, and the few choices that it offers first. */

import { button, h, icon } from "../dom/dom.ts";
import type { GuideHost } from "../view/guide-host.ts";
import type { Say } from "../words/template.ts";
import { choices, type Printing } from "./printing.ts";

const PRINTER = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";

export function printButton(host: GuideHost, printing: Printing, say: Say): HTMLElement {
  const name = say("paper.open");
  const onclick = () => openDialog(host, printing, say);
  return h(
    "button.button",
    { type: "button", title: name, "aria-label": name, onclick },
    icon(PRINTER),
    h("span", {}, say("paper.print")),
  );
}

function openDialog(host: GuideHost, printing: Printing, say: Say): void {
  const closing = new AbortController();
  const boxes = (["answers", "light"] as const).map((name) => {
    const box = h("input", { type: "checkbox", checked: choices[name] });
    box.onchange = () => {
      choices[name] = box.checked;
    };
    return h("label.toggle", {}, box, say(`paper.choice.${name}`));
  });
  const fields = h("fieldset", {}, ...boxes);
  const status = h("p", { role: "status" });
  const go = button(say("paper.print"), async () => {
    const bar = h("progress", { "aria-label": say("paper.drawing") });
    status.replaceChildren(say("paper.drawing"), bar);
    fields.disabled = go.disabled = true;
    try {
      await printing.prepare((share) => bar.setAttribute("value", String(share)), closing.signal);
      dialog.close();
      print();
    } catch (error) {
      const cause = host.messageOf(error, host.workspace.session.say);
      status.replaceChildren(say("paper.failed", { cause }));
      fields.disabled = go.disabled = false;
    }
  });
  go.autofocus = true;
  const cancel = button(say("paper.cancel"), () => dialog.close());
  const dialog = h(
    "dialog.printing",
    { "aria-label": say("paper.open") },
    h("h2", {}, say("paper.open")),
    h("p", {}, say("paper.about")),
    fields,
    status,
    h("div.row", {}, go, cancel),
  );
  dialog.onclose = () => {
    closing.abort();
    dialog.remove();
  };
  host.root.appendChild(dialog).showModal();
}
