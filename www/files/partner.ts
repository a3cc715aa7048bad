/** A lesson may show a model within a panorama. A new one of either then keeps the other. */

import type { GivenFile, OpenFile } from "../types.ts";
import type { Attempt } from "../work/file-manager.ts";

const isPanorama = ({ path }: GivenFile) => /\.hdr$/i.test(path);
const isModel = ({ path }: GivenFile) => /\.(gltf|glb|obj)$/i.test(path);

export function withPartner(attempt: Attempt, open: OpenFile | undefined): Attempt {
  const { files, chosen } = attempt;
  if (open?.kind !== "lit_model" || open.src) return attempt;
  if (files.every(isPanorama)) {
    const model = open.given.filter((file) => !isPanorama(file));
    return { files: [...files, ...model], chosen: chosen ?? files[0]?.path };
  }
  const bringsModelAlone = files.some(isModel) && !files.some(isPanorama);
  return bringsModelAlone
    ? { files: [...files, ...open.given.filter(isPanorama)], chosen }
    : attempt;
}
