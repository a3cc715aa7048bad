/**
 * The input for a list such as `translate:1:0:0,rotate-y:45`. The schema's `choices` has one item
 * of each kind. The text's `choices` names each kind, and under `<kind>.parts` its numbers.
 */

import { button, h, icon, setText } from "../dom/dom.ts";
import { type Field, type FieldContext, numberInput } from "./field.ts";
import { dragSideways } from "./sideways.ts";

/** Its kind, then its numbers. */
type Item = string[];

const ICONS = { up: "M6 15l6-6 6 6", down: "M6 9l6 6 6-6", remove: "M7 7l10 10M17 7L7 17" };
type Action = keyof typeof ICONS;

/** No number of an item may be larger; `src/params/list.rs` refuses it. */
const LARGEST = 360;

export function listField({ spec, label, say, text, change }: FieldContext): Field {
  const words = text.choices[spec.name] ?? {};
  const examples = spec.choices.map((choice) => choice.split(":"));
  const mostNumbers = Math.max(...examples.map((example) => example.length - 1));
  let items: Item[] = [];

  // A row belongs to a place in the list and is never rebuilt, so the focus survives any change.
  const rows = Array.from({ length: spec.max ?? 0 }, (_, index) => createRow(index));
  const add = button(say("list.add"), append);

  function show(value: string): void {
    items = value ? value.split(",").map((item) => item.split(":")) : [];
    for (const [index, row] of rows.entries()) row.show(items[index]);
    add.ariaDisabled = String(items.length >= rows.length);
  }

  function commit(changed: Item[]): void {
    const value = changed.map((item) => item.join(":")).join(",");
    show(value);
    change(value);
  }

  function append(): void {
    const row = rows[items.length];
    if (!row) return;
    commit([...items, examples[0] ?? []]);
    row.kind.focus();
  }

  function act(action: Action, index: number): void {
    if (action === "remove") {
      commit(items.toSpliced(index, 1));
      (rows[Math.min(index, items.length - 1)]?.buttons.remove ?? add).focus();
      return;
    }
    const place = index + (action === "up" ? -1 : 1);
    const [moved, other] = [items[index], items[place]];
    if (!moved || !other) return;
    commit(items.with(index, other).with(place, moved));
    rows[place]?.buttons[action].focus();
  }

  function createRow(index: number) {
    const name = say("list.item", { label, number: index + 1 });
    const options = examples.map(([value = ""]) => h("option", { value }, words[value] ?? value));
    const kind = h("select", { "aria-label": name }, ...options);
    kind.addEventListener("change", () =>
      commit(items.with(index, examples[kind.selectedIndex] ?? [])),
    );

    const tool = (action: Action) => {
      const title = say(`list.${action}`, { name });
      const onclick = () => act(action, index);
      return h(
        "button.icon",
        { type: "button", title, "aria-label": title, onclick },
        icon(ICONS[action]),
      );
    };
    const buttons = { up: tool("up"), down: tool("down"), remove: tool("remove") };

    const cells = Array.from({ length: mostNumbers }, (_, part) => {
      const caption = h("small");
      const set = (value: string) =>
        commit(items.with(index, items[index]?.with(part + 1, value) ?? []));
      const input = numberInput(name, {}, set);
      // A number that starts out large, as an angle does, moves in whole steps.
      const isLarge = () => Math.abs(Number(examples[kind.selectedIndex]?.[part + 1])) >= 10;
      input.title = say("scrub");
      dragSideways(
        input,
        input,
        () => Number(input.value),
        (from, pixels) => {
          const value = Math.min(
            LARGEST,
            Math.max(-LARGEST, from + pixels * (isLarge() ? 1 : 0.02)),
          );
          set(String(Number(value.toFixed(2))));
        },
      );
      return { caption, input, element: h("label", {}, caption, input) };
    });
    const element = h(
      "li",
      {},
      h("div.list-head", {}, kind, ...Object.values(buttons)),
      h("div.list-numbers", {}, ...cells.map((cell) => cell.element)),
    );

    function show(item: Item | undefined): void {
      element.hidden = !item;
      if (!item) return;
      const [kindName = "", ...numbers] = item;
      const partNames = words[`${kindName}.parts`]?.split(", ") ?? [];
      kind.value = kindName;
      // Unlike `disabled`, this leaves the focus on a button that has reached the end.
      buttons.up.ariaDisabled = String(index === 0);
      buttons.down.ariaDisabled = String(index === items.length - 1);
      for (const [part, { caption, input, element }] of cells.entries()) {
        const [value = "", partName = String(part + 1)] = [numbers[part], partNames[part]];
        element.hidden = part >= numbers.length;
        setText(caption, partName);
        input.ariaLabel = `${name}: ${partName}`;
        if (input.value !== value) input.value = value;
      }
    }
    return { element, kind, buttons, show };
  }

  return {
    element: h(
      "div.field.list",
      { role: "group", "aria-label": label },
      h("span", {}, label),
      h("ol", {}, ...rows.map((row) => row.element)),
      add,
    ),
    show,
  };
}
