import { h } from "./dom.ts";

/** A sentence in which `backticks` mark code. It stays text, whatever it quotes. */
export function withCodeSpans(sentence: string): (Node | string)[] {
  return sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));
}
