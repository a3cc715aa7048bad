// Space starts a game and drops a charge, and the arrow keys steer. Let no submarine get across.

import { SKY, WATER } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { arrows, loadImage, show, watchKeys } from "./helpers/page.js";
import { createSpritePainter, fill, pixelArtContext } from "./helpers/sprites.js";
import { clamp } from "./helpers/vectors.js";

// The state machine. `seconds` have passed in this state.
function next_state(state, seconds, fire, lives) {
  if (state === "menu" && fire) return "starting";
  if (state === "starting" && seconds > 1.5) return "run";
  if (state === "run" && lives === 0) return "restart";
  if (state === "restart" && seconds > 3) return "menu";
  return state;
}

// Input comes back at once, even if nothing has happened, so that the world keeps moving.
const poll = () => ({ fire: held.has("Space"), steer: arrows(held)[0] });

// The logic moves the game on by as long as the frame really took, though never by a long pause.
// Every speed is multiplied by this, so the game keeps its pace on any machine. Try a fixed 1 / 30.
const time_step = (frameSeconds) => Math.min(frameSeconds, 0.25);

const newSubmarine = (kind) => ({ kind, x: 100 - 40 * kind, y: 72 + 24 * kind });
const newGame = () => ({ ship: 128, subs: [0, 1, 2].map(newSubmarine), score: 0, lives: 3 });

let game = newGame();
let charge; // Only one is in the water at a time.
let [state, secondsInState] = ["menu", 0];

// What the logic does in a frame depends on one variable, the state.
function logic(events, seconds) {
  secondsInState += seconds;
  if (state === "run") play(events, seconds);
  const next = next_state(state, secondsInState, events.fire, game.lives);
  if (next === state) return;
  [state, secondsInState] = [next, 0];
  if (state === "starting") [game, charge] = [newGame(), undefined];
}

// Speeds are in pixels a second.
function play({ fire, steer }, seconds) {
  game.ship = clamp(game.ship + 70 * steer * seconds, 24, 232);
  if (fire && !charge) charge = { x: game.ship, y: 48 };
  if (charge) charge.y += 60 * seconds;
  if (charge?.y > 150) charge = undefined;
  for (const sub of game.subs) {
    sub.x += (24 + 2 * game.score) * seconds;
    const isHit = charge && Math.abs(charge.x - sub.x) < 16 && Math.abs(charge.y - sub.y) < 8;
    if (isHit) [game.score, charge] = [game.score + 1, undefined];
    if (sub.x > 272) game.lives = Math.max(game.lives - 1, 0);
    if (isHit || sub.x > 272) sub.x = -40 - 70 * sub.kind;
  }
}

const gl = pixelArtContext(256, 160);
const drawSprite = createSpritePainter(gl, await loadImage("submarine"));
const held = watchKeys();

function render() {
  clearScreen(gl, SKY);
  drawSprite([48, 0, 64, 24], [10, 24]);
  fill(gl, [0, 48, 256, 112], WATER);
  drawSprite([0, 0, 48, 24], [game.ship - 24, 26]);
  for (let x = 0; x < 256; x += 32) drawSprite([128, 40, 32, 8], [x, 42]);
  for (let x = 0; x < 256; x += 64) drawSprite([96, 72, 64, 16], [x, 144]);
  for (const { kind, x, y } of game.subs) drawSprite([32 * kind, 24, 32, 16], [x - 16, y - 8]);
  if (charge) drawSprite([112, 24, 8, 8], [charge.x - 4, charge.y - 4]);
  show(`State: ${state}. Score: ${game.score}. Lives: ${game.lives}.`);
}

// A game is one loop: input, logic, render, wait. A page must never block, so it waits by asking
// the browser to call again when the display is ready for another frame.
function game_loop(before) {
  requestAnimationFrame((now) => {
    logic(poll(), time_step((now - before) / 1000));
    render();
    game_loop(now);
  });
}

game_loop(0);
