// A page's main-thread tasks, one by one. TaskDuration is only their running total.

/**
 * Runs `work`, which calls `round(play)` for each stretch that counts.
 * Returns each stretch's tasks, as their milliseconds by the clock and on the processor, and whether
 * they made a frame.
 */
export async function traceTasks(page, work) {
  const session = await page.context().newCDPSession(page);
  const mark = (name) =>
    page.evaluate((name) => {
      performance.mark(name);
    }, name);
  const events = [];
  session.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await session.send("Tracing.start", {
    traceConfig: { includedCategories: ["toplevel", "blink.user_timing"] },
  });
  await work(async (play) => {
    await mark("begin");
    await play();
    await mark("end");
  });
  const ended = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
  await Promise.all([session.send("Tracing.end"), ended]);

  const { pid, tid } = events.find(({ name }) => name === "begin");
  const onMain = events.filter((event) => event.pid === pid && event.tid === tid);
  const rounds = [];
  let tasks;
  for (const { name, dur, tdur = 0, args } of onMain.sort((a, b) => a.ts - b.ts)) {
    if (name === "begin") rounds.push((tasks = []));
    if (name === "end") tasks = undefined;
    if (name === "ThreadControllerImpl::RunTask" && dur)
      tasks?.push({
        ms: dur / 1000,
        cpuMs: tdur / 1000,
        isFrame: args.src_func === "ScheduledActionSendBeginMainFrame",
      });
  }
  return rounds;
}
