/** The bits in which a player answers. The types hold each to its value in Rust. */

import type { News } from "framelab-engine";

export const MOVES: News.Moves = 1;
export const HAS_CHANGED: News.HasChanged = 2;
export const HAS_REQUESTS: News.HasRequests = 4;
export const TAKES_TIMING: News.TakesTiming = 8;
export const DREW: News.Drew = 16;
export const WENT_OFFSCREEN: News.WentOffscreen = 32;
export const HAS_OVERLAY: News.HasOverlay = 64;
