import { PNG } from "pngjs";

/** Calls `loadFiles` with `{ path: text or bytes }`, the first being the one to open. */
export const loadFiles = (page, files) =>
  page
    .locator("frame-lab")
    .first()
    .evaluate(
      (lab, files) =>
        lab.loadFiles(
          files.map(([path, base64]) => ({
            path,
            data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
          })),
        ),
      Object.entries(files).map(([path, data]) => [path, Buffer.from(data).toString("base64")]),
    );

export async function exportFile(page, format, options) {
  const url = await page
    .locator("frame-lab")
    .first()
    .evaluate(
      async (lab, [format, options]) => {
        const reader = new FileReader();
        reader.readAsDataURL(await lab.exportFile(format, options));
        await new Promise((resolve) => reader.addEventListener("load", resolve));
        return reader.result;
      },
      [format, options],
    );
  return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
}

/** A PNG file of `color(x, y)`, which gives `[r, g, b]` or `[r, g, b, a]`. */
export function pngOf(width, height, color) {
  const png = new PNG({ width, height });
  for (let index = 0; index < width * height; index++)
    png.data.set([...color(index % width, Math.floor(index / width)), 255].slice(0, 4), 4 * index);
  return PNG.sync.write(png);
}

export const noticesOf = (page) => page.locator("frame-lab .notice p").allTextContents();
