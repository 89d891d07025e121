import { button } from "../../shared/actions.js";
import { make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { notify } from "./notices.js";

/** @import { Source } from "../engine/calls.js" */

/** Twice what the largest board takes with a space after each coin. A text box chokes on more. */
const MOST_BYTES = 8_000_000;

/** @param {File} file @returns {Promise<Source>} */
function readFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_BYTES) {
      return reject(() => say("{0} is too large to be a board or a transcript.", file.name));
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, text: String(reader.result) });
    reader.onerror = () => reject(() => say("{0} cannot be read.", file.name));
    reader.readAsText(file);
  });
}

/** @param {File[]} files @param {(sources: Source[]) => void} opened */
function readFiles(files, opened) {
  if (files.length > 2) {
    notify(() => say("Give one file, or a board with its transcript."), "wrong");
  } else if (files.length > 0) {
    Promise.all(files.map(readFile)).then(opened, (why) => notify(why, "wrong"));
  }
}

/** @param {HTMLElement} element @param {(sources: Source[]) => void} opened */
export function onDroppedFiles(element, opened) {
  element.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    readFiles(files, opened);
  });
}

/** @param {(sources: Source[]) => void} opened */
export function fileButton(opened) {
  const input = make("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    readFiles([...(input.files ?? [])], opened);
    input.value = "";
  });
  return [
    input,
    button({ label: () => say("Open…"), icon: "open", run: () => input.click() }, "small"),
  ];
}

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
