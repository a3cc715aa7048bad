// Two pictures over a village. The balloon has one opacity for all of its pixels, and the glow has
// an alpha for each. The shader does the blending itself, in whole numbers.

import { createProgram, createTexture, useProgram, useTextures } from "./helpers/gl.js";
import { animate, loadImage, show } from "./helpers/page.js";
import { FULL_SCREEN_SHADER, pixelArtContext } from "./helpers/sprites.js";
import { clamp } from "./helpers/vectors.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
precision highp int;
uniform sampler2D u_back, u_balloon, u_glow;
uniform float u_opacity;
in vec2 v_pixel;
out vec4 o_color;

#technique constant_weights per_pixel_weights weighted_mean

ivec4 bytes_at(sampler2D picture, ivec2 texel) {
    return ivec4(round(255.0 * texelFetch(picture, texel, 0)));
}

bool is_inside(ivec2 texel) {
    return min(texel.x, texel.y) >= 0 && max(texel.x, texel.y) < 64;
}

void main() {
    int opacity = int(u_opacity);
    ivec4 color = bytes_at(u_back, ivec2(v_pixel));
    ivec2 in_balloon = ivec2(v_pixel) - ivec2(50, 40), in_glow = ivec2(v_pixel) - ivec2(134, 50);
    if (is_inside(in_balloon)) {
        ivec4 source = bytes_at(u_balloon, in_balloon);
        color = weighted_mean(source, color, constant_weights(opacity, 255), 255);
    }
    if (is_inside(in_glow)) {
        ivec4 source = bytes_at(u_glow, in_glow);
        color = weighted_mean(source, color, per_pixel_weights(opacity, 255, source.a), 255 * 255);
    }
    o_color = vec4(color) / 255.0;
}`;

// Files keep colour and alpha apart. Blending by each pixel's alpha needs the colour multiplied by
// it, which is done once, before the picture is ever drawn. Try leaving it out.
function premultiply([red, green, blue, alpha]) {
  return [...[red, green, blue].map((channel) => Math.round((channel * alpha) / 255)), alpha];
}

// A yellow disc, which is opaque in the middle and clear at the rim.
const glow = new ImageData(64, 64);
for (let at = 0; at < 64 * 64; at++) {
  const out = Math.hypot((at % 64) - 31.5, Math.floor(at / 64) - 31.5) / 32;
  glow.data.set(premultiply([255, 230, 120, clamp(Math.round(400 * (1 - out)), 0, 255)]), 4 * at);
}

const gl = pixelArtContext(256, 160);
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);
useProgram(gl, program, { u_screen: [256, 160] });
useTextures(gl, program, {
  u_back: createTexture(gl, await loadImage("village")),
  u_balloon: createTexture(gl, await loadImage("balloon")),
  u_glow: createTexture(gl, glow),
});

animate((seconds) => {
  const opacity = Math.round(170 + 85 * Math.sin(seconds));
  useProgram(gl, program, { u_opacity: opacity });
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  show(`The opacity is ${opacity} of 255.`);
});
