// Brings all the English words. The first download has only those of the menu and the game, so
// whatever loads on demand and needs more imports this file.

import english from "./en.json" with { type: "json" };
import { addEnglish } from "./words.js";

addEnglish(english);
