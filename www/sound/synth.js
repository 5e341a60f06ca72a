// One voice, from which every effect and all of the music is made.

/**
 * @typedef {object} Tone
 * @property {number} pitch A MIDI note number.
 * @property {number} length In seconds.
 * @property {number} volume
 * @property {OscillatorType} [wave]
 * @property {number} [slide] Semitones that the pitch moves by.
 * @property {number} [delay] In seconds.
 */

const ATTACK = 0.004;

/** @param {number} pitch */
const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** Prepares each wave ahead of play, because its first use takes milliseconds to build tables. @param {BaseAudioContext} context */
export function prepareWaves(context) {
  for (const type of /** @type {const} */ (["sine", "triangle", "square"]))
    new OscillatorNode(context, { type });
}

/** Resolves when that much of the audio's own time has passed. @type {(output: AudioNode, seconds: number) => Promise<unknown>} */
export function rest(output, seconds) {
  const silence = new ConstantSourceNode(output.context, { offset: 0 });
  silence.connect(output);
  silence.start();
  silence.stop(output.context.currentTime + seconds);
  return new Promise((resolve) => {
    silence.onended = resolve;
  });
}

/**
 * @param {AudioNode} output
 * @param {Tone} tone
 */
export function playTone(
  output,
  { pitch, length, volume, wave = "triangle", slide = 0, delay = 0 },
) {
  const { context } = output;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz(pitch) });
  const envelope = new GainNode(context, { gain: 0 });
  if (slide) {
    oscillator.frequency
      .setValueAtTime(hertz(pitch), start)
      .exponentialRampToValueAtTime(hertz(pitch + slide), start + length);
  }
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(volume / 200, start + length);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(start + length);
}
