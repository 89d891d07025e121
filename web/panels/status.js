import { fill, find } from "../dom.js";
import { counted, grouped } from "../numbers.js";

/** @import { Frame } from "../game/frame.js" */
/** @import { Timeline } from "../game/timeline.js" */

/**
 * Shows where a frame lies in the game, and the score.
 * @param {Timeline} timeline
 * @param {Frame} frame
 */
export function showStatus({ game, roundCount, totals }, { round, wave, played, score }) {
  const waves = played?.waves.length ?? 0;
  const end = game.end.ranking.count > 0 ? `Stopped at round ${grouped(round + 1)}` : "The end";
  const place = played ? `Round ${grouped(round + 1)} of ${grouped(roundCount)}` : end;
  const step = wave === 0 ? "The move" : `Wave ${grouped(wave)} of ${grouped(waves)}`;

  const number = find("round", HTMLInputElement);
  number.max = String(roundCount);
  number.value = String(round + 1);
  number.style.width = `${String(roundCount).length + 1.6}ch`;
  find("round-picker", HTMLElement).hidden = !played;
  find("the-end", HTMLElement).hidden = Boolean(played);
  fill("the-end", end);
  fill("round-count", grouped(roundCount));
  const move = played && `${game.coins[played.type].letter} ${played.stack + 1}`;
  fill(
    "round-score",
    played ? `${move} · ${grouped(score)} of ${counted(played.score, "point")}` : "",
  );
  fill("step", played ? step : counted(totals[round], "point"));
  find("parting-flag", HTMLElement).hidden = game.comparison?.parting !== round;

  setSlider("scrubber", round, roundCount, place);
  setSlider("waves", wave, waves, step);
  fill("score", grouped(totals[round] + score));
  fill("final-score", grouped(totals[roundCount]));
  find("board", HTMLElement).setAttribute("aria-label", `The board. ${place}.`);
}

/** @param {string} id @param {number} value @param {number} most @param {string} text */
function setSlider(id, value, most, text) {
  const slider = find(id, HTMLInputElement);
  slider.max = String(most);
  slider.value = String(value);
  slider.disabled = most === 0;
  slider.setAttribute("aria-valuetext", text);
  slider.style.setProperty("--share", `${most === 0 ? 0 : (100 * value) / most}%`);
}
