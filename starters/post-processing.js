// Bloom. Three bright lamps are drawn into a texture, and a blurred copy is added to them.

import { createProgram, useProgram, useTextures } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { FULL_SCREEN_SHADER } from "./helpers/sprites.js";

// One shader does for every pass, and u_pass says which.
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_picture, u_scene;
uniform float u_pass, u_seconds;
out vec4 o_color;

#technique pack_light light_at normalised blur_line bright_part with_bloom

// Three discs of light 12 on a dim wall. Any scene can go here, if it ends with pack_light.
vec3 scene(vec2 pixel) {
    vec3 light = vec3(0.01, 0.014, 0.03);
    for (int i = 0; i < 3; i++) {
        vec2 centre = vec2(240 + 240 * i, 300.0 + 120.0 * sin(u_seconds * float(i + 1) * 0.5));
        if (distance(pixel, centre) < 20.0) {
            light = vec3(1.5);
            light[i] = 12.0;
        }
    }
    return light;
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    if (u_pass == 0.0) o_color = pack_light(scene(gl_FragCoord.xy));
    else if (u_pass == 1.0) o_color = pack_light(bright_part(light_at(u_picture, 4 * at + 2), 1.0));
    else if (u_pass < 4.0) {
        vec4 sum = blur_line(u_picture, at, u_pass == 2.0 ? ivec2(1, 0) : ivec2(0, 1), 18);
        o_color = pack_light(normalised(sum.rgb, sum.w));
    } else {
        vec3 glow = unpack_light(texture(u_picture, gl_FragCoord.xy / vec2(960.0, 600.0)));
        vec3 light = with_bloom(light_at(u_scene, at), glow, 0.8); // try other strengths
        o_color = vec4(sqrt(light / (1.0 + light)), 1.0);
    }
}`;

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);

function createTarget(...size) {
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, ...size);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return { texture, framebuffer, size };
}

const scene = createTarget(960, 600);
const [one, other] = [createTarget(240, 150), createTarget(240, 150)];
const canvas = { framebuffer: null, size: [960, 600] };
// What each pass reads, and what it draws into. The two small targets take turns.
const PASSES = [[one, scene], [scene, one], [one, other], [other, one], [one, canvas]];

animate((seconds) => {
  PASSES.forEach(([source, target], pass) => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.viewport(0, 0, ...target.size);
    useProgram(gl, program, { u_pass: pass, u_seconds: seconds });
    // No pass may have its own target among its textures.
    const second = (target === canvas ? scene : source).texture;
    useTextures(gl, program, { u_picture: source.texture, u_scene: second });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  });
});
