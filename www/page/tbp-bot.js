// Our bot as a worker that speaks the Tetris Bot Protocol. It needs pkg/ beside it.
// It is a classic script, since that is how front ends start a bot.

{
  /** @typedef {import("../../pkg/fourfall.js").ProtocolBot} ProtocolBot */

  const VERSION = "0.1.0";
  const SLICE_MS = 4;

  /** @type {Promise<typeof import("../../pkg/fourfall.js")>} */
  const loading = import(new URL("pkg/fourfall.js", location.href).href).then(
    async (engine) => (await engine.default(), engine),
  );
  /** @type {ProtocolBot | undefined} */
  let bot;
  let timer = 0;

  /** It thinks in slices, so that a message never waits long. */
  const think = () => {
    clearTimeout(timer);
    for (const since = performance.now(); bot?.think();)
      if (performance.now() - since > SLICE_MS) return void (timer = self.setTimeout(think));
  };

  /** @type {(engine: Awaited<typeof loading>, message: MessageEvent["data"]) => void} */
  const obey = (
    { ProtocolBot },
    { type, board, queue, hold, combo, back_to_back, move, piece },
  ) => {
    if (type === "start" || type === "stop") bot = void bot?.free();
    if (type === "start") {
      const row = (/** @type {unknown[]} */ cells) =>
        cells.map((cell) => (cell ? "X" : ".")).join("");
      const position = {
        board: board.map(row).reverse(),
        queue: queue.join(""),
        hold: hold ?? undefined,
      };
      bot = new ProtocolBot(position, combo, back_to_back);
    } else if (type === "rules") postMessage({ type: "ready" });
    else if (type === "new_piece") bot?.newPiece(piece);
    else if (type === "play") {
      const { type, orientation, x, y } = move.location;
      bot?.play({ location: { type, orientation, x, y }, spin: move.spin });
    } else if (type === "suggest" && bot)
      postMessage({ type: "suggestion", moves: [bot.suggest()].filter(Boolean) });
    else if (type === "quit") close();
    clearTimeout(timer);
    timer = self.setTimeout(think);
  };

  // A failure must reach the front end as the worker's error, which a rejected promise does not.
  onmessage = ({ data }) => loading.then((engine) => obey(engine, data)).catch(reportError);
  const info = {
    type: "info",
    name: "Fourfall",
    version: VERSION,
    author: "Fourfall",
    features: [],
  };
  loading.then(() => postMessage(info), reportError);
}
