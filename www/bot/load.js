// A first game does not need the bot, so it loads on demand.

export async function loadBot() {
  const bot = await import(/* webpackChunkName: "bot" */ "./index.js");
  await bot.init();
  return bot;
}
