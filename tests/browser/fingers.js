// Touch, as a phone sends it.

/** Real touch events, each `ms` after the last by its own timestamp. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type, points = [], ms = 10) => {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    timestamp += ms / 1000;
    return session.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints,
      timestamp,
    });
  };
  touch.swipe = async ([x, y], [across, down], ms) => {
    await touch("Start", [[x, y]]);
    for (let step = 1; step <= 8; step++)
      await touch("Move", [[x + (across * step) / 8, y + (down * step) / 8]], ms / 8);
    await touch("End");
  };
  return touch;
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
