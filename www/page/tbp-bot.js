// Our bot as a worker that speaks the Tetris Bot Protocol. It needs pkg/ beside it.
// It is a classic script, since that is how front ends start a bot.

{
  /** @typedef {import("../../pkg/fourfall.js").ProtocolBot} ProtocolBot */

  const SLICE_MS = 4;

  /** @type {Promise<ProtocolBot>} */
  const loading = import(new URL("pkg/fourfall.js", location.href).href).then(async (engine) => {
    await engine.default();
    const name = "Fourfall";
    const version = engine.version();
    postMessage({ type: "info", name, version, author: name, features: [] });
    return new engine.ProtocolBot();
  });
  let timer = 0;

  /** The bot thinks in slices, so that a message never waits long. @param {ProtocolBot} bot */
  const think = (bot) => {
    for (const since = performance.now(); bot.think();)
      if (performance.now() - since > SLICE_MS) {
        timer = self.setTimeout(think, 0, bot);
        return;
      }
  };

  /** @param {unknown[]} cells */
  const rowOf = (cells) => cells.map((cell) => (cell ? "X" : ".")).join("");

  /** @type {(bot: ProtocolBot, message: MessageEvent["data"]) => void} */
  const obey = (bot, { type, board, queue, hold, combo, back_to_back, move, piece }) => {
    if (type === "start") {
      const position = { board: board.map(rowOf).reverse(), queue: queue.join("") };
      bot.start({ ...position, hold: hold ?? undefined }, combo, back_to_back);
    } else if (type === "play") {
      const { type, orientation, x, y } = move.location;
      bot.play({ location: { type, orientation, x, y }, spin: move.spin });
    } else if (type === "rules") postMessage({ type: "ready" });
    else if (type === "new_piece") bot.newPiece(piece);
    else if (type === "suggest")
      postMessage({ type: "suggestion", moves: [bot.suggest()].filter(Boolean) });
    else if (type === "stop") bot.stop();
    else if (type === "quit") close();
    clearTimeout(timer);
    timer = self.setTimeout(think, 0, bot);
  };

  // A failure must reach the front end as the worker's error, which a rejected promise does not.
  onmessage = ({ data }) => loading.then((bot) => obey(bot, data)).catch(reportError);
  loading.catch(reportError);
}
