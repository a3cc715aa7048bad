import type { Session } from "./session.ts";

export const LONGEST_SIDE = 4096;

/** The current frame with no multisampling, and at the canvas's size by default. */
export function capture(session: Session, width?: number, height?: number): Promise<ImageData> {
  return session.drawn((player) => {
    const { size } = session.painter;
    const aspect = size.width / size.height;
    const side = (length: number) => Math.min(LONGEST_SIDE, Math.max(1, Math.round(length)));
    const across = width ?? side((height ?? size.height) * aspect);
    const down = height ?? side(across / aspect);
    return new ImageData(new Uint8ClampedArray(player.capture(across, down)), across, down);
  });
}
