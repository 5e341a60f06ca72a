// The parts that a first game does not need.

export const loadPanels = () => import(/* webpackChunkName: "panels" */ "./panels/index.js");

export async function loadBot() {
  const bot = await import(/* webpackChunkName: "bot" */ "./bot/index.js");
  await bot.init();
  return bot;
}
