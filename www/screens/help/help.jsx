// How to play: the controls of the device in use, the rules in force, and the ideas of the game.

import { catalog } from "../../core/engine.js";
import { NAME_OF } from "../../input/names.js";
import { Art } from "../../ui/art.jsx";
import { Facts } from "../../ui/forms.jsx";
import css from "./help.css";
import { panel } from "../common/panel.jsx";
import { ModePicture, tintOf } from "../common/pictures.jsx";

/** @import { CSSProperties, ComponentChild, ComponentChildren } from "preact" */
/** @import { Custom, RuleSet } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Control } from "../../input/bindings.js" */
/** @import { Device } from "../../input/devices.js" */
/** @import { Values } from "../../store/settings.js" */

/** @typedef {{ t: Words, settings: Values, device: Device, controls: Control[], ruleSet: RuleSet, rules: Custom }} Data */

const PICTURES = {
  aim: "..ttt. ...t.. ...... JJ...L JSS.LL",
  ghost: "..oo.. ..oo.. ...... ..**.L JJ**LL",
  hold: "iiii.. ...... ....L. ..LLL. .IIIIJ",
  fourLines: ".....i JJLLSi JOOLSi JOOLZi TTTZZ.",
  spins: "XX.... XtttXX XXtXXX",
  chains: "..ss.. .ss... J...OO JJ.LOO",
  allSpins: "...... XXXssX XXssXX",
  surge: ".....i JJLLSi XXXXXi XXXXXi",
  grades: "..zz.. ...zzL OO.LLL OOIIII",
  garbage: "..T... ZTTTOO XX.XXX XX.XXX",
};

/**
 * @param {Data} data
 * @param {{ back(): unknown }} actions
 */
export function helpScreen(data, { back }) {
  const { t, settings, rules, ruleSet } = data;
  const applies = {
    aim: true,
    ghost: rules.ghost && settings.ghost,
    hold: rules.hold,
    fourLines: rules.scoring !== "lines",
    spins: rules.spins !== "none",
    allSpins: rules.spins === "all",
    surge: rules.attack === "league",
    grades: rules.scoring === "master",
    chains: rules.scoring === "modern",
    garbage: true,
  };
  const ideas = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES))
    .filter((idea) => applies[idea])
    .map((idea) => note(<Art text={PICTURES[idea]} />, t(`help.${idea}.name`), t(`help.${idea}`)));
  const modes = catalog.menu.map(({ name }) =>
    note(<ModePicture card={name} />, t(`mode.${name}`), t(`help.mode.${name}`), tintOf(name)),
  );
  const rulesTitle = t("help.rules", { rules: t(`rules.${ruleSet}`) });
  return panel(t, "help", back, {
    css,
    content: (
      <>
        {section(
          t("help.controls"),
          <div class="card">
            <Facts entries={controlsOf(data)} />
          </div>,
        )}
        {section(t("help.ideas"), ideas)}
        {section(
          rulesTitle,
          <div class="card">
            <Facts entries={rulesOf(data)} />
          </div>,
        )}
        {section(t("help.modes"), modes)}
      </>
    ),
  });
}

/** Each section can take the focus, so that the keys and a gamepad can scroll to it. @type {(title: string, content: ComponentChildren) => ComponentChild} */
const section = (title, content) => (
  <div class="topic" tabIndex={0} role="group" aria-label={title}>
    <h2>{title}</h2>
    {content}
  </div>
);

/** @type {(picture: ComponentChild, name: string, words: string, style?: CSSProperties) => ComponentChild} */
const note = (picture, name, words, style) => (
  <div class="card idea" style={style}>
    {picture}
    <h3>{name}</h3>
    <p>{words}</p>
  </div>
);

/** @type {(data: Data) => [string, string][]} */
function controlsOf({ t, settings, device, controls }) {
  if (device !== "touch") {
    const namesOf = (/** @type {Control} */ control) =>
      settings[device][control].map((code) => NAME_OF[device](t, code)).join(", ");
    return controls.filter(namesOf).map((control) => [t(`control.${control}`), namesOf(control)]);
  }
  return controls.flatMap((control) => {
    const key = `help.${settings.touch}.${control}`;
    return t.has(key) ? [[t(`control.${control}`), t(key)]] : [];
  });
}

/** @type {(data: Data) => [string, string][]} */
function rulesOf({ t, rules }) {
  const { width, height, gravity } = rules;
  const chosen = /** @type {const} */ (["rotation", "randomizer", "scoring", "spins", "attack"]);
  /** @type {(key: "hold" | "rotate180") => [string, string]} */
  const flag = (key) => [t(`custom.${key}`), t(rules[key] ? "value.on" : "value.off")];
  return [
    [t("help.well"), `${width} × ${height}`],
    [t("custom.previews"), t.number(rules.previews)],
    ...chosen.map(
      (key) => /** @type {[string, string]} */ ([t(`custom.${key}`), t(`value.${rules[key]}`)]),
    ),
    typeof gravity === "number"
      ? [t("custom.msPerRow"), t.number(gravity)]
      : [t("custom.gravity"), t(`value.${gravity}`)],
    [t("custom.lockDelay"), t.number(rules.lockDelay)],
    flag("hold"),
    flag("rotate180"),
  ];
}
