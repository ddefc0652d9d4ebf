/** Synthesised sounds. One that cannot play now is dropped, never kept for later. */

import { settings } from "../store/settings.js";

/**
 * A plucked note, or with `noise` the brush of a card on felt.
 * @typedef {{pitch: number, to?: number, at?: number, length: number, gain: number, noise?: boolean}} Voice
 */

const PENTATONIC = [0, 2, 4, 7, 9];
/** The nth note of a pentatonic scale from middle C, in hertz: any run of them sounds well. @param {number} n */
const note = (n) => 261.63 * 2 ** (Math.floor(n / 5) + PENTATONIC[n % 5] / 12);

/** Each is given the number of cards home. @type {Record<string, (home: number) => Voice[]>} */
const SOUNDS = {
  draw: () =>
    [0, 0.045].map((at) => ({ noise: true, pitch: 2600, to: 4200, at, length: 0.07, gain: 0.35 })),
  turn: () =>
    [0, 1, 2, 3, 4, 5].map((i) => ({
      noise: true,
      pitch: 3400 - 300 * i,
      at: i * 0.035,
      length: 0.05,
      gain: 0.3,
    })),
  place: () => [
    { noise: true, pitch: 1500, to: 700, length: 0.08, gain: 0.5 },
    { pitch: 190, to: 120, length: 0.09, gain: 0.35 },
  ],
  home: (home) => [
    { noise: true, pitch: 1800, length: 0.05, gain: 0.25 },
    { pitch: note(4 + Math.floor(home / 6)), length: 0.45, gain: 0.2 },
    { pitch: note(9 + Math.floor(home / 6)), at: 0.02, length: 0.3, gain: 0.06 },
  ],
  refused: () => [0, 0.1].map((at) => ({ pitch: 196 - 300 * at, at, length: 0.12, gain: 0.25 })),
  undo: () => [
    { pitch: 520, to: 330, length: 0.13, gain: 0.14 },
    { noise: true, pitch: 3000, to: 1200, length: 0.1, gain: 0.2 },
  ],
  won: () =>
    [5, 7, 8, 10, 8, 10, 12, 15].map((n, i) => ({
      pitch: note(n),
      at: i * 0.11,
      length: i < 7 ? 0.5 : 1.4,
      gain: 0.17,
    })),
};

/** @type {AudioContext | null} */
let context = null;
/** @type {AudioBuffer | null} */
let hiss = null;

/** Browsers allow audio only from a gesture, so call this in one. */
export function unlockSound() {
  if (!settings.values.sound || !("AudioContext" in window)) return;
  // "ambient" mixes with the player's music and obeys the silent switch.
  if (!context && "audioSession" in navigator)
    /** @type {any} */ (navigator.audioSession).type = "ambient";
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** @param {AudioContext} audio */
function makeHiss(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 5, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

/**
 * @param {AudioContext} audio
 * @param {Voice} voice
 */
function sound(audio, { pitch, to = pitch, at = 0, length, gain, noise }) {
  const [start, end] = [audio.currentTime + at, audio.currentTime + at + length];
  const tuned = noise
    ? new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 })
    : new OscillatorNode(audio, { type: "triangle" });
  const source =
    tuned instanceof OscillatorNode
      ? tuned
      : new AudioBufferSourceNode(audio, { buffer: (hiss ??= makeHiss(audio)) });
  const envelope = new GainNode(audio, { gain: 0 });
  tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * settings.values.volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  if (source !== tuned) source.connect(tuned);
  tuned.connect(envelope).connect(audio.destination);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

/**
 * @param {string} name
 * @param {number} [home]
 */
export function playSound(name, home = 0) {
  if (context?.state !== "running" || !settings.values.sound || !settings.values.volume) return;
  for (const voice of SOUNDS[name]?.(home) ?? []) sound(context, voice);
}
