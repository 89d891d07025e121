import { button, iconButton } from "../../shared/actions.js";
import { make } from "../../shared/dom.js";
import { keep } from "../../shared/storage.js";
import { say } from "../../shared/words.js";

/** What floats above the page: work in progress, and the latest message. */
export const notices = make("div", { id: "notices" });

/** Good news leaves by itself. @param {() => string} words @param {"wrong" | "good"} tone */
export function notify(words, tone) {
  notices.querySelector("#notice")?.remove();
  const notice = make("div", { id: "notice", class: `toast ${tone}`, role: "alert" });
  const run = () => notice.remove();
  const close = iconButton({ id: "dismiss", label: () => say("Close"), icon: "close", run });
  notice.append(make("p", {}, words), close);
  notices.append(notice);
  if (tone === "good") setTimeout(run, 5000);
}

/** The style sheet keeps it out of sight for a moment. @param {() => string} label @param {() => void} run Cancels. */
export function showProgress(label, run) {
  const bar = make("progress");
  const cancel = button({ label: () => say("Cancel"), run });
  const toast = make(
    "div",
    { class: "toast busy", "aria-busy": "true" },
    make("p", {}, label),
    bar,
    cancel,
  );
  notices.prepend(toast);
  return { show: (/** @type {number} */ done) => (bar.value = done), end: () => toast.remove() };
}

let warned = false;

/** Keeps the visitor's work for a reload, or says once that it cannot. @param {string} name @param {unknown} value */
export function keepWork(name, value) {
  if (keep(name, value) || warned) return;
  warned = true;
  notify(
    () => say("This browser cannot keep your work. Save it as files before you reload."),
    "wrong",
  );
}
