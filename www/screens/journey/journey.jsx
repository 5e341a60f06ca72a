// The map of one world: a path of eight stages over its scene.

import { Landscape, landscapeCss } from "../../scenery/landscape.jsx";
import { IdlePrimary, Primary, Tool } from "../../ui/widgets.jsx";
import { listed } from "../common/figures.js";
import { goalName } from "../common/goals.js";
import { Stars, starsCss } from "../common/stars.jsx";
import css from "./journey.css";

/** @import { Goal } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { StageOnMap, World } from "../../store/journey.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {{ t: Words, world: World, worlds: number, stars: number, mostStars: number, hasScenes: boolean, begun: (string | undefined)[], goalOf(id: string): Goal }} Data */
/** @typedef {{ play(id: string): unknown, show(world: number): unknown, tell(message: string): unknown, back: Act }} Actions */

/** How far each stage lies to the side of the way, as a percentage, and its colour once it is won. */
const SWERVES = [22, 55, 80, 52, 20, 40, 76, 50];
const INKS = ["s", "i", "o", "l", "t", "z", "j", "o"];

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function journeyScreen(data, actions) {
  const { t, world, worlds, stars, goalOf } = data;
  const { number, scene, stages, starsToGo, next } = world;
  const points = SWERVES.map((swerve, place) => [
    swerve,
    100 - (100 * (place + 0.5)) / SWERVES.length,
  ]);
  const path = (/** @type {string} */ name, /** @type {number[][]} */ corners) => (
    <svg
      class={`trail ${name}`}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={corners.join(" ")} />
    </svg>
  );
  const turn = (/** @type {number} */ step) =>
    actions.show(((number - 1 + step + worlds) % worlds) + 1);
  return {
    name: "journey",
    title: t("mode.journey"),
    back: actions.back,
    leap: turn,
    css: [landscapeCss, starsCss, css],
    head: (
      <>
        {data.hasScenes && <Landscape scene={scene} />}
        <Tool icon="leave" label={t("back")} onClick={actions.back} />
        <div class="title">
          <span class="eyebrow">{t("journey.world", { place: number, count: worlds })}</span>
          <h1>{t(`scene.${scene}`)}</h1>
        </div>
        <b class="total" role="img" aria-label={t("journey.stars", { count: stars })}>
          {t.number(stars)} / {t.number(data.mostStars)}
        </b>
      </>
    ),
    content: (
      <div class="map" key={number}>
        {path("upward", points)}
        {path(
          "across",
          points.map(([swerve, along]) => [100 - along, 100 - swerve]),
        )}
        {stages.map((stage, place) =>
          stageButton(data, { stage, place, isNext: stage === next }, actions),
        )}
      </div>
    ),
    foot: (
      <>
        <Tool icon="left" label={t("journey.worldBefore")} onClick={() => turn(-1)} />
        {next ? (
          <Primary t={t} onClick={() => actions.play(next.id)}>
            {listed(
              t(data.begun.includes(next.id) ? "home.resume" : "home.play", { mode: next.id }),
              goalName(t, goalOf(next.id)),
            )}
          </Primary>
        ) : (
          <IdlePrimary>{t("journey.starsToGo", { count: starsToGo })}</IdlePrimary>
        )}
        <Tool icon="right" label={t("journey.worldAfter")} onClick={() => turn(1)} />
      </>
    ),
  };
}

/** @type {(data: Data, where: { stage: StageOnMap, place: number, isNext: boolean }, actions: Actions) => import("preact").ComponentChild} */
function stageButton({ t, world, goalOf }, { stage, place, isNext }, { play, tell }) {
  const { id, stars, isOpen, isDuel } = stage;
  const name = listed(id, goalName(t, goalOf(id)));
  const refusal = world.starsToGo
    ? t("journey.starsToGo", { count: world.starsToGo })
    : t("journey.winFirst", { stage: world.stages.find((it) => !it.isPassed)?.id });
  const style = {
    "--swerve": SWERVES[place],
    "--place": place,
    "--tile": `var(--theme-${INKS[place]})`,
  };
  return (
    <div
      class={`stop ${isNext ? "next" : ""} ${stars ? "won" : ""} ${isDuel ? "last" : ""}`}
      style={style}
    >
      <button
        title={name}
        aria-label={name}
        aria-disabled={!isOpen}
        onClick={() => (isOpen ? play(id) : tell(refusal))}
      >
        {isDuel ? t("journey.duel") : place + 1}
      </button>
      {stars > 0 && <Stars t={t} count={stars} />}
    </div>
  );
}
