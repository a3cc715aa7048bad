// The terrain lesson's 3D view: the same triangles, camera and fragment shaders.
//
// The mesh is a BufferGeometry filled by plain loops, which is several times quicker than
// PlaneGeometry and computeVertexNormals(). The build is from greys in memory until a frame of it
// has been submitted, with the shaders already compiled.

import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  GLSL3,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  PerspectiveCamera,
  PlaneGeometry,
  RawShaderMaterial,
  RedFormat,
  RepeatWrapping,
  Scene,
  WebGLRenderer,
} from "three";
import { finish } from "../probe.js";
import { greys, SIDE } from "./hills.js";

const [LOWEST, RANGE, BREADTH, LAST] = [-2, 40, 160, SIDE - 1];
const CELL = BREADTH / LAST;
const TO_SUN = /** @type {const} */ ([-0.86, 0.38, 0.34]);
const SHADOW_SIDE = 257;

const LAND = `
uniform mat4 projectionMatrix, viewMatrix;
uniform sampler2D u_sunshine;
uniform vec3 u_to_sun;
uniform vec4 u_sunlight, u_skylight;
in vec3 position, normal;
out vec3 v_position, v_light;
out vec2 v_pixel;
void main() {
    v_position = position;
    v_pixel = position.xz / ${CELL} + ${LAST / 2}.0;
    if (position.y == ${LOWEST}.0) v_pixel = position.xz * 1e3; // the skirt
    vec3 n = normalize(normal);
    float sunshine = textureLod(u_sunshine, position.xz / ${BREADTH}.0 + 0.5, 0.0).r;
    v_light = u_sunlight.rgb * smoothstep(0.08, 0.68, dot(n, u_to_sun)) * sunshine + u_skylight.rgb * (0.7 + 0.3 * n.y);
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}`;
const SEA = `
uniform mat4 projectionMatrix, viewMatrix;
in vec3 position;
out vec3 v_position;
void main() {
    v_position = position;
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}`;
const SKY = `
uniform mat4 projectionMatrix, viewMatrix;
in vec3 position;
out vec3 v_direction;
void main() {
    v_direction = vec3(position.xy / vec2(projectionMatrix[0].x, projectionMatrix[1].y), -1.0) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1.0, 1.0);
}`;

/** @param {number} index */
const clamp = (index) => Math.max(0, Math.min(index, LAST));

/** With one more ring of vertices for the skirt. @param {Uint16Array} field */
function buildMesh(field) {
  const side = SIDE + 2;
  const [positions, normals] = [new Float32Array(3 * side ** 2), new Float32Array(3 * side ** 2)];
  const indices = new Uint32Array(6 * (side - 1) ** 2);
  const rise = RANGE / 65535;
  for (let row = 0, vertex = 0, index = 0; row < side; row++) {
    const y = clamp(row - 1);
    const [here, above, below] = [y * SIDE, clamp(y - 1) * SIDE, clamp(y + 1) * SIDE];
    for (let column = 0; column < side; column++, vertex++) {
      const x = clamp(column - 1);
      const isSkirt = x !== column - 1 || y !== row - 1;
      positions[3 * vertex] = (x - LAST / 2) * CELL;
      positions[3 * vertex + 1] = LOWEST + (isSkirt ? 0 : rise * (field[here + x] ?? 0));
      positions[3 * vertex + 2] = (y - LAST / 2) * CELL;
      // The vertex shader scales it to length 1.
      normals[3 * vertex] = (field[here + clamp(x - 1)] ?? 0) - (field[here + clamp(x + 1)] ?? 0);
      normals[3 * vertex + 1] = (2 * CELL) / rise;
      normals[3 * vertex + 2] = (field[above + x] ?? 0) - (field[below + x] ?? 0);
      if (row + 1 === side || column + 1 === side) continue;
      indices[index] = vertex;
      indices[index + 1] = indices[index + 4] = vertex + side;
      indices[index + 2] = indices[index + 3] = vertex + 1;
      indices[index + 5] = vertex + side + 1;
      index += 6;
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

/** @param {Uint16Array} field @param {Uint8Array} texels */
function bakeShadows(field, texels) {
  const spacing = LAST / (SHADOW_SIDE - 1);
  for (let texel = 0; texel < texels.length; texel++) {
    const x = (texel % SHADOW_SIDE) * spacing;
    const y = Math.floor(texel / SHADOW_SIDE) * spacing;
    let clearance = 1;
    for (let along = 2; along < 60; along *= 1.45) {
      const column = clamp((x + (TO_SUN[0] * along) / CELL + 0.5) | 0);
      const row = clamp((y + (TO_SUN[2] * along) / CELL + 0.5) | 0);
      const rise = (field[row * SIDE + column] ?? 0) - (field[y * SIDE + x] ?? 0);
      clearance = Math.min(clearance, TO_SUN[1] - (rise * RANGE) / 65535 / along);
    }
    const t = Math.min(1, Math.max(0, (clearance + 0.1) / 0.22));
    texels[texel] = 255 * t * t * (3 - 2 * t);
  }
}

/** @param {number[]} color */
function grainy(color) {
  const level = (/** @type {number} */ at) => (color[at % 4] ?? 0) * (0.8 + 0.4 * Math.random());
  const texels = Uint8Array.from({ length: 4 * 256 ** 2 }, (_, at) => level(at));
  return Object.assign(new DataTexture(texels, 256, 256), {
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: true,
  });
}

/** @param {number} hex */
const color = (hex) => [hex >> 16, (hex >> 8) & 255, hex & 255, 255].map((level) => level / 255);

/**
 * @param {string[]} fragmentShaders of the land, the sea and the sky
 * @returns {Promise<import("../probe.js").Scene>}
 */
export default async function create([landShader = "", seaShader = "", skyShader = ""]) {
  // The first frame takes seconds, and must not hold up the loading of the page.
  await new Promise((resolve) => addEventListener("load", () => setTimeout(resolve)));
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(800, 600);
  renderer.setViewport(240, 0, 560, 600);
  document.body.append(renderer.domElement);
  const gl = /** @type {WebGL2RenderingContext} */ (renderer.getContext());
  const camera = new PerspectiveCamera(59.2, 560 / 600, 2.4, 2400);
  camera.position.setFromSphericalCoords(249, 1.029, 0.209).y += 8;
  camera.lookAt(0, 8, 0);

  const texels = new Uint8Array(SHADOW_SIDE ** 2);
  const shadows = new DataTexture(texels, SHADOW_SIDE, SHADOW_SIDE, RedFormat);
  shadows.minFilter = shadows.magFilter = LinearFilter;
  const values = {
    u_sunshine: shadows,
    u_grass: grainy([109, 167, 76]),
    u_rock: grainy([180, 162, 154]),
    u_start: 0,
    u_span: 30,
    u_last: [LAST, LAST],
    u_sea: true,
    u_eye: camera.position,
    u_to_sun: TO_SUN,
    u_sunlight: color(0xc4aa80),
    u_skylight: color(0x8c9bc0),
    u_horizon: color(0xdcedf0),
    u_zenith: color(0x5aa2e6),
  };
  const uniforms = Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, { value }]),
  );
  const scene = new Scene();
  /** @type {(geometry: BufferGeometry, vertexShader: string, fragmentShader: string) => Mesh} */
  const add = (geometry, vertexShader, fragmentShader) => {
    const options = { vertexShader, fragmentShader, uniforms, glslVersion: GLSL3 };
    const mesh = new Mesh(
      geometry,
      new RawShaderMaterial({ ...options, depthTest: vertexShader === LAND }),
    );
    mesh.frustumCulled = false;
    scene.add(mesh);
    return mesh;
  };
  // Drawn in this order. Neither sorting nor culling then asks for the land's bounding sphere.
  renderer.sortObjects = false;
  add(new PlaneGeometry(2, 2), SKY, skyShader);
  add(new PlaneGeometry(3000, 3000).rotateX(-Math.PI / 2), SEA, seaShader);
  const land = add(new PlaneGeometry(), LAND, landShader);
  const frame = () => renderer.render(scene, camera);
  const field = greys();
  frame();
  finish(gl);

  const began = performance.now();
  land.geometry = buildMesh(field);
  bakeShadows(field, texels);
  shadows.needsUpdate = true;
  frame();
  return { gl, frame, build: performance.now() - began };
}
