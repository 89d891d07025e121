import { connectKeys, iconButton } from "./actions.js";
import { LOGO_COIN, coinIcon } from "./board/coin_images.js";
import { make } from "./dom.js";
import { icon } from "./icons.js";
import { Help } from "./panels/help.js";
import { chooseLanguage, language, languages, say } from "./words.js";

/** @import { Action } from "./actions.js" */
/** @import { Theme } from "./theme.js" */

/**
 * Returns a page's header, with the language, the theme and the help. It also connects the page's
 * keys.
 * @param {Theme} theme
 * @param {() => Action[]} offered The page's other actions, as they are just now.
 * @param {Node[]} middle
 */
export function makeHeader(theme, offered, ...middle) {
  /** @type {Action} */
  const toggleTheme = {
    id: "theme",
    label: () => say("Light or dark"),
    icon: "theme",
    keys: ["t"],
    run: () => theme.toggle(),
  };
  /** @type {Help} */
  const help = new Help(() => [...offered(), toggleTheme, help.action]);
  connectKeys(() => (help.element.open ? [help.action] : help.offered()));

  const choice = make(
    "select",
    { id: "language", autocomplete: "off", title: () => say("Language") },
    languages.map(({ code, name }) => make("option", { value: code }, name)),
  );
  choice.value = language.code;
  choice.addEventListener("change", () => chooseLanguage(choice.value));

  const tools = [
    make("span", "language", icon("globe"), choice),
    [toggleTheme, help.action].map(iconButton),
  ];
  return make(
    "header",
    {},
    make("span", { id: "logo" }, coinIcon(LOGO_COIN)),
    middle,
    make("div", "tools", ...tools),
    help.element,
  );
}
