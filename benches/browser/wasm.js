// The engine's own speed, as wasm in Chromium.

import { readFileSync } from "node:fs";

async function inPage(newGame, work, input) {
  const game = await newGame();
  // The game's own page would still be loading its scenes, on the same cores.
  game.host.pages["blank.html"] = `<link rel="icon" href="icon.svg">`;
  await game.page.goto(`${game.host.url}blank.html`);
  // So would a browser that has only just started.
  await game.page.waitForTimeout(2000);
  await game.page.evaluate(async () => {
    const { default: init, ...engine } = await import("./pkg/fourfall.js");
    await init();
    const timed = (work) => {
      const start = performance.now();
      work();
      return performance.now() - start;
    };
    Object.assign(window, { ...engine, timed });
  });
  console.log(await game.page.evaluate(work, input));
  await game.page.close();
}

export const replays = (newGame) =>
  inPage(newGame, () => {
    const { Tetris, timed } = window;
    const actions = [10, 11, 3, 4, 12, 13, 7, 5, 4];
    const report = (hours) => {
      // Two pieces and seven presses a second.
      const played = new Tetris({ mode: "zen", seed: 1 });
      for (let input = 0; input < hours * 3600 * 9; input++) {
        played.advance(111);
        played.step(actions[input % 9]);
      }
      const text = played.replay();
      let opened;
      const open = timed(() => {
        opened = Tetris.fromReplay(text);
      });
      const seeks = Array.from({ length: 200 }, (_, n) =>
        timed(() => opened.seek(((n * 7919) % 3596) * 1000 * hours)),
      );
      return `A ${hours}-hour replay of ${text.length} characters: opens in ${open.toFixed(0)} ms; slowest of 200 seeks ${Math.max(...seeks).toFixed(1)} ms`;
    };
    return [1, 10].map(report).join("\n");
  });

export const thinking = (newGame) =>
  inPage(newGame, () => {
    const { Tetris, timed } = window;
    const tetris = new Tetris({ seed: 1 });
    const pieces = Array.from({ length: 300 }, () =>
      timed(() => tetris.suggest().forEach((action) => tetris.step(action))),
    );
    const slowestFrame = (setup, prepare) => {
      const game = new Tetris({ seed: 1, ...setup });
      game.autoplay(5);
      prepare?.(game);
      const frames = Array.from({ length: 3000 }, () => timed(() => game.advance(17)));
      return `${setup.rules} ${Math.max(...frames).toFixed(1)} ms`;
    };
    const frames = [
      slowestFrame({ rules: "modern" }),
      slowestFrame({ rules: "league" }, (game) => game.setBotPace(6)),
      slowestFrame({ rules: "classic", level: 18 }, (game) => game.setTapRate(12)),
      slowestFrame({ rules: "master", level: 500 }),
    ];
    const mean = pieces.reduce((sum, ms) => sum + ms) / pieces.length;
    return (
      `suggest(): mean ${mean.toFixed(1)} ms, slowest of 300 ${Math.max(...pieces).toFixed(1)} ms, the first ${pieces[0].toFixed(1)} ms\n` +
      `A level 5 bot, slowest of 3,000 frames: ${frames.join(", ")}`
    );
  });

export const programs = (newGame) =>
  inPage(newGame, () => {
    const { Action, Tetris, timed } = window;
    const tetris = new Tetris({ seed: 1 });
    const byClones = (game) =>
      game.placements().map(({ actions }) => {
        const copy = game.clone();
        actions.forEach((action) => copy.step(action));
        const { board } = copy.state();
        copy.free();
        return board;
      });
    let slow = 0;
    let fast = 0;
    let count = 0;
    for (let piece = 0; piece < 200; piece++) {
      const swapped = tetris.clone();
      swapped.step(Action.Hold);
      slow += timed(() => [tetris, swapped].map(byClones));
      // One call is shorter than the clock's step.
      fast += timed(() => Array.from({ length: 50 }, () => tetris.moves())) / 50;
      count += tetris.moves().count;
      tetris.suggest().forEach((action) => tetris.step(action));
    }
    return `moves(): ${(count / fast / 1000).toFixed(1)} million boards a second, ${(slow / fast).toFixed(0)} × placements(), clone() and state()`;
  });

export const solving = (newGame) =>
  inPage(
    newGame,
    (cases) => {
      const { Tetris, generatePuzzle, perfectClear, perfectClearOdds, timed } = window;
      const ranked = (times) => times.toSorted((a, b) => b - a).map((ms) => ms.toFixed(1));
      const clears = ranked(
        cases.map(({ board, lines, queue }) => timed(() => perfectClear({ board, lines, queue }))),
      );
      const board = [".......XXX", "........XX", "XX....XXXX", "XX.....XXX"];
      const odds = timed(() => perfectClearOdds({ board, lines: 4, pattern: "*p7" }));
      const kinds = ["spin", "dig", "perfect-clear"];
      const puzzles = ranked(
        Array.from({ length: 240 }, (_, n) =>
          timed(() => generatePuzzle(kinds[n % 3], 1 + (n % 8), n)),
        ),
      );
      // A player who often differs from the bot costs the most to review.
      const reviews = ["zen", "sprint"].map((mode) => {
        const tetris = new Tetris({ mode, seed: 1, ...(mode === "sprint" && { goal: 100 }) });
        tetris.autoplay(1);
        while (tetris.state().pieces < 100 && tetris.state().status === "playing")
          tetris.advance(500);
        return `${mode}, ${tetris.state().pieces} pieces, ${timed(() => tetris.review()).toFixed(0)} ms`;
      });
      return [
        `perfectClear(), ${cases.length} cases: 99th percentile ${clears[3]} ms, slowest ${clears[0]} ms`,
        `perfectClearOdds() for *p7: ${odds.toFixed(0)} ms`,
        `generatePuzzle(), 240 of all kinds and levels: median ${puzzles[120]} ms, slowest ${puzzles[0]} ms`,
        `review() of a level 1 bot's game: ${reviews.join("; ")}`,
      ].join("\n");
    },
    readFileSync("tests/data/pc-cases.jsonl", "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );

export const coaching = (newGame) =>
  inPage(
    newGame,
    (text) => {
      const { Tetris, importReplay, timed } = window;
      const file = JSON.parse(text);
      // The same rounds again and again. Each player wins in turn, so that nobody has 50 wins.
      const [first, second] = file.replay.rounds;
      while (JSON.stringify(file).length < 2e6) file.replay.rounds.push(first, second);
      const large = JSON.stringify(file);
      const opening = timed(() => Tetris.fromReplay(importReplay(large)));
      // A weak player under pressure makes the grave mistakes, which cost the most to grade.
      const garbage = { rows: 1, everyMs: 9000 };
      const games = [1, 2, 3, 4, 5, 6].map((seed) => {
        const tetris = new Tetris({ rules: "league", mode: "zen", seed, garbage });
        tetris.autoplay(1);
        tetris.setBotPace(1.5);
        while (tetris.state().pieces < 300) tetris.advance(100);
        return timed(() => tetris.grades());
      });
      return (
        `importReplay() and opening, ${(large.length / 1e6).toFixed(1)} MB: ${opening.toFixed(0)} ms\n` +
        `grades() of 300 pieces by a level 1 bot, slowest of 6 games: ${Math.max(...games).toFixed(0)} ms`
      );
    },
    readFileSync("tests/data/tetrio/league.ttrm", "utf8"),
  );
