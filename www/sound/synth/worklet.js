// Runs the mixer on the browser's audio thread, where it costs the game no frame.

/* global AudioWorkletProcessor, registerProcessor, sampleRate */

import { Mixer } from "./mixer.js";

registerProcessor(
  "fourfall",
  class extends AudioWorkletProcessor {
    #mixer = new Mixer(sampleRate);

    constructor() {
      super();
      this.port.onmessage = ({ data }) => this.#mixer.obey(data);
    }

    /** @type {(inputs: Float32Array[][], outputs: Float32Array[][]) => boolean} */
    process(_, [[left, right]]) {
      this.#mixer.play(left, right);
      return true;
    }
  },
);
