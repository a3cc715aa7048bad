// How far a path tracer's picture is from the one that it converges to. Pictures are square RGBA.

/**
 * Where the lamp is seen, as shares of the picture. It is left out of every comparison, since the
 * peer's lamps light a room but are not seen in it.
 */
const LAMP = { left: 0.33, right: 0.67, top: 0.07, bottom: 0.18 };

/**
 * The differences of red, green and blue, with the share across and down at which each lies.
 * @param {ArrayLike<number>} one
 * @param {ArrayLike<number>} other
 */
function* differences(one, other) {
  const side = Math.sqrt(one.length / 4);
  for (let at = 0; at < one.length; at++) {
    const [x, y] = [(((at >> 2) % side) + 0.5) / side, (Math.floor((at >> 2) / side) + 0.5) / side];
    const isLamp = x > LAMP.left && x < LAMP.right && y > LAMP.top && y < LAMP.bottom;
    if (at % 4 < 3 && !isLamp)
      yield { x, y, channel: at % 4, by: (one[at] ?? 0) - (other[at] ?? 0) };
  }
}

/**
 * The root mean square error of either of two independent runs, in levels of 255. The variance of
 * their difference is twice that of each, so this needs no converged picture.
 * @param {ArrayLike<number>} one
 * @param {ArrayLike<number>} other
 */
export function errorOf(one, other) {
  const squares = Array.from(differences(one, other), ({ by }) => by * by);
  return Math.sqrt(squares.reduce((a, b) => a + b) / squares.length / 2);
}

/**
 * The largest difference, in levels, between the mean colours of the same one of 4 × 4 blocks.
 * @param {ArrayLike<number>} one
 * @param {ArrayLike<number>} other
 */
export function worstBlock(one, other) {
  /** @type {Map<string, { sum: number, count: number }>} */
  const blocks = new Map();
  for (const { x, y, channel, by } of differences(one, other)) {
    const key = [Math.floor(4 * x), Math.floor(4 * y), channel].join();
    const { sum, count } = blocks.get(key) ?? { sum: 0, count: 0 };
    blocks.set(key, { sum: sum + by, count: count + 1 });
  }
  return Math.max(...Array.from(blocks.values(), ({ sum, count }) => Math.abs(sum / count)));
}
