import { button } from "../../shared/actions.js";
import { make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { orFault } from "../engine/task.js";
import { notify } from "./notices.js";

/** @import { Ask, Source } from "../engine/calls.js" */

/** @typedef {"board" | "transcript"} Kind */
/** @typedef {Partial<Record<Kind, Source>>} SortedFiles */

/**
 * This limit is twice the size of the largest board with a space after each coin. A box of text
 * stalls on more.
 */
const MOST_BYTES = 8_000_000;

/**
 * Returns a file's text, or undefined if it cannot be read. Unlike file.text(), a FileReader
 * understands the byte order mark of UTF-16.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : String(reader.result));
    reader.readAsText(file);
  });
}

/**
 * Returns whether a text is meant as a board or as a transcript, even if it has a fault.
 * @param {Source} source
 * @param {Kind | undefined} box The kind of the box to which this file alone was given.
 * @param {Ask} ask
 * @returns {Promise<Kind | undefined>}
 */
async function kindOf(source, box, ask) {
  const reads = async (/** @type {boolean} */ transcript) =>
    !((await orFault(ask("read", { ...source, transcript }))) instanceof Fault);
  // A program may print anything, even a board.
  if (box === "transcript" && !isBinary(source.text)) return box;
  if (await reads(false)) return "board";
  if (await reads(true)) return "transcript";
  const guess = guessKind(source);
  return guess && (box ?? guess);
}

/**
 * Returns what a faulty text seems to be, by its file's name or else by its start.
 * @param {Source} source
 * @returns {Kind | undefined}
 */
function guessKind({ name, text }) {
  if (name.endsWith(".in")) return "board";
  if (/\.(out|ans)$/.test(name)) return "transcript";
  // The first line that fits decides. A board's size means a board, and a round or a count of
  // rounds means a transcript.
  const start = text.slice(0, 500).normalize("NFKC");
  const line = /^\s*(?:(\d+[ \t]+(?:\d|stack))|[a-z] +\d+ +\d|\d+\s*(?:[a-z] +\d|(?![^])))/im.exec(
    start,
  );
  return line ? (line[1] ? "board" : "transcript") : undefined;
}

/** @param {string} text */
function isBinary(text) {
  return text.includes("\0");
}

/**
 * Reads the files, and returns which is the board and which the transcript. If it cannot tell, it
 * shows why and returns nothing.
 * @param {File[]} files
 * @param {Kind | undefined} box The kind of the box to which the files were given, if any.
 * @param {Ask} ask
 * @returns {Promise<SortedFiles | void>}
 */
export async function sortFiles(files, box, ask) {
  const tooMany = () => say("Give one file, or a board with its transcript.");
  if (files.length > 2) return notify(tooMany);
  const read = [];
  for (const file of files) {
    const { name } = file;
    if (file.size > MOST_BYTES) {
      return notify(() => say("{0} is too large to be a board or a transcript.", name));
    }
    const text = await textOf(file);
    if (text === undefined) return notify(() => say("{0} cannot be read.", name));
    if (text.trim() === "") return notify(() => say("{0} is empty.", name));
    const kind = await kindOf({ name, text }, files.length === 1 ? box : undefined, ask);
    read.push({ name, text, kind });
  }
  /** @type {SortedFiles} */
  const sorted = {};
  const known = read.find(({ kind }) => kind)?.kind;
  const likely = known ? (known === "board" ? "transcript" : "board") : box;
  for (const { name, text, kind = isBinary(text) ? undefined : likely } of read) {
    if (!kind) return notify(() => say("{0} is neither a board nor a transcript.", name));
    if (sorted[kind]) return notify(tooMany);
    sorted[kind] = { name, text };
  }
  return sorted;
}

/** @param {(files: File[], box?: Kind) => void} opened */
export function onDroppedFiles(opened) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    const box = event.target instanceof Element ? event.target.closest(".text-box") : null;
    opened(files, /** @type {Kind | undefined} */ (box?.getAttribute("data-kind")));
  });
}

/** @param {(files: File[]) => void} opened */
export function fileButton(opened) {
  const input = make("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.length) opened([...input.files]);
    input.value = "";
  });
  const run = () => input.click();
  return [input, button({ label: () => say("Open…"), icon: "open", run }, "small")];
}

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
