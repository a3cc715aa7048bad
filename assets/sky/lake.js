// One evening over a mountain lake: the colour that lies in each direction.

/** @typedef {[number, number, number]} Triple */

/** @type {(low: number, high: number, x: number) => number} */
export const smoothstep = (low, high, x) => {
  const t = Math.min(1, Math.max(0, (x - low) / (high - low)));
  return t * t * (3 - 2 * t);
};
/** @type {(hex: number) => Triple} */
export const rgb = (hex) => [hex >> 16, (hex >> 8) & 255, hex & 255];
/** @type {(a: Triple, b: Triple, t: number) => Triple} */
export const mix = (a, b, t) => [
  a[0] + (b[0] - a[0]) * t,
  a[1] + (b[1] - a[1]) * t,
  a[2] + (b[2] - a[2]) * t,
];

/** @type {(x: number, y: number) => number} */
const hash = (x, y) => {
  let bits = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca77);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
};

/** Layers of smooth noise, from 0 to 1. @type {(x: number, y: number, octaves: number) => number} */
export const noise = (x, y, octaves) => {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [smoothstep(0, 1, x - column), smoothstep(0, 1, y - row)];
  const along = (/** @type {number} */ at) =>
    hash(column, at) * (1 - across) + hash(column + 1, at) * across;
  const here = along(row) * (1 - down) + along(row + 1) * down;
  return octaves > 1
    ? 0.52 * here + 0.48 * noise(1.6 * x - 1.2 * y + 9, 1.2 * x + 1.6 * y, octaves - 1)
    : here;
};

/** Azimuth runs from −z towards +x. @type {(azimuth: number, elevation: number) => Triple} */
export const direction = (azimuth, elevation) => [
  Math.sin(azimuth) * Math.cos(elevation),
  Math.sin(elevation),
  -Math.cos(azimuth) * Math.cos(elevation),
];

export const SUN = direction(-0.86, 0.2);
const HAZE = rgb(0xf2cdb4);
const RANGES = [
  { height: 0.27, scale: 3.4, color: rgb(0x7f7fba), haze: 0.75 },
  { height: 0.16, scale: 4.3, color: rgb(0x535f9c), haze: 0.55 },
  { height: 0.07, scale: 5.5, color: rgb(0x2f4a6e), haze: 0.3 },
];

/** @type {(way: Triple) => Triple} */
function aboveHorizon([x, y, z]) {
  const fromSun = Math.hypot(x - SUN[0], y - SUN[1], z - SUN[2]);
  const warmth = Math.exp(-fromSun * 1.3);
  let color = mix(rgb(0xf0b8b4), rgb(0xffb866), warmth);
  color = mix(color, mix(rgb(0x7fa8e0), rgb(0xb4c4dc), warmth), smoothstep(0.02, 0.42, y));
  color = mix(color, rgb(0x2c5cb0), smoothstep(0.2, 0.95, y));
  color = mix(color, rgb(0xffe8a8), Math.exp(-fromSun * 5.5));

  // Clouds lie on a level sheet. Their sunny side is where it thins towards the sun.
  const [u, v] = [(1.7 * x) / (y + 0.22) + 3.3, (1.7 * z) / (y + 0.22) + 21];
  const density = noise(u, v, 7);
  const lit = smoothstep(-0.1, 0.08, density - noise(u + 0.16 * SUN[0], v + 0.16 * SUN[2], 5));
  const cloud = mix(
    mix(rgb(0x8c88bc), rgb(0xd0909c), warmth),
    mix(rgb(0xffe0d4), rgb(0xfff0c4), warmth),
    lit,
  );
  color = mix(color, cloud, 0.94 * smoothstep(0.53, 0.65, density) * smoothstep(0.03, 0.24, y));
  color = mix(color, rgb(0xfffdf0), 1 - smoothstep(0.024, 0.04, fromSun));

  for (const [index, range] of RANGES.entries()) {
    const reach = range.scale / (Math.hypot(x, z) || 1);
    const [a, b] = [x * reach + 17 * index, z * reach + 5];
    const crest =
      range.height * (0.3 + 0.7 * smoothstep(0.1, 0.9, fromSun)) * (1.75 * noise(a, b, 6) - 0.2);
    if (y > crest) continue;
    const gully = noise(a * 6 + y * 16, b * 6 - y * 9, 4);
    let rock = mix(range.color, HAZE, 0.22 * smoothstep(0.4, 0.7, gully) * range.haze);
    rock = mix(rock, rgb(0xfbe4e4), 0.85 * smoothstep(0.155, 0.185, y + 0.16 * (gully - 0.5)));
    color = mix(rock, HAZE, range.haze * (1 - smoothstep(0, range.height * 0.55, y)) * 0.8);
    color = mix(color, rgb(0xffc884), 0.6 * warmth * warmth);
  }
  return color;
}

/** Below the horizon the lake mirrors it all, broken by ripples. @type {(way: Triple) => Triple} */
export function sky([x, y, z]) {
  if (y >= 0) return aboveHorizon([x, y, z]);
  const ripple = noise((7 * x) / (0.05 - y), (7 * z) / (0.05 - y), 2) - 0.5;
  const mirrored = aboveHorizon([x, -y * (1 + 0.2 * ripple), z]);
  return mix(mirrored, rgb(0x1c4a74), 0.16 + 0.66 * smoothstep(0, 0.7, -y));
}
