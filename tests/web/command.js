// The command, which $SAINTLY may name, and scratch files. The tests run in the checkout.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "saintly-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let pages = 0;

/** Runs the command, and returns what it printed, on standard error if it refused its input. */
export function saintly(args, input = "", language = "en") {
  const command = process.env.SAINTLY ?? "build/test/saintly";
  const options = { input, encoding: "utf8", maxBuffer: Infinity };
  const run = spawnSync(command, ["--lang", language, ...args.map(String)], options);
  if (run.error) throw run.error;
  return run.status === 2 ? run.stderr : run.stdout;
}

export const json = (args, input) => JSON.parse(saintly([...args, "--json"], input));

export const generate = (kind, rows, stacks) =>
  saintly(["generate", kind, "--rows", rows, "--stacks", stacks]);

/** What po/zh.po has for a sentence with no plural. */
export function chinese(english) {
  const po = execFileSync("msgcat", ["--no-wrap", "po/zh.po"], { encoding: "utf8" });
  const entry = po.split(`\nmsgid ${JSON.stringify(english)}\nmsgstr `)[1];
  return (entry && JSON.parse(entry.split("\n")[0])) || english;
}

/** Writes a scratch file, and returns its path. */
export function scratch(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Runs `saintly replay`, and returns the page's path. */
export function makePage(args, input = "") {
  const path = join(folder, `${++pages}.html`);
  saintly(["replay", ...args, "-o", path], input);
  return path;
}

const benchmarkPages = {};

export function benchmarkPage(file) {
  return (benchmarkPages[file] ??= makePage([`bench/boards/${file}`]));
}
