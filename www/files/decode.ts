/** The pictures that the module of formats leaves to the browser. Their numbers stay as they are. */

import { type Pixels, pixelsOf } from "../dom/pixels.ts";
import { LIMITS } from "./protocol.ts";

/** As in `src/formats/picture/heif.rs`. */
const EVERY_FRAME = "*".charCodeAt(0);

/** Turned as its Exif says. */
export function decode(file: Uint8Array): Promise<Pixels> {
  if (file[0] === EVERY_FRAME) return everyFrame(file.subarray(1));
  return still(new Blob([file as Uint8Array<ArrayBuffer>]));
}

async function still(source: Blob | VideoFrame): Promise<Pixels> {
  const bitmap = await createImageBitmap(source, { colorSpaceConversion: "none" });
  return pixelsOf(bitmap).finally(() => bitmap.close());
}

/** Of an AVIF, one under the other. */
async function everyFrame(data: Uint8Array): Promise<Pixels> {
  const decoder = new ImageDecoder({ data, type: "image/avif", colorSpaceConversion: "none" });
  const frameAt = async (frameIndex: number) => {
    const { image } = await decoder.decode({ frameIndex });
    return still(image).finally(() => image.close());
  };
  try {
    await decoder.tracks.ready;
    const count = decoder.tracks.selectedTrack?.frameCount ?? 1;
    const { width, height } = await frameAt(0);
    if (count * width * height > LIMITS.imageSide ** 2) throw new Error("too many pixels");
    const rgba = new Uint8Array(4 * count * width * height);
    for (let index = 0; index < count; index++)
      rgba.set((await frameAt(index)).rgba, 4 * index * width * height);
    return { width, height: count * height, rgba };
  } finally {
    decoder.close();
  }
}
