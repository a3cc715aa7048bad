/** Runs the module of formats: in a worker or, where the page may not have one, beside the page. */

import type { Job } from "framelab-formats";
import glue from "framelab-formats-glue";
import { type Answer, Refusal, type Request } from "./protocol.ts";

export default async function run(module: WebAssembly.Module, request: Request): Promise<Answer> {
  let panic: string | undefined;
  const formats = glue({
    error(message) {
      panic = message.split("\n\nStack:")[0];
    },
  });
  try {
    await formats({ module_or_path: module });
    const job = new formats.Job();
    const answer =
      "kind" in request
        ? await read(job, request)
        : JSON.parse(job.write(request.format, new Uint8Array(await request.data.arrayBuffer())));
    return { ...answer, data: job.take_output() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.remark };
    return { refusal: { cause: "crashed", values: [panic ?? String(error)] } };
  }
}

async function read(job: Job, request: Extract<Request, { kind: string }>): Promise<Answer> {
  for (const { path, blob } of request.files) {
    const bytes = await blob.arrayBuffer().catch((error) => {
      throw new Refusal({ file: path, cause: "unreadable", values: [String(error)] });
    });
    job.add(path, new Uint8Array(bytes));
  }
  if (request.tried) job.set_tried(request.tried);
  job.set_texture_side(request.textureSide);
  for (;;) {
    const answer = JSON.parse(job.read(request.kind, request.chosen));
    if (!answer.decode || answer.download.length > 0) return answer;
    for (let file = job.take_output(); file; file = job.take_output()) {
      const image = await decode(file).catch(() => undefined);
      const pixels = new Uint8Array(image?.data.buffer ?? new ArrayBuffer(0));
      job.add_decoded(file, image?.width ?? 0, image?.height ?? 0, pixels);
    }
  }
}

/** Turned as its Exif says, with its numbers left as they are. */
async function decode(file: Uint8Array): Promise<ImageData | undefined> {
  const blob = new Blob([file as Uint8Array<ArrayBuffer>]);
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context?.getImageData(0, 0, width, height);
}

if (typeof document === "undefined") {
  self.onmessage = async ({ data: [module, request] }) => {
    const answer = await run(module, request);
    self.postMessage(answer, { transfer: answer.data ? [answer.data.buffer] : [] });
  };
}
