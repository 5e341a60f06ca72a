// `npm run relay`: the tests' relay, and the built game set to use it and no other server.

import { existsSync } from "node:fs";
import { serve } from "./browser/host.js";

const host = await serve("dist", Number(process.argv[2] ?? 7447));
console.log(`The relay is at ${host.relay.url}`);
console.log(`The game is at ${host.url}`);
if (!existsSync("dist/index.html")) console.log("It has not been built yet: run `npm run build`.");
