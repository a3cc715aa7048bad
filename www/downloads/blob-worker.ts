/** Starts a worker from a script's text, for one that has no address on the page's own origin. */
export function workerFrom(script: Blob, type: WorkerType): Worker {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  // Nothing tells when the worker has fetched it.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return new Worker(url, { type });
}
