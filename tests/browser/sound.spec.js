import { STILL, expect, setHidden, test } from "./game.js";

/** Keeps the page's audio context and the mixer's orders, and taps what goes to the speakers. */
function listen() {
  Object.assign(window, { cues: [] });
  window.AudioContext = class extends AudioContext {
    constructor() {
      window.audio = super();
    }
  };
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (order, ...rest) {
    window.cues.push(...(order?.cues ?? []).map(({ type }) => type));
    window.programme = order?.programme ?? window.programme;
    postMessage.call(this, order, ...rest);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    window.tap = connect.call(this, new AnalyserNode(this.context));
    return connect.call(this, target);
  };
}

function peak() {
  const samples = new Float32Array(2048);
  window.tap?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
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

const expectProgramme = (page, part) =>
  expect.poll(() => page.evaluate(() => window.programme)).toMatchObject(part);

for (const isSecure of [true, false]) {
  test(`music reaches the speakers on a page that is ${isSecure ? "" : "not "}secure`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(
      `window.isSecureContext !== ${isSecure} && Object.defineProperty(window, "isSecureContext", { value: false })`,
    );
    await game.open();
    await game.press("Enter");
    await expect.poll(() => page.evaluate(peak)).toBeGreaterThan(0.01);
  });
}

test("the mixer hears of each move, and of garbage and danger", async ({ game, page }) => {
  await game.open();
  await game.start({ ...STILL, garbage: { rows: 15, everyMs: 3000 } });
  await expectProgramme(page, { isInDanger: false });
  await game.press("ArrowRight x c");
  await expect.poll(async () => (await game.state()).incoming).toBeGreaterThan(0);
  await game.press("Space");
  expect(await page.evaluate(() => window.cues)).toEqual(
    expect.arrayContaining([
      "move",
      "rotate",
      "hold",
      "hard-drop",
      "lock",
      "garbage-risen",
      "danger",
    ]),
  );
  await expectProgramme(page, { isInDanger: true });
});

test("the music follows the scene, the rules and the level, and rests between games", async ({
  game,
  page,
}) => {
  await game.open();
  for (const [options, piece, energy] of [
    [{}, "shore", 0],
    [{ level: 6 }, "falls", 2],
    [{ mode: "zen" }, "zen", 0],
    [{ rules: "classic" }, "classic", 0],
    [{ mode: "dig" }, "canyon", 0],
  ]) {
    await game.start(options);
    await expectProgramme(page, { piece, energy });
  }
  await game.lose();
  await expectProgramme(page, { piece: "canyon", energy: -1 });
});

test("sounds do not gather while the audio is suspended", async ({ game, page }) => {
  await game.open();
  await game.start(STILL);
  await expectProgramme(page, { piece: "shore" });
  await page.evaluate(async () => {
    window.audio.resume = async () => {};
    await window.audio.suspend();
    window.cues.length = 0;
  });
  await game.press("ArrowLeft x Space");
  expect(await page.evaluate(() => window.cues)).toEqual([]);
});
