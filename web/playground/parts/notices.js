import { button, iconButton } from "../../shared/actions.js";
import { make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

/** This element floats above the page, and holds the progress bars and the latest message. */
export const notices = make("div", { id: "notices" });

/** This bar is shown across the top of the window for as long as some work is not stored. */
export const storageWarning = make(
  "p",
  { id: "storage-warning", role: "alert", hidden: true },
  () => say("This browser cannot keep your work. Save it as files before you leave or reload."),
);

/**
 * Shows a message in place of the last. A "good" one leaves by itself if the page is in sight, and
 * any other stays until the visitor goes on to something else.
 * @param {() => string} words
 * @param {"wrong" | "good"} tone
 * @param {import("../../shared/actions.js").Action} [offer]
 */
export function notify(words, tone = "wrong", offer) {
  dismiss();
  const close = iconButton({
    id: "dismiss",
    label: () => say("Close"),
    icon: "close",
    run: dismiss,
  });
  const notice = make("div", { id: "notice", class: `toast ${tone}`, role: "alert" });
  notice.append(make("p", {}, words), offer ? button(offer) : "", close);
  notices.append(notice);
  if (tone === "good" && !document.hidden) setTimeout(() => notice.remove(), offer ? 15_000 : 5000);
}

export function dismiss() {
  notices.querySelector("#notice")?.remove();
}

/**
 * Adds a progress bar, which the style sheet hides for the first half second.
 * @param {() => string} label
 * @param {() => void} run Called when the visitor presses Cancel.
 */
export function showProgress(label, run) {
  const bar = make("progress");
  const cancel = button({ label: () => say("Cancel"), run });
  const toast = make("div", { class: "toast busy", "aria-busy": "true" });
  toast.append(make("p", {}, label), bar, cancel);
  notices.prepend(toast);
  return { show: (/** @type {number} */ done) => (bar.value = done), end: () => toast.remove() };
}
