// What each starter's picture must show. `spoil` takes the technique out of the file, by replacing
// one text with another, and the same check must then fail: so no check passes on scenery alone.

import assert from "node:assert/strict";
import * as palette from "../../starters/helpers/colors.js";
import { near, not, shadeOf } from "./starter-support.js";

const { AMBER, BLUE, CORAL, GRASS, LIME, PAPER, PINE, SKY, SLATE, STEEL, TEAL, WATER } =
  Object.fromEntries(
    Object.entries(palette).map(([name, color]) => [name, color.map((share) => 255 * share)]),
  );
const [BLACK, WHITE] = [0, 255].map((level) => [level, level, level]);
const drawn = not(near(SLATE));
const { ok } = assert;

const mix = (a, b, share) => a.map((level, channel) => level + (b[channel] - level) * share);
const looksLike = (color, wanted, tolerance) =>
  ok(near(wanted, tolerance)(color), `${color} is not ${wanted.map(Math.round)}`);
const about = (value, wanted, tolerance) =>
  ok(Math.abs(value - wanted) <= tolerance, `${value} is not ${wanted}`);

/** Whether a row of pixels has moved that far to the left. */
const hasSlid = (before, after, row, pixels) =>
  Array.from({ length: 200 }).every((_, x) =>
    near(before.pixel(x + pixels, row), 0)(after.pixel(x, row)),
  );

export const CLAIMS = {
  sandbox: {
    spoil: ["4.0 * iTime", "0.0"],
    async check(run) {
      const [before, after] = [await run.at(0), await run.at(0.7)];
      ok(before.share(shadeOf(AMBER)) > 0.4, "half of the board is amber");
      const middle = [45, 45, 55, 55];
      assert.notDeepEqual(after.colors(middle), before.colors(middle), "the ripples move");
    },
  },
  "tile-map": {
    spoil: ["Math.floor(id / columns) * tile", "0"],
    async check(run) {
      const picture = await run.at(0);
      const roof = ([r, g]) => r > 1.6 * g;
      ok(picture.share(roof, [28, 30, 41, 36]) > 0.6, "the cottage is in columns 4 to 6");
      ok(picture.share(([r, , b]) => b > 1.5 * r, [69, 20, 75, 40]) > 0.9, "the lake is in 11");
    },
  },
  "scrolling-map": {
    spoil: ["Math.ceil((centre + screen / 2)", "Math.floor((centre + screen / 2)"],
    async check(run) {
      const before = await run.at(0);
      await run.keyboard.down("ArrowRight");
      const after = await run.at(0.2);
      ok(
        [18, 19].some((pixels) => hasSlid(before, after, 20, pixels)),
        "the map slides",
      );
      for (const picture of [before, after]) assert.equal(picture.share(near(SLATE, 1)), 0);
      assert.match(before.text, /columns 7 to 27, and rows 10 to 23/);
    },
  },
  parallax: {
    spoil: ["=> speeds[layer]", "=> 1"],
    async check(run) {
      const [before, after] = [await run.at(0), await run.at(1)];
      ok(hasSlid(before, after, 20, 2), "the clouds");
      ok(hasSlid(before, after, 90, 6), "the mountains");
    },
  },
  isometric: {
    spoil: ["[down + across, down - across]", "[down - across, down + across]"],
    async check(run) {
      const before = await run.at(0);
      // Cell (8, 4) is 64 pixels to the right of the first, and 96 below it.
      await run.point(70, 70);
      const after = await run.at(0.2);
      assert.match(after.text, /\(8, 4\)/);
      assert.notDeepEqual(after.color(70, 66), before.color(70, 66));
      for (const corner of [
        [5, 5],
        [95, 95],
      ])
        looksLike(after.color(...corner), SLATE);
    },
  },
  translucency: {
    spoil: ["ivec2(opacity, whole - opacity)", "ivec2(opacity, whole)"],
    async check(run) {
      // The opacity is 170, then 255, then 85, and the first is half-way between the others.
      const pictures = [await run.at(0), await run.at(1.6), await run.at(4.8)];
      const [middle, most, least] = pictures.map((picture) => picture.pixel(53, 43));
      looksLike(middle, mix(least, most, 0.5), 2);
      ok(most[2] > 150 && most[1] < 130, "at 255 there is only the balloon's deep blue");
    },
  },
  "raster-ops": {
    spoil: ["=> s & d", "=> s"],
    async check(run) {
      const picture = await run.at(0);
      const [copied, mask, hole, done] = [22, 82, 142, 202].map((x) => ({
        corner: picture.pixel(x, 117),
        body: picture.pixel(x + 16, 110),
      }));
      assert.deepEqual([copied.corner, mask.corner, hole.body], [BLACK, WHITE, BLACK]);
      assert.deepEqual(done.body, copied.body);
      for (const { corner } of [hole, done]) looksLike(corner, [236, 214, 160], 40);
    },
  },
  "sprite-animation": {
    spoil: ["[1, 2, 1, 0][beat % 4]", "1"],
    async check(run) {
      const before = await run.at(0);
      await run.keyboard.down("ArrowDown");
      const [walking, later] = [await run.at(0.2), await run.at(0.6)];
      assert.notDeepEqual(walking.colors([12, 49, 18, 62]), before.colors([12, 49, 18, 62]));
      // After five steps it shows column 2 of the row that faces down.
      looksLike(later.pixel(264 + 32, 48 + 48), AMBER);
    },
  },
  "sprite-batch": {
    spoil: ["positions[i] = next", "positions[i] += 0"],
    async check(run) {
      const [before, after] = [await run.at(0), await run.at(0.4)];
      for (const area of [
        [0, 0, 20, 20],
        [80, 80, 100, 100],
      ]) {
        ok(after.share(drawn, area) > 0.1, "they reach every corner");
        ok(after.colors(area).join() !== before.colors(area).join(), "they move");
      }
    },
  },
  "collision-2d": {
    spoil: ["alpha >= 128", "alpha >= 0"],
    async check(run) {
      const red = near([255, 0, 0], 0);
      const hit = await run.at(0);
      ok(hit.share(red) > 0);
      assert.match(hit.text, /masks touch/);
      await run.point(38, 20);
      const grazing = await run.at(0.2);
      ok(grazing.share(near(AMBER, 1)) > 0 && grazing.share(red) === 0);
      assert.match(grazing.text, /Rectangles touch.*masks miss/);
    },
  },
  adventure: {
    spoil: ["!(MAP[y][x] in TILES)", "x + y > 0"],
    async check(run) {
      assert.match((await run.at(0)).text, /Gems left: 8/);
      await run.keyboard.down("ArrowLeft");
      const walked = await run.at(0.8);
      assert.match(walked.text, /Gems left: 7/);
      // A bush stops the walker, and the camera has stopped at the edge of the map.
      const [stopped, later] = [await run.at(1.2), await run.at(1.6)];
      const hat = (picture) => picture.box(([r, g]) => r > 200 && g < 110).left;
      about(hat(stopped), 18, 3);
      about(hat(later), 18, 3);
    },
  },
  submarine: {
    spoil: ["Math.min(frameSeconds, 0.25)", "1 / 60"],
    async check(run) {
      const nose = (picture) => picture.box(not(near(WATER)), [0, 42, 100, 48]).right;
      const menu = await run.at(1);
      assert.match(menu.text, /State: menu/);
      await run.keyboard.down("Space");
      await run.at(1.2);
      await run.keyboard.up("Space");
      const [begun, later] = [await run.at(3), await run.at(4)];
      assert.match(later.text, /State: run/);
      about(nose(later) - nose(begun), (100 * 24) / 256, 0.5);
    },
  },
  vectors: {
    spoil: ["a[2] * b[0] - a[0] * b[2]", "a[0] * b[2] - a[2] * b[0]"],
    async check(run) {
      const picture = await run.at(0);
      const [a, normal] = [CORAL, LIME].map((color) => picture.box(shadeOf(color)));
      ok(normal.height > 45 && normal.bottom < a.bottom, "a × b stands on the plane of a and b");
      assert.match(picture.text, /= 1\.40, .* 58°/);
    },
  },
  transforms: {
    spoil: ["multiply(step, soFar)", "multiply(soFar, step)"],
    async check(run) {
      const picture = await run.at(0);
      const [upper, fore, hand] = [CORAL, AMBER, TEAL].map((color) => picture.box(shadeOf(color)));
      about(fore.left, upper.right, 4);
      about(hand.left, fore.right, 3);
      about(hand.top, fore.top, 5);
    },
  },
  "euler-angles": {
    spoil: ["middle.multiply(rotation(k, angles[k]))", "rotation(k, angles[k]).multiply(middle)"],
    async check(run) {
      const [free, locked] = [await run.at(0), await run.at(3.2)];
      assert.match(free.text, /0\.98/);
      assert.match(locked.text, /0\.00/);
      const [lying, upright] = [free, locked].map((picture) => picture.box(shadeOf(PAPER)));
      ok(upright.height > 1.5 * lying.height && upright.width < 10, "it points along y");
    },
  },
  quaternions: {
    spoil: ["conjugate(q)).slice", "q).slice"],
    async check(run) {
      const [first, last] = [await run.at(0), await run.at(3.2)];
      const body = (picture, area) => picture.box(shadeOf(PAPER), area);
      ok(body(first, [0, 20, 24, 48]).height < 11, "the first pose is level");
      ok(body(first, [76, 20, 100, 48]).height > 15, "the last pose climbs");
      ok(body(first, [43, 20, 57, 48]).width < 7, "half-way, it faces the eye");
      ok(body(last, [25, 46, 75, 100]).height > 1.3 * body(first, [25, 46, 75, 100]).height);
    },
  },
  triangle: {
    spoil: ["mvp * vec4(position, 1.0)", "vec4(position, 1.0)"],
    async check(run) {
      const [facing, turned] = [await run.at(0), await run.at(2)];
      const strongest = (color) => color.indexOf(Math.max(...color));
      const corners = [facing.color(50, 20), facing.color(29, 78), facing.color(71, 78)];
      assert.deepEqual(corners.map(strongest), [0, 1, 2]);
      // 1.8 wide, from 2.7 away, through 45° and on a canvas of 8 by 5.
      about(facing.box(drawn).width, 100 * (0.9 / 2.7 / Math.tan(Math.PI / 8) / 1.6), 1);
      ok(turned.box(drawn).width < 30);
    },
  },
  rasteriser: {
    spoil: ["share / w[i]", "share"],
    async check(run) {
      const picture = await run.at(0);
      // The rows of squares meet at the distances 1.9, 2.4 and 2.9, and so at y = 44 / w.
      const rows = [14, 15, 17, 18, 22, 23].map((y) => near(CORAL)(picture.pixel(33, y)));
      assert.deepEqual(rows, [true, false, false, true, true, false]);
      assert.equal(
        picture.colors([0, 0, 100, 100]).filter(near(TEAL)).length,
        52,
        "one pixel in each column",
      );
    },
  },
  curves: {
    spoil: ["t_at(table, share))", "share)"],
    async check(run) {
      const picture = await run.at(0);
      looksLike(picture.pixel(265, 240), PAPER, 6);
      const beads = [0, 25, 50, 75].map((left) =>
        picture.share(near(TEAL), [left, 0, left + 25, 100]),
      );
      about(beads[2] / beads[1], 1, 0.25);
      ok(beads[0] < 2.2 * beads[2], "the beads do not crowd at the slow end");
    },
  },
  primitives: {
    spoil: ["gl.drawArrays(mode,", "gl.drawArrays(gl.TRIANGLES,"],
    async check(run) {
      const picture = await run.at(0);
      const ink = [0, 1, 2, 3, 4, 5].map((panel) => {
        const [left, top] = [25 * (panel % 4), panel < 4 ? 0 : 50];
        return picture.share(drawn, [left, top, left + 25, top + 50]);
      });
      ok(
        ink.every((share, panel) => share > (ink[panel - 1] ?? 0)),
        "each mode covers more than the one before",
      );
      ok(picture.share(drawn, [75, 50, 100, 100]) > 0.1);
    },
  },
  camera: {
    spoil: [
      "drawBoxes(view, frustum(-0.72, 0.72, -0.9, 0.9,",
      "drawBoxes(view, ortho(-4, 4, -5, 5,",
    ],
    async check(run) {
      const picture = await run.at(0);
      const farOverNear = (area) =>
        picture.box(shadeOf(BLUE), area).width / picture.box(shadeOf(CORAL), area).width;
      ok(farOverNear([0, 0, 50, 100]) < 0.7);
      about(farOverNear([50, 0, 100, 100]), 1, 0.02);
    },
  },
  culling: {
    spoil: ["gl.enable(gl.CULL_FACE);", ""],
    async check(run) {
      const picture = await run.at(0);
      const top = near([158, 255, 158]);
      const tops = [0, 33, 67].map((left) => picture.share(top, [left, 0, left + 33, 100]));
      ok(tops[0] > tops[2] && tops[2] > 0);
      assert.equal(tops[1], 0);
    },
  },
  textures: {
    spoil: ["gl.TEXTURE_WRAP_T, wrap", "gl.TEXTURE_WRAP_T, gl.REPEAT"],
    async check(run) {
      const picture = await run.at(0);
      // Each panel has the picture once between rows 204 and 396.
      for (let row = 205; row < 395; row += 6) {
        assert.deepEqual(picture.pixel(168, row - 192), picture.pixel(168, row));
        assert.deepEqual(picture.pixel(480, 407 - row), picture.pixel(480, row));
        assert.deepEqual(picture.pixel(792, row - 192), picture.pixel(792, 204));
      }
      assert.notDeepEqual(picture.pixel(168, 270), picture.pixel(168, 210));
    },
  },
  mipmaps: {
    spoil: ["textureLod(picture, uv, lambda)", "textureLod(picture, uv, 0.0)"],
    async check(run) {
      const picture = await run.at(0);
      const mean = near(mix([34, 43, 66], [255, 193, 69], 0.5));
      ok(picture.share(mean, [0, 18, 49, 21]) < 0.1);
      assert.equal(picture.share(mean, [51, 18, 100, 21]), 1);
    },
  },
  lighting: {
    spoil: ["pow(max(dot(r, v), 0.0), shininess)", "0.0"],
    async check(run) {
      const picture = await run.at(0);
      const glint = ([r, , b]) => r > 225 && b > 200;
      const [dull, shiny] = [0, 67].map((x) => picture.share(glint, [x, 0, x + 33, 100]));
      ok(dull > 3 * shiny && shiny > 0, "a higher power makes a smaller highlight");
      looksLike(picture.color(27, 62), mix(BLACK, CORAL, 0.2));
    },
  },
  gamma: {
    spoil: ["to_srgb(mix(to_linear(a), to_linear(b), t))", "mix(a, b, t)"],
    async check(run) {
      const picture = await run.at(0);
      looksLike(picture.color(50, 12), [128, 128, 0], 2);
      looksLike(picture.color(50, 62), [188, 188, 0], 2);
      about(picture.share(near([255, 0, 0]), [45, 27, 55, 48]), 0.5, 0.02);
    },
  },
  lights: {
    spoil: ["1.0 / max(d * d, 0.01)", "0.05"],
    async check(run) {
      const picture = await run.at(0);
      const [[red], [, green]] = [picture.color(26, 50), picture.color(74, 50)];
      ok(red > 170 && green > 160, "each lamp has a pool of its own colour under it");
      ok(picture.color(3, 95)[0] < red / 2, "and far from it the floor is dark");
    },
  },
  "normal-maps": {
    spoil: ["return 2.0 * texel - 1.0;", "return vec3(0.0, 0.0, 1.0);"],
    async check(run) {
      const picture = await run.at(0);
      for (const y of [22, 80]) {
        const reds = Array.from({ length: 30 }, (_, step) => picture.color(35 + step, y)[0]);
        const jumps = reds.slice(1).filter((red, at) => Math.abs(red - reds[at]) > 12);
        ok(jumps.length > 5, "studs break up the light on the wall and on the floor");
      }
    },
  },
  shadows: {
    spoil: ["return textureLod(map, at, 0.0);", "return 1.0;"],
    async check(run) {
      const picture = await run.at(0);
      const shade = ([r, , b]) => b > r;
      ok(picture.share(shade, [58, 48, 68, 52]) > 0.95, "the tower's shadow falls to its right");
      assert.equal(picture.share(shade, [30, 75, 70, 95]), 0, "and the open floor has no acne");
    },
  },
  environment: {
    spoil: ["return i - 2.0 * dot(n, i) * n;", "return i;"],
    async check(run) {
      const picture = await run.at(0);
      ok(picture.share(shadeOf(AMBER), [28, 46, 32, 54]) > 0.7, "chrome shows the wall behind you");
      ok(picture.share(shadeOf(BLUE), [29, 29, 33, 33]) > 0.5, "and the ceiling near its top");
      // Unbent, a joint between the tiles would cross this patch.
      ok(picture.share(([r, , b]) => b > r, [70, 36, 76, 46]) > 0.95, "glass shows the far wall");
    },
  },
  materials: {
    spoil: ["return base * (1.0 - metallic);", "return base;"],
    async check(run) {
      const picture = await run.at(0);
      const [[metal], [plastic]] = [picture.color(14, 38), picture.color(14, 68)];
      ok(metal < 70 && plastic > 130, "beside its glint, smooth metal is dark and plastic is not");
    },
  },
  "post-processing": {
    spoil: ["scene + strength * glow", "scene"],
    async check(run) {
      const picture = await run.at(0);
      const [[beside], [far]] = [picture.color(25, 56), picture.color(25, 90)];
      ok(beside > far + 60, "the red lamp's light spills over the wall");
    },
  },
  deferred: {
    spoil: ["return world.xyz / world.w;", "return world.xyz;"],
    async check(run) {
      const picture = await run.at(0);
      const lit = (color) => Math.max(...color) > 70;
      ok(picture.share(lit, [30, 30, 70, 75]) > 0.6, "the lamps light the middle of the field");
      assert.equal(picture.share(lit, [0, 0, 100, 8]), 0, "and nothing beyond their reach");
    },
  },
  "ray-tracing": {
    spoil: ["direction - 2.0 * dot(direction, normal) * normal", "direction"],
    async check(run) {
      const picture = await run.at(0);
      const red = ([r, g]) => r > 2 * g;
      ok(picture.share(red, [17, 57, 21, 63]) > 0.9, "the red ball stands on the left");
      ok(picture.share(red, [40, 48, 48, 58]) > 0.03, "and shows in the mirror ball");
      ok(picture.share(([r, g]) => g > 2 * r, [79, 50, 83, 60]) > 0.9, "the triangle is teal");
    },
  },
  "path-tracing": {
    spoil: ["mean + (light - mean) / count", "light"],
    async check(run) {
      const black = (color) => Math.max(...color) < 8;
      const floor = [30, 90, 70, 98];
      const [first, later] = [await run.at(0), await run.at(2)];
      ok(first.share(black, floor) > 0.4, "most single paths find no light");
      ok(later.share(black, floor) < 0.15, "and nearly every pixel's eleven do");
    },
  },
  shaders: {
    spoil: ["(2.0 * pixel - size) / size.y", "(2.0 * pixel - size) / size"],
    async check(run) {
      await run.point(30, 20);
      const sun = (await run.at(0)).box(near([255, 237, 179]));
      about(sun.left + sun.width / 2, 30, 0.5);
      about(sun.width * 9.6, sun.height * 6, 3);
    },
  },
  "depth-buffer": {
    spoil: ["gl.enable(gl.DEPTH_TEST);", ""],
    async check(run) {
      const picture = await run.at(0);
      const [painted, tested] = [0, 50].map((left) =>
        picture.share(shadeOf(CORAL), [left, 0, left + 50, 100]),
      );
      ok(tested > 1.05 * painted, "the stick that is drawn first still lies over the second");
    },
  },
  "anti-aliasing": {
    spoil: ["[48, 60, 4]", "[48, 60, 0]"],
    async check(run) {
      const picture = await run.at(0);
      const isBlend = ([red]) => red > 60 && red < 230;
      assert.equal(picture.share(isBlend, [0, 0, 50, 100]), 0);
      ok(picture.share(isBlend, [50, 0, 100, 100]) > 0.015, "edges have shades between");
    },
  },
  blending: {
    spoil: ["distance(eye, b.centre) - distance(eye, a.centre)", "0"],
    async check(run) {
      const picture = await run.at(0);
      const through = (...panes) => panes.reduce((back, pane) => mix(back, pane, 0.6), SLATE);
      looksLike(picture.color(25, 50), through(CORAL));
      looksLike(picture.color(40, 50), through(LIME, CORAL));
      looksLike(picture.color(60, 50), through(BLUE, LIME));
    },
  },
  fog: {
    spoil: ["lit * f + fog * (1.0 - f)", "lit"],
    async check(run) {
      const picture = await run.at(0);
      const blues = [98, 75, 62, 58, 51].map((y) => picture.color(50, y)[2]);
      ok(blues.every((blue, step) => blue > (blues[step - 1] ?? 0)));
      looksLike(picture.color(50, 51), picture.color(50, 5), 1);
    },
  },
  billboards: {
    spoil: ["return normalise([eye[0] - foot[0], 0, eye[2] - foot[2]])", "return [0, 0, 1]"],
    async check(run) {
      const autumn = ([r, g, b]) => r > 200 && r > g && b < 120;
      const [first, quarterRound] = [await run.at(0), await run.at(6.2)];
      about(first.share(autumn) / quarterRound.share(autumn), 1, 0.4);
    },
  },
  terrain: {
    spoil: ["lowest + range * grey / white", "lowest"],
    async check(run) {
      const picture = await run.at(0);
      const [r, g] = picture.color(50, 24);
      ok(r > 0.97 * g, "the peak is rock, and stands above the far edge");
      ok(shadeOf(GRASS)(picture.color(50, 80)));
      looksLike(picture.color(20, 24), SKY);
    },
  },
  sky: {
    spoil: ["around_the_eye(eye, 1)", "around_the_eye([0, 0, 0], 30)"],
    async check(run) {
      // At 15.8 s the heading is back at 0, and the eye is 9 further to the right.
      const [before, after] = [await run.at(0), await run.at(15.8)];
      const sun = (picture) => picture.box(near([255, 243, 208])).left;
      about(sun(after), sun(before), 1);
      ok(after.colors([0, 90, 100, 91]).join() !== before.colors([0, 90, 100, 91]).join());
    },
  },
  mirror: {
    spoil: ["gl.stencilFunc(gl.EQUAL", "gl.stencilFunc(gl.ALWAYS"],
    async check(run) {
      const picture = await run.at(0);
      const [r, , b] = picture.color(63, 70);
      ok(r > 1.3 * b && r < 190, "the ball shows dimly in the floor");
      assert.equal(picture.share(drawn, [0, 83, 100, 100]), 0);
    },
  },
  text: {
    spoil: ["gl.enable(gl.BLEND);", ""],
    async check(run) {
      const picture = await run.at(0);
      const ink = near(AMBER);
      for (const line of [
        [12, 34, 88, 47],
        [12, 53, 88, 66],
      ]) {
        ok(picture.share(ink, line) > 0.1);
        ok(picture.share(near(SLATE), line) > 0.3, "the scene shows between the letters");
      }
    },
  },
  toon: {
    spoil: ["bands < 2.0 ? x : band / (bands - 1.0)", "x"],
    async check(run) {
      const picture = await run.at(0);
      const ball = [62, 40, 84, 62];
      const tones = [0, 0.5, 1].map((tone) => {
        const shade = CORAL.map((level, channel) => level * [0.5, 0.4, 0.65][channel]);
        return picture.share(near(mix(shade, CORAL, tone), 2), ball);
      });
      ok(tones.every((share) => share > 0.02) && tones[0] + tones[1] + tones[2] > 0.95);
      ok(
        picture.share((color) => Math.max(...color) < 45, [86, 45, 92, 55]) > 0.02,
        "it has an outline",
      );
    },
  },
  scissor: {
    spoil: ["gl.enable(gl.SCISSOR_TEST);", ""],
    async check(run) {
      const picture = await run.at(0);
      looksLike(picture.pixel(700, 20), SLATE);
      looksLike(picture.pixel(699, 20), SKY);
      looksLike(picture.pixel(700, 19), SKY);
      ok(picture.share(shadeOf(AMBER), [73, 3, 98, 43]) > 0.01, "the second view is in the box");
    },
  },
  "alpha-test": {
    spoil: ["tested(0.5)", "tested(0)"],
    async check(run) {
      const picture = await run.at(0);
      assert.equal(picture.share(near(BLACK)), 0, "no clear texel is drawn");
      ok(picture.share(([r, g, b]) => r > 200 && r > g && b < 120) > 0.01, "a far tree shows");
    },
  },
  stencil: {
    spoil: ["{ stencil: true }", "{}"],
    async check(run) {
      const picture = await run.at(0);
      const reflection = shadeOf([38, 107, 133]);
      const [pond, image] = [shadeOf(WATER), reflection].map((test) => picture.box(test));
      ok(picture.share(reflection) > 0.01 && picture.share(shadeOf(PINE)) > 0.05);
      ok(image.left > pond.left - 2 && image.right < pond.right + 2, "it stays in the pond");
    },
  },
  "clip-plane": {
    spoil: ["gl.NOTEQUAL, 0", "gl.ALWAYS, 0"],
    async check(run) {
      const picture = await run.at(0);
      for (const cap of [
        [34, 34],
        [69, 43],
      ])
        ok(shadeOf(CORAL)(picture.color(...cap)));
      for (const gap of [
        [51, 36],
        [50, 20],
      ])
        looksLike(picture.color(...gap), SLATE);
      ok(shadeOf(TEAL)(picture.color(52, 76)));
    },
  },
  noise: {
    spoil: ["dot(gradient, p - corner)", "gradient.x * 0.0"],
    async check(run) {
      const [before, after] = [await run.at(0), await run.at(0.2)];
      ok(before.share(near(WHITE)) > 0.02 && before.share(near([64, 140, 224])) > 0.2);
      for (let x = 0; x < 900; x += 9) looksLike(after.pixel(x, 300), before.pixel(x + 6, 300), 2);
    },
  },
  "distance-fields": {
    spoil: ["overlap * overlap / (4.0 * k)", "0.0"],
    async check(run) {
      const picture = await run.at(0);
      const shape = ([r, g]) => r > 1.5 * g;
      // The ball floats 0.25 above the box, so only the smooth union fills the gap.
      for (let y = 20; y < 70; y++) ok(shape(picture.color(50, y)), `a gap at ${y}`);
      ok(picture.share(shape, [47, 42, 53, 48]) === 1, "a neck joins them");
      ok(picture.share(near([103, 103, 103])) > 0.005, "they cast a shadow");
    },
  },
  particles: {
    spoil: ["0.5 * gravity * (t * t)", "0.0"],
    async check(run) {
      const picture = await run.at(0);
      const spark = ([r]) => r > 40;
      // The fastest rises 10.5² / 2g, and so stays in the picture.
      about(picture.box(spark).top, 9, 4);
      ok(picture.share(spark, [10, 80, 90, 100]) > 0.01, "they come down again");
      ok(picture.color(50, 65)[1] > 250, "their light adds up");
    },
  },
  subdivision: {
    spoil: ["mean([a, b, left, right])", "mean([a, b])"],
    async check(run) {
      const picture = await run.at(0);
      const cube = picture.box(drawn, [0, 0, 25, 100]);
      const smooth = picture.box(drawn, [75, 0, 100, 100]);
      about(smooth.height / cube.height, 0.83, 0.03);
    },
  },
  skinning: {
    spoil: ["world.multiply(inverseBind)", "world"],
    async check(run) {
      const [left, right] = [(await run.at(1.4)).box(drawn), (await run.at(3.4)).box(drawn)];
      about(left.left, 100 - right.right, 1);
      // Its four bones lean by 21°, 52.5°, 80.5° and 98°, and so reach 3.13 to the left.
      about(left.left, 50 - 12.3 * 3.13, 1.5);
    },
  },
  "bounding-boxes": {
    spoil: ["part.min > part.max", "part.min > part.max + 9"],
    async check(run) {
      const [apart, together] = [await run.at(0), await run.at(3.2)];
      ok(apart.box(shadeOf(TEAL)).right < apart.box(shadeOf(BLUE)).left);
      ok(together.share(shadeOf(CORAL)) > 0.03 && together.share(shadeOf(BLUE)) === 0);
    },
  },
  "rigid-bodies": {
    spoil: ["[...boxes.slice(0, i), floor]", "[floor]"],
    async check(run) {
      const box = (color) => [CORAL, AMBER, TEAL].some((paint) => shadeOf(paint)(color));
      const [falling, settled] = [await run.at(0), await run.at(8)];
      ok(settled.box(box).top > falling.box(box).top + 10, "they fall");
      ok(settled.box(box).bottom < settled.box(shadeOf(STEEL)).bottom, "the floor holds them");
      ok(settled.box(box).top < 38, "and they pile up on each other");
    },
  },
  springs: {
    spoil: ["-stiffness * stretch", "0 * stretch"],
    async check(run) {
      const [atRest, hanging] = [await run.at(0), await run.at(3)];
      about(hanging.box(drawn).bottom - atRest.box(drawn).bottom, 10, 7);
      await run.point(50, 2);
      about((await run.at(4)).box(drawn).top, 2, 1);
    },
  },
};
