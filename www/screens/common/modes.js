// The modes that a form offers.

import { catalog } from "../../core/engine.js";

/** A stage, a drill and an imported game each come with a setup of their own. */
const SET_UP_ELSEWHERE = ["journey", "drill", "imported"];

export const choosableModes = (hasDaily = false) =>
  catalog.menu
    .filter(({ name, isDaily }) => !SET_UP_ELSEWHERE.includes(name) && (hasDaily || !isDaily))
    .map(({ name }) => name);
