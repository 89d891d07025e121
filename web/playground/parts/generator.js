import { fill, make } from "../../shared/dom.js";
import { loadSetting, saveSetting } from "../../shared/storage.js";
import { localisedSentence, say } from "../../shared/words.js";

/** @import { About, Calls } from "../engine/calls.js" */

/**
 * Returns a form with the arguments of `saintly generate`.
 * @param {About} about
 * @param {(request: Calls["generate"][0]) => void} asked
 */
export function generatorForm({ kinds, most_stacks: mostStacks }, asked) {
  const last = { kind: 0, rows: 12, stacks: 8, seed: 1, ...loadSetting("generator") };
  const kind = make(
    "select",
    { id: "kind" },
    kinds.map(({ name }) => make("option", {}, name)),
  );
  kind.selectedIndex = Math.min(last.kind, kinds.length - 1);
  /** @param {"rows" | "stacks" | "seed"} id @param {number} min @param {number} max */
  const number = (id, min, max) =>
    make("input", { id, type: "number", min, max, value: last[id], required: true });
  const [rows, stacks, seed] = [
    number("rows", 1, 1e9),
    number("stacks", 1, mostStacks),
    number("seed", 0, Number.MAX_SAFE_INTEGER),
  ];
  const description = make("p", "quiet");
  const describe = () =>
    fill(description, () => localisedSentence(kinds[kind.selectedIndex].description));
  kind.addEventListener("change", describe);
  describe();

  const submit = make("button", { id: "generate", class: "plain" }, () => say("Generate"));
  const field = (/** @type {() => string} */ label, /** @type {Element} */ input) =>
    make("label", {}, make("span", {}, label), input);
  const form = make(
    "form",
    "generator",
    field(() => say("Kind"), kind),
    description,
    field(() => say("Rows"), rows),
    field(() => say("Stacks"), stacks),
    field(() => say("Seed"), seed),
    submit,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const request = {
      kind: kind.selectedIndex,
      rows: rows.valueAsNumber,
      stacks: stacks.valueAsNumber,
      seed: seed.valueAsNumber,
    };
    saveSetting("generator", request);
    asked(request);
  });
  return form;
}
