import { STILL, expect, setHidden, test } from "./game.js";

/** Keeps the page's audio context, the tones of its effects and the loops of its music. */
function listen() {
  Object.assign(window, { tones: [], loops: [] });
  window.AudioContext = class extends AudioContext {
    constructor() {
      window.audio = super();
    }
  };
  const { start } = AudioScheduledSourceNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    if (this.context === window.audio) window.tones.push(Math.round(this.frequency.value));
    start.call(this, when);
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    constructor(context, options) {
      super(context, options);
      const peak = options.buffer
        .getChannelData(0)
        .reduce((most, sample) => Math.max(most, Math.abs(sample)));
      window.loops.push({
        seconds: Math.round(options.buffer.duration),
        isAudible: peak > 0.1,
        clips: peak > 1,
      });
    }
  };
}

test.beforeEach(({ page }) => page.addInitScript(listen));

const expectAudio = (page, state) =>
  expect.poll(() => page.evaluate(() => window.audio?.state)).toBe(state);

test("sound starts on a gesture in play, and stops on pause, mute and hiding", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click("Options", "Modern");
  await expectAudio(page, undefined);
  await game.start(STILL);
  const steps = [
    ["x", "running"],
    ["Escape", "suspended"],
    ["Enter", "running"],
    ["m", "suspended"],
    ["m", "running"],
  ];
  for (const [key, state] of steps) {
    await game.press(key);
    await expectAudio(page, state);
  }
  await game.lose();
  await setHidden(page, true);
  await expectAudio(page, "suspended");
});

test("sound comes back after an interruption", async ({ game, page }) => {
  await game.open();
  await game.press("Enter");
  await expectAudio(page, "running");
  await page.evaluate(() => window.audio.suspend());
  await expectAudio(page, "running");
});

test("each move and clear has its own sound, and a combo rises", async ({ game, page }) => {
  await game.open();
  await game.start(STILL);
  const heard = [];
  for (const key of ["ArrowRight", "x", "c"]) heard.push(await hear(key));
  await game.start({ queue: "III", board: ["X..."], custom: { ...STILL.custom, width: 4 } });
  for (const key of ["Space", "Space"]) heard.push(await hear(key));
  expect(new Set(heard.map(String)).size).toBe(5);
  expect(heard[4].at(-1)).toBeGreaterThan(heard[3].at(-1));

  async function hear(key) {
    await game.press(key);
    await expect.poll(() => page.evaluate(() => window.tones.length)).toBeGreaterThan(0);
    return page.evaluate(() => window.tones.splice(0));
  }
});

test("play and the menu each have their own music", async ({ game, page }) => {
  await game.open();
  await game.press("Enter");
  const loops = () => page.evaluate(() => window.loops);
  await expect.poll(loops).toHaveLength(1);
  await game.lose();
  await expect
    .poll(loops)
    .toEqual([30, 27].map((seconds) => ({ seconds, isAudible: true, clips: false })));
});

test("sounds do not gather while the audio is suspended", async ({ game, page }) => {
  await game.open();
  await game.start(STILL);
  await game.press("x");
  await expectAudio(page, "running");
  await page.evaluate(async () => {
    window.audio.resume = async () => {};
    await window.audio.suspend();
    window.tones.length = 0;
  });
  await game.press("ArrowLeft x Space");
  expect(await page.evaluate(() => window.tones)).toEqual([]);
});
