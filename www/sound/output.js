// Connects the mixer to the speakers.

/** @import { Order } from "./synth/mixer.js" */

/** Samples in each call of a mixer that runs on the page's own thread. */
const PAGE_BUFFER = 1024;

/**
 * Resolves to the function that gives the mixer its orders.
 * @param {AudioContext} context
 * @returns {Promise<(order: Order) => void>}
 */
export async function connectMixer(context) {
  if (!isSecureContext) return connectOnPage(context);
  await context.audioWorklet.addModule(
    /* webpackChunkName: "worklet" */ new URL("./synth/worklet.js", import.meta.url),
  );
  const options = { numberOfInputs: 0, outputChannelCount: [2] };
  const node = new AudioWorkletNode(context, "fourfall", options);
  node.connect(context.destination);
  return (order) => node.port.postMessage(order);
}

/** A page that is served over plain http may have no worklet. @type {typeof connectMixer} */
async function connectOnPage(context) {
  const { Mixer } = await import(/* webpackChunkName: "mixer" */ "./synth/mixer.js");
  const mixer = new Mixer(context.sampleRate);
  const node = context.createScriptProcessor(PAGE_BUFFER, 0, 2);
  node.onaudioprocess = ({ outputBuffer }) =>
    mixer.play(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
  node.connect(context.destination);
  return (order) => mixer.obey(order);
}
