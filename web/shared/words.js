// These functions give sentences in the reader's language, from the same po/ files as the command
// uses. xgettext finds the literals in calls of say, sayCounted and mark.

import { retranslate } from "./dom.js";
import { withCommas } from "./numbers.js";
import { loadSetting, saveSetting } from "./storage.js";

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name
 * @property {number[]} plurals The plural form for each count below 200. Larger counts use the
 *   second hundred.
 * @property {Record<string, string[]>} entries The forms of each English sentence.
 */

/**
 * A sentence from C++ comes in every language, each under the language's code.
 * @typedef {Record<string, string>} Localised
 */

/** The languages on offer, with English first. @type {Language[]} */
export let languages = [{ code: "en", name: "English", plurals: [], entries: {} }];
export let language = languages[0];

/**
 * Sets the languages on offer, and picks one: that of the enclosing iframe, or else the reader's
 * last choice, or else the browser's.
 * @param {Language[]} all
 */
export function offerLanguages(all) {
  languages = all;
  const locales = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  useLanguage([frameElement?.getAttribute("lang"), loadSetting("language"), ...locales]);
}

/** @param {string} code */
export function chooseLanguage(code) {
  saveSetting("language", code);
  useLanguage([code]);
}

/** Switches to the first of these languages that the page has. @param {string[]} codes */
function useLanguage(codes) {
  language =
    codes.flatMap((code) => languages.filter((one) => one.code === code))[0] ?? languages[0];
  document.documentElement.lang = language.code.replace("_", "-");
  retranslate(document);
}

/**
 * Marks a sentence for xgettext. It is translated later, by say() or sayWithElements().
 * @param {string} english
 */
export function mark(english) {
  return english;
}

/**
 * Translates a sentence, and puts the values in place of {0}, {1} and so on.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function say(english, ...values) {
  return sayWithElements(english, ...values).join("");
}

/**
 * Translates a sentence in the plural form that suits `count`, which takes the place of {0}.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {(string | number)[]} values
 */
export function sayCounted(one, many, count, ...values) {
  const form = language.plurals[count < 100 ? count : 100 + (count % 100)];
  const format = language.entries[one]?.[form] ?? (count === 1 ? one : many);
  return substitute(format, [count, ...values]).join("");
}

/**
 * Translates a sentence whose values may be elements, and returns its pieces.
 * @param {string} english
 * @param {(Node | string | number)[]} values
 */
export function sayWithElements(english, ...values) {
  return substitute(language.entries[english]?.[0] ?? english, values);
}

/**
 * Joins items as in "a, b, c", with the commas of the reader's language.
 * @param {string[]} items
 */
export function joinList(items) {
  return new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(items);
}

/** @param {Localised} sentence */
export function localised(sentence) {
  return sentence[language.code];
}

/**
 * Returns a sentence from C++ with a capital, since C++ words its reasons to follow a colon.
 * @param {Localised} sentence
 */
export function localisedSentence(sentence) {
  return localised(sentence).replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
}

/** @param {string} format @param {(Node | string | number)[]} values */
function substitute(format, values) {
  return format.split(/\{(\d)\}/).map((part, index) => {
    const value = index % 2 === 0 ? part : values[Number(part)];
    return typeof value === "number" ? withCommas(value) : value;
  });
}
