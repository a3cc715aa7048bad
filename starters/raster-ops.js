// Four cars on a road. From the left: the picture copied as it is, the mask copied as it is, the
// hole that AND cuts with the mask, and that hole once OR has dropped the picture into it.

import { createProgram, createTexture, useProgram, useTextures } from "./helpers/gl.js";
import { animate, loadImage, pixelsOf } from "./helpers/page.js";
import { FULL_SCREEN_SHADER, pixelArtContext } from "./helpers/sprites.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
precision highp int;
uniform sampler2D u_back, u_picture, u_mask;
uniform float u_shift, u_copy, u_and, u_paint; // the last three are truth tables
in vec2 v_pixel;
out vec4 o_color;

#technique raster_op

ivec3 bytes_at(sampler2D bitmap, ivec2 texel) {
    return ivec3(round(255.0 * texelFetch(bitmap, texel, 0).rgb));
}

// What this pixel becomes when a bitmap is put on the road at x. No pattern is used here.
ivec3 blit(float truth_table, sampler2D bitmap, float x, ivec3 destination) {
    ivec2 texel = ivec2(floor(v_pixel - vec2(x + u_shift, 100.0)));
    bool outside = any(lessThan(texel, ivec2(0)))
        || any(greaterThanEqual(texel, textureSize(bitmap, 0)));
    if (outside) return destination;
    return raster_op(int(truth_table), ivec3(0), bytes_at(bitmap, texel), destination);
}

void main() {
    ivec3 color = bytes_at(u_back, ivec2(v_pixel));
    color = blit(u_copy, u_picture, 22.0, color);
    color = blit(u_copy, u_mask, 82.0, color);
    color = blit(u_and, u_mask, 142.0, color);
    color = blit(u_and, u_mask, 202.0, color);
    color = blit(u_paint, u_picture, 202.0, color);
    o_color = vec4(vec3(color) / 255.0, 1.0);
}`;

const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];

// AND with black clears a pixel, and AND with white changes nothing.
const mask_pixel = (figure) => (figure ? BLACK : WHITE);

// OR with black changes nothing, so the figure drops into the hole and the rest stays as it was.
const picture_pixel = (figure) => figure ?? BLACK;

// These three bytes hold all eight combinations of a bit of the pattern, of the source and of the
// destination. So the result for them tells the shader all there is to know about an operation.
const truth_table = (operation) => operation(0b11110000, 0b11001100, 0b10101010) & 255;

// A bitmap with no alpha. `pixelFor` is given the car's colour, or nothing where there is no car.
function bitmapOf(car, pixelFor) {
  const bitmap = new ImageData(car.width, car.height);
  for (let at = 0; at < car.data.length; at += 4) {
    const figure = car.data[at + 3] > 0 ? car.data.slice(at, at + 3) : undefined;
    bitmap.data.set([...pixelFor(figure), 255], at);
  }
  return bitmap;
}

const car = pixelsOf(await loadImage("car"));
const gl = pixelArtContext(256, 160);
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);
useProgram(gl, program, {
  u_screen: [256, 160],
  u_copy: truth_table((_p, s, _d) => s), // Try s ^ d, or ~s.
  u_and: truth_table((_p, s, d) => s & d),
  u_paint: truth_table((_p, s, d) => s | d),
});
useTextures(gl, program, {
  u_back: createTexture(gl, await loadImage("village")),
  u_picture: createTexture(gl, bitmapOf(car, picture_pixel)),
  u_mask: createTexture(gl, bitmapOf(car, mask_pixel)),
});

animate((seconds) => {
  useProgram(gl, program, { u_shift: Math.round(16 * Math.sin(seconds)) });
  gl.drawArrays(gl.TRIANGLES, 0, 3);
});
