import type { DrawEntry } from "../types.ts";

/** A part of the panel. It is refreshed only while it is on show, since that reads the GPU back. */
export interface Part {
  readonly element: HTMLElement;
  refresh(draws: DrawEntry[]): void | Promise<void>;
  setShown?(shown: boolean): void;
}
