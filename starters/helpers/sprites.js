import { createProgram, createTexture, useProgram } from "./gl.js";

// Gives the canvas only a few pixels, which the page enlarges into sharp squares.
export function pixelArtContext(width, height) {
  const canvas = Object.assign(document.querySelector("canvas"), { width, height });
  canvas.style.imageRendering = "pixelated";
  return canvas.getContext("webgl2", { antialias: false, alpha: false });
}

// Returns a function that copies a rectangle [x, y, width, height] of `image` to a place [x, y].
export function createSpritePainter(gl, image) {
  const texture = createTexture(gl, image);
  const program = createProgram(gl, `#version 300 es
    uniform vec4 u_source;
    uniform vec2 u_place;
    out vec2 v_texel;
    void main() {
        vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * u_source.zw;
        vec2 share = (round(u_place) + corner) / vec2(${gl.canvas.width}, ${gl.canvas.height});
        v_texel = u_source.xy + corner;
        gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
    }`, `#version 300 es
    precision highp float;
    uniform sampler2D u_image;
    in vec2 v_texel;
    out vec4 o_color;
    void main() {
        o_color = texelFetch(u_image, ivec2(v_texel), 0);
        if (o_color.a < 0.5) discard;
    }`);
  return (source, place) => {
    useProgram(gl, program, { u_source: source, u_place: place });
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  };
}

// Where a tile lies in a picture of tiles that are 16 pixels square, with 16 in a row.
export const tileAt = (id) => [(id % 16) * 16, Math.floor(id / 16) * 16, 16, 16];

// Fills a rectangle, counted from the top left, by clearing only that part of the canvas.
export function fill(gl, [x, y, width, height], color) {
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(x, gl.canvas.height - y - height, width, height);
  gl.clearColor(...color, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.disable(gl.SCISSOR_TEST);
}

// Three vertices of this make a triangle over the whole canvas. `v_pixel` counts from the top left.
export const FULL_SCREEN_SHADER = `#version 300 es
uniform vec2 u_screen;
out vec2 v_pixel;
void main() {
    vec2 share = 2.0 * vec2(gl_VertexID % 2, gl_VertexID / 2);
    v_pixel = share * u_screen;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
}`;
