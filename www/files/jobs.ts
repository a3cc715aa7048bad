/** Hands a request to the module of formats. Each gets a new worker, so its memory is given back. */

import type { FilesHost } from "../work/file-manager.ts";
import type { Answer, Drawn, Request } from "./protocol.ts";
import { draw } from "./svg.ts";
import type run from "./worker.ts";

const SCRIPT = "formats-worker.js";

export async function runJob(
  host: FilesHost,
  request: Request,
  signal: AbortSignal,
): Promise<Answer> {
  // Only the larger module reads glTF, so the smaller need not be downloaded to find that out.
  const hasGltf = "kind" in request && request.files.some(({ path }) => /\.gl(tf|b)$/i.test(path));
  let name = hasGltf ? "codecs" : "formats";
  const drawn: Drawn[] = [];
  for (;;) {
    const answer = await runOnce(host, [await host.compile(name), request, drawn], signal);
    if (answer.needsCodecs) name = "codecs";
    else if (answer.draw) drawn.push(...(await Promise.all(answer.draw.map(draw))));
    else return { ...answer, notes: [...(answer.notes ?? []), ...drawn.flatMap((it) => it.notes)] };
  }
}

async function runOnce(
  host: FilesHost,
  job: Parameters<typeof run>,
  signal: AbortSignal,
): Promise<Answer> {
  const worker = await host.startWorker(SCRIPT).catch(() => undefined);
  const answer = await new Promise<Answer | undefined>((resolve) => {
    if (!worker || signal.aborted) return resolve(undefined);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(undefined);
    signal.addEventListener("abort", () => resolve(undefined));
    const [, request] = job;
    const files = "kind" in request ? request.files : [];
    worker.postMessage(job, { transfer: files.flatMap(({ bytes }) => bytes?.buffer ?? []) });
    for (const file of files) file.bytes = undefined;
  })
    .catch(() => undefined)
    .finally(() => worker?.terminate());
  signal.throwIfAborted();
  if (answer) return answer;
  // A content security policy may forbid workers.
  const script = (await host.loadScript(SCRIPT)) as { default: typeof run };
  return script.default(...job).finally(() => signal.throwIfAborted());
}
