import { addressWith } from "../../shared/address.js";
import { say } from "../../shared/words.js";
import { Task } from "../engine/task.js";
import { saveFile } from "../parts/files.js";
import { notify } from "../parts/notices.js";
import { LONGEST_LINK, writeLink } from "./link.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Ask } from "../engine/calls.js" */
/** @import { SavedGame } from "./link.js" */

/** @param {string} hash */
export async function copyLink(hash) {
  if (hash.length > LONGEST_LINK) {
    return notify(() => say("This game is too large for a link. Save it as files."));
  }
  try {
    await navigator.clipboard.writeText(addressWith(hash));
    notify(() => say("The link is copied."), "good");
  } catch {
    notify(() => say("Copy the page’s address: it is the link."), "good");
  }
}

/** @param {SavedGame} game @param {Ask} ask */
async function saveFiles({ stacks, moves, at }, ask) {
  const { text, transcript } = await ask("write", { stacks, moves: moves.slice(0, at) });
  saveFile("game.in", text);
  saveFile("game.out", transcript);
  notify(() => say("Saved the board and the transcript. Open both at once to play on."), "good");
}

/** @param {() => SavedGame} game @returns {Action[]} */
export function shareActions(game) {
  const [task, saving] = [new Task(), () => say("Saving…")];
  const save = () => task.run(saving, (ask) => saveFiles(game(), ask));
  const copy = () => copyLink(writeLink(game()));
  return [
    { id: "copy-link", label: () => say("Copy link"), icon: "link", run: copy },
    { id: "save", label: () => say("Save files"), icon: "save", run: save },
  ];
}
