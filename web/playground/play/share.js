import { say } from "../../shared/words.js";
import { Task } from "../engine/task.js";
import { saveFile } from "../parts/files.js";
import { notify } from "../parts/notices.js";
import { LONGEST_LINK, writeLink } from "./link.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
async function copyLink(session) {
  const link = writeLink(session.saved);
  if (link.length > LONGEST_LINK) {
    return notify(() => say("This game is too large for a link. Save it as files."), "wrong");
  }
  try {
    await navigator.clipboard.writeText(location.href.split("#")[0] + link);
    notify(() => say("The link is copied."), "good");
  } catch {
    notify(() => say("Copy the page’s address: it holds this game."), "good");
  }
}

/** @param {Session} session @returns {Action[]} */
export function shareActions(session) {
  const task = new Task();
  const save = () =>
    task.run(
      () => say("Saving…"),
      async (ask) => {
        const { text, transcript } = await ask("write", session.position());
        saveFile("game.in", text);
        saveFile("game.out", transcript);
        notify(
          () => say("Saved the board and the transcript. Open both at once to play on."),
          "good",
        );
      },
    );
  return [
    { id: "copy-link", label: () => say("Copy link"), icon: "link", run: () => copyLink(session) },
    { id: "save", label: () => say("Save files"), icon: "save", run: save },
  ];
}
