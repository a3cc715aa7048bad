/** Sound effects, synthesised with Web Audio. A request is an effect's name; there is no reply. */

import type { Service } from "../engine/services.ts";

/** One sound that slides in pitch as it fades. Noise slides its filter's cut-off instead. */
interface Voice {
  wave: "sine" | "square" | "triangle" | "sawtooth" | "noise";
  hertz: [from: number, to: number];
  seconds: number;
  volume: number;
  delay?: number;
}

/** Notes in turn, in semitones from the A at 440 Hz. The last one rings on. */
function tune(wave: Voice["wave"], beat: number, volume: number, semitones: number[]): Voice[] {
  return semitones.map((semitone, index) => {
    const pitch = 440 * 2 ** (semitone / 12);
    const seconds = beat * (index === semitones.length - 1 ? 4 : 1.6);
    return { wave, hertz: [pitch, pitch], seconds, volume, delay: index * beat };
  });
}

const EFFECTS: Record<string, Voice[]> = {
  blip: tune("square", 0.03, 0.06, [7]),
  pickup: tune("square", 0.07, 0.06, [14, 19]),
  fanfare: tune("triangle", 0.11, 0.25, [3, 7, 10, 15]),
  defeat: tune("triangle", 0.22, 0.3, [-5, -6, -7, -12]),
  hurt: [{ wave: "sawtooth", hertz: [330, 70], seconds: 0.3, volume: 0.14 }],
  splash: [{ wave: "noise", hertz: [3000, 500], seconds: 0.25, volume: 0.2 }],
  launch: [{ wave: "sine", hertz: [300, 900], seconds: 0.35, volume: 0.14 }],
  explosion: [
    { wave: "noise", hertz: [1400, 80], seconds: 0.7, volume: 0.45 },
    { wave: "sine", hertz: [120, 35], seconds: 0.45, volume: 0.35 },
  ],
};

function whiteNoise(context: AudioContext): AudioBuffer {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer
    .getChannelData(0)
    .set(Float32Array.from(buffer.getChannelData(0), () => 2 * Math.random() - 1));
  return buffer;
}

function play(context: AudioContext, noise: AudioBuffer, voice: Voice): void {
  const start = context.currentTime + (voice.delay ?? 0);
  const end = start + voice.seconds;
  const source =
    voice.wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise })
      : new OscillatorNode(context, { type: voice.wave });
  const pitched =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
  const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(voice.hertz[0], start);
  frequency.exponentialRampToValueAtTime(voice.hertz[1], end);

  // Starting at full volume would click.
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

const sound: Service = ({ signal }) => {
  if (signal.aborted) return () => undefined;
  const context = new AudioContext();
  const noise = whiteNoise(context);
  signal.addEventListener("abort", () => context.close());
  // Safari lets sound start only from inside one of the reader's own events.
  for (const type of ["pointerup", "keydown"])
    document.addEventListener(type, () => context.resume(), { capture: true, signal });

  return (name) => {
    const voices = EFFECTS[name];
    if (!voices) throw new Error(`no sound "${name}"`);
    // Until the reader has touched the page, effects would queue up and then all sound at once.
    if (context.state === "running" || navigator.userActivation?.isActive)
      for (const voice of voices) play(context, noise, voice);
    return undefined;
  };
};

export default sound;
