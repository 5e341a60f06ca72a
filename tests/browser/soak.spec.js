import { expect, test } from "./game.js";

test("1,000 retries and 200 mounts leave memory and listeners flat", async ({ game, page }) => {
  test.setTimeout(300_000);
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...args) => {
      const result = await instantiateStreaming(...args);
      window.memory = result.instance.exports.memory;
      return result;
    };
  });
  await game.embed();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const churn = async (retries, mounts) => {
    await page.evaluate(
      async ([retries, mounts]) => {
        let element = document.querySelector("fourfall-game");
        for (let turn = 0; turn < retries + mounts; turn++) {
          if (turn >= retries)
            element.replaceWith((element = document.createElement("fourfall-game")));
          await element.ready;
          element.start();
          await new Promise((resolve) => setTimeout(resolve));
        }
        element.pause();
      },
      [retries, mounts],
    );
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { metrics } = await session.send("Performance.getMetrics");
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
    return { wasm, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) };
  };
  const before = await churn(100, 20);
  const after = await churn(1000, 200);
  expect([after.wasm, after.JSEventListeners]).toEqual([before.wasm, before.JSEventListeners]);
  // The compiler's own caches grow a little; one leaked element alone takes over 10 KB.
  expect(after.JSHeapUsedSize - before.JSHeapUsedSize).toBeLessThan(600_000);
});
