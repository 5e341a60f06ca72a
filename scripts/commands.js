// Running other programs. Like all of the set-up, it needs no npm package.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const isWindows = process.platform === "win32";

/** A failure that is the user's to mend, shown without a stack trace. */
export class Stop extends Error {}

/** Progress goes to stderr, which leaves stdout to `npm run path`. @param {string} message */
export function say(message) {
  console.error(`\n▸ ${message}`);
}

/** @param {string} program */
export function find(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders
    .map((folder) => join(folder, program + (isWindows ? ".exe" : "")))
    .find(existsSync);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string[]} command
 */
export function output([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * What a command prints. If it fails, the task stops.
 * @param {string[]} command
 */
export function requiredOutput([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Stop(`Failed: ${[program, ...args].join(" ")}`);
  return stdout;
}

/**
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 */
export function run([program, ...args], env) {
  const { status } = spawnSync(program, args, {
    stdio: ["inherit", process.argv[2] === "path" ? process.stderr : "inherit", "inherit"],
    env: { ...process.env, ...env },
    // npm and npx are batch files there.
    shell: isWindows && program.startsWith("np"),
  });
  if (status !== 0) throw new Stop(`Failed: ${[program, ...args].join(" ")}`);
}

/**
 * Installs Debian packages as root, and otherwise stops with the command to run.
 * @param {string} what
 * @param {string[]} packages
 */
export function installSystemPackages(what, packages) {
  if (!find("apt-get")) throw new Stop(`Install ${what}, put it on the PATH, and try again.`);
  if (process.getuid?.() !== 0) {
    const command = `sudo sh -c 'apt-get update && apt-get install ${packages.join(" ")}'`;
    throw new Stop(`This needs ${what}. Run this, and try again:\n\n  ${command}`);
  }
  say(`Installing ${what}`);
  run(["apt-get", "update", "-qq"]);
  run(["apt-get", "install", "-y", "-qq", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
}
