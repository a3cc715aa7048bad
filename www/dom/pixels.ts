/** The bytes of a picture that the browser has decoded. */

export interface Pixels {
  width: number;
  height: number;
  rgba: Uint8Array;
}

/** On iOS a canvas holds at most 4096² pixels, and one that is larger stays blank. */
const STRIP_PIXELS = 1 << 22;

type Source = ImageBitmap | HTMLImageElement;

export async function pixelsOf(source: Source): Promise<Pixels> {
  const { width, height } = source;
  const exact = canvasAddsNoise() ? await withoutCanvas(source).catch(() => undefined) : undefined;
  return { width, height, rgba: exact ?? throughCanvas(source) };
}

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no 2D canvas");
  return context;
}

function throughCanvas(source: Source): Uint8Array {
  const { width, height } = source;
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const context = contextOf(width, rows);
  const rgba = new Uint8Array(4 * width * height);
  for (let top = 0; top < height; top += rows) {
    context.clearRect(0, 0, width, rows);
    context.drawImage(source, 0, -top);
    rgba.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, 4 * width * top);
  }
  return rgba;
}

/** Brave does, against fingerprinting. A colour key would then miss some of its pixels. */
function canvasAddsNoise(): boolean {
  const side = 64;
  const levels = Uint8ClampedArray.from({ length: 4 * side * side }, (_, at) =>
    at % 4 === 3 ? 255 : at % 251,
  );
  const context = contextOf(side, side);
  context.putImageData(new ImageData(levels, side), 0, 0);
  return context.getImageData(0, 0, side, side).data.some((level, at) => level !== levels[at]);
}

async function withoutCanvas(source: Source): Promise<Uint8Array | undefined> {
  const bitmap = await createImageBitmap(source, { premultiplyAlpha: "none" });
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const rgba = new Uint8Array(4 * source.width * source.height);
    await frame.copyTo(rgba, { format: "RGBA" });
    return rgba;
  } finally {
    frame.close();
    bitmap.close();
  }
}
