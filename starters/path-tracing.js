// A path tracer. Each frame adds one path to every pixel of a room, and the noise slowly fades.

import { createProgram, useProgram } from "./helpers/gl.js";
import { animate, show } from "./helpers/page.js";
import { FULL_SCREEN_SHADER } from "./helpers/sprites.js";

// The mean is kept as the bits of floats, since WebGL2 can always draw whole numbers.
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
precision highp int;
uniform highp usampler2D u_mean;
uniform float u_count;
layout(location = 0) out uvec4 o_mean;
layout(location = 1) out vec4 o_color;

#technique about cosine_direction dome_density bounce_weight averaged

float random(inout uint state) {
    state = state * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28) + 4u)) ^ state) * 277803737u;
    return float(((word >> 22) ^ word) >> 8) / 16777216.0;
}

void main() {
    uint seed = uint(gl_FragCoord.x) * 1973u + uint(gl_FragCoord.y) * 9277101u;
    seed += uint(u_count) * 2654435769u;
    vec3 origin = vec3(0, 0, 2.9), light = vec3(0), carried = vec3(1);
    vec3 direction = unit(vec3(gl_FragCoord.xy - vec2(480, 300), -700));
    for (int bounce = 0; bounce < 4; bounce++) { // try 2, for direct light alone
        // The room reaches this far each way, and has one ball in it.
        vec3 walls = (sign(direction) * vec3(1.6, 1, 3) - origin) / direction;
        float t = min(walls.x, min(walls.y, walls.z));
        vec3 normal = -sign(direction) * step(walls, vec3(t)), albedo = vec3(0.7);
        if (normal.x != 0.0) albedo = normal.x > 0.0 ? vec3(0.8, 0.1, 0.1) : vec3(0.1, 0.5, 0.5);
        vec3 ball = vec3(0, -0.5, -0.5) - origin;
        float along = dot(ball, direction), square = 0.25 + along * along - dot(ball, ball);
        if (along > 0.0 && square > 0.0) {
            t = along - sqrt(square);
            normal = unit(t * direction - ball);
            albedo = vec3(0.7);
        }
        origin += t * direction + 0.001 * normal;
        if (origin.y > 0.99 && abs(origin.x) < 0.6) light += carried * 2.5; // the lamp

        vec3 local = cosine_direction(vec2(random(seed), random(seed)));
        carried *= bounce_weight(albedo, local.z, dome_density(local.z, true));
        direction = about(normal, local);
    }
    vec3 mean = uintBitsToFloat(texelFetch(u_mean, ivec2(gl_FragCoord.xy), 0).rgb);
    mean = averaged(mean, light, u_count);
    o_mean = uvec4(floatBitsToUint(mean), 0);
    o_color = vec4(sqrt(mean), 1.0);
}`;

const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);

function createTarget() {
  const framebuffer = gl.createFramebuffer();
  const slots = [gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1];
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  const [mean] = [gl.RGBA32UI, gl.RGBA8].map((format, index) => {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, 960, 600);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, slots[index], gl.TEXTURE_2D, texture, 0);
    return texture;
  });
  gl.drawBuffers(slots);
  gl.readBuffer(slots[1]);
  return { framebuffer, mean };
}

const targets = [createTarget(), createTarget()];
let count = 0;

animate(() => {
  // The two targets take turns, since a draw may not read the texture that it writes.
  if (count < 2000) {
    const [from, to] = targets.reverse();
    gl.bindFramebuffer(gl.FRAMEBUFFER, to.framebuffer);
    gl.bindTexture(gl.TEXTURE_2D, from.mean);
    useProgram(gl, program, { u_count: ++count });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, targets[1].framebuffer);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
  gl.blitFramebuffer(0, 0, 960, 600, 0, 0, 960, 600, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  show(`Samples: ${count}`);
});
