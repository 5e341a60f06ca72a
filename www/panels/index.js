// The screens that a first game does not need. They load on demand.

export { customScreen as custom } from "./custom.js";
export { helpScreen as help } from "./help.js";
export { recordsScreen as records } from "./records.js";
export { settingsScreen as settings } from "./settings.js";
