// The screens that a first game does not need. They load on demand.

export { customScreen as custom } from "./custom.js";
export { helpScreen as help } from "./help.js";
export { recordsScreen as records } from "./records.js";
export { settingsScreen as settings } from "./settings.js";
export { editorScreen as editor, practiseFumen } from "./editor.js";
export { replaysScreen as replays } from "./replays.js";
export { Coach } from "./coach.js";
export { watch } from "./viewer.js";
