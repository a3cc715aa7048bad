/** Runs the module of formats: in a worker or, where the page may not have one, beside the page. */

import type { Job } from "framelab-formats";
import glue from "framelab-formats-glue";
import type { Pixels } from "../dom/pixels.ts";
import { decode } from "./decode.ts";
import { type Answer, type Drawn, type Reading, Refusal, type Request } from "./protocol.ts";

export default async function run(
  module: WebAssembly.Module,
  request: Request,
  drawn: Drawn[],
): Promise<Answer> {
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
        ? await read(job, request, drawn)
        : JSON.parse(job.write(request.format, new Uint8Array(await request.data.arrayBuffer())));
    return { ...answer, data: job.take_output() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.diagnostic };
    return { refusal: { cause: "crashed", values: [panic ?? String(error)] } };
  }
}

async function read(job: Job, request: Reading, drawn: Drawn[]): Promise<Answer> {
  for (const { path, blob, bytes } of request.files) {
    const unreadable = (error: unknown) => {
      throw new Refusal({ file: path, cause: "unreadable", values: [String(error)] });
    };
    job.add(path, bytes ?? new Uint8Array(await blob.arrayBuffer().catch(unreadable)));
  }
  if (request.tried) job.set_tried(request.tried);
  job.set_texture_side(request.textureSide);
  for (const { file, pixels } of drawn) addDecoded(job, file, pixels);
  for (;;) {
    const answer = JSON.parse(job.read(request.kind, request.chosen));
    if (!answer.decode || answer.download.length > 0) return answer;
    const files = Array.from({ length: answer.decode }, () => job.take_output() as Uint8Array);
    const draw = files.filter(isMarkup);
    if (draw.length > 0) return { draw };
    for (const file of files) addDecoded(job, file, await decode(file).catch(() => undefined));
  }
}

const isMarkup = (file: Uint8Array) => file[0] === "<".charCodeAt(0);

function addDecoded(job: Job, file: Uint8Array, pixels?: Pixels): void {
  job.add_decoded(file, pixels?.width ?? 0, pixels?.height ?? 0, pixels?.rgba ?? new Uint8Array());
}

if (typeof document === "undefined") {
  self.onmessage = async ({ data: [module, request, drawn] }) => {
    const answer = await run(module, request, drawn);
    self.postMessage(answer, { transfer: answer.data ? [answer.data.buffer] : [] });
  };
}
