/** `framelab.js`. A page may include it twice. */

import { FrameLab } from "./element/frame-lab.ts";

if (!customElements.get("frame-lab")) customElements.define("frame-lab", FrameLab);
