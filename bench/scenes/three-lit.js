// What the three.js scenes of light share: our tone curve, our surroundings and our meshes.

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  CustomToneMapping,
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LinearFilter,
  Mesh,
  PerspectiveCamera,
  RGBAFormat,
  ShaderChunk,
  SRGBColorSpace,
  WebGLRenderer,
} from "three";

/** @typedef {import("./framelab-meshes.js").LitMesh} LitMesh */

export function createRenderer() {
  ShaderChunk.tonemapping_pars_fragment = `vec3 CustomToneMapping(vec3 x) {
    return min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1.0);
  }`;
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.toneMapping = CustomToneMapping;
  renderer.setSize(800, 600);
  document.body.append(renderer.domElement);
  return { renderer, gl: /** @type {WebGL2RenderingContext} */ (renderer.getContext()) };
}

/** @type {(fov: number, eye: number[], height?: number) => PerspectiveCamera} */
export function cameraAt(fov, eye, height = 0) {
  const camera = new PerspectiveCamera(fov, 800 / 600, 0.5, 600);
  camera.position.fromArray(eye);
  camera.lookAt(0, height, 0);
  return camera;
}

/** @param {LitMesh} mesh */
export function geometryOf({ vertices, indices }) {
  const triples = (/** @type {number} */ first) =>
    Float32Array.from(vertices.filter((_, at) => at % 11 >= first && at % 11 < first + 3));
  const [colors, color] = [triples(6), new Color()];
  for (let at = 0; at < colors.length; at += 3) {
    const [r = 0, g = 0, b = 0] = colors.subarray(at);
    color.setRGB(r, g, b, SRGBColorSpace).toArray(colors, at);
  }
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(triples(0), 3))
    .setAttribute("normal", new BufferAttribute(triples(3), 3))
    .setAttribute("color", new BufferAttribute(colors, 3))
    .setIndex(indices);
}

/** @type {(recorded: LitMesh, geometry: BufferGeometry, material: import("three").Material) => Mesh} */
export function placed({ uniforms }, geometry, material) {
  const mesh = new Mesh(geometry, material);
  mesh.matrix.fromArray(uniforms.model ?? []);
  mesh.matrixAutoUpdate = false;
  return mesh;
}

/** The terrace as a panorama, which three.js blurs for itself. */
export async function loadTerrace() {
  const [side, width, height] = [256, 1024, 512];
  const pen = new OffscreenCanvas(side, 6 * side).getContext("2d");
  for (const [face, name] of ["px", "nx", "py", "ny", "pz", "nz"].entries()) {
    const file = await (await fetch(`terrace/${name}.webp`)).blob();
    pen?.drawImage(await createImageBitmap(file), 0, face * side, side, side);
  }
  const bytes = pen?.getImageData(0, 0, side, 6 * side).data ?? [];
  const texels = new Uint16Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const longitude = (((at % width) + 0.5) / width - 0.5) * 2 * Math.PI;
    const latitude = ((Math.floor(at / width) + 0.5) / height - 0.5) * Math.PI;
    const [x, y, z] = [Math.cos(longitude), Math.tan(latitude), Math.sin(longitude)];
    const faces = [
      [x, -z, -y],
      [-x, z, -y],
      [y, x, z],
      [-y, x, -z],
      [z, x, -y],
      [-z, -x, -y],
    ];
    const longest = Math.max(...faces.map(([out = 0]) => out));
    const face = faces.findIndex(([out]) => out === longest);
    const [, column = 0, row = 0] = (faces[face] ?? []).map((along) =>
      Math.floor((along / longest + 1) * 0.4999 * side),
    );
    for (let channel = 0; channel < 3; channel++) {
      const share = ((bytes[4 * ((face * side + row) * side + column) + channel] ?? 0) / 255) ** 2;
      texels[4 * at + channel] = DataUtils.toHalfFloat(share / Math.max(1 - share, 0.02));
    }
  }
  return Object.assign(new DataTexture(texels, width, height, RGBAFormat, HalfFloatType), {
    mapping: EquirectangularReflectionMapping,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  });
}
