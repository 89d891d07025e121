// Sentences in the reader's language, from the same po/ files as the command's. xgettext finds the
// literals in calls of say, sayCounted and mark.

import { retranslate } from "./dom.js";
import { withCommas } from "./numbers.js";
import { loadSetting, saveSetting } from "./storage.js";

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name
 * @property {number[]} plurals The form for each count below 200. The second hundred repeats.
 * @property {Record<string, string[]>} entries The forms of each English sentence.
 */

/** A sentence that C++ has made, under the code of each language. @typedef {Record<string, string>} Localised */

/** English comes first. @type {Language[]} */
export let languages = [{ code: "en", name: "English", plurals: [], entries: {} }];
export let language = languages[0];

/** Takes its frame's language, or else the reader's last choice, or else the browser's. @param {Language[]} all */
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

/** @param {string[]} codes The first that we have is taken. */
function useLanguage(codes) {
  language =
    codes.flatMap((code) => languages.filter((one) => one.code === code))[0] ?? languages[0];
  document.documentElement.lang = language.code.replace("_", "-");
  retranslate(document);
}

/** Marks a sentence that sayWithElements() will translate. @param {string} english */
export function mark(english) {
  return english;
}

/** The places are {0}, {1} and so on. @param {string} english @param {(string | number)[]} values */
export function say(english, ...values) {
  return sayWithElements(english, ...values).join("");
}

/**
 * {0} is the count.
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

/** A sentence with elements in it. @param {string} english @param {(Node | string | number)[]} values */
export function sayWithElements(english, ...values) {
  return substitute(language.entries[english]?.[0] ?? english, values);
}

/** "a, b, c", with the reader's commas. @param {string[]} items */
export function joinList(items) {
  return new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(items);
}

/** @param {Localised} sentence */
export function localised(sentence) {
  return sentence[language.code];
}

/** The same, made to stand alone: C++ gives reasons with no capital. @param {Localised} sentence */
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
