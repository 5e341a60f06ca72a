// Importing this adds the words that the build keeps out of the first download.

import english from "./en.json" with { type: "json" };
import { learnEnglish } from "./words.js";

learnEnglish(english);
