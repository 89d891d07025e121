import { card, make, setAttributes } from "../../shared/dom.js";
import { localised, say } from "../../shared/words.js";
import { COURSE, passedLessons } from "./course.js";

/** @import { About } from "../engine/calls.js" */

/** The menu has a link to each lesson: first the course, and then the misreadings by topic. */
export class LessonMenu {
  #course = COURSE.map(({ title }, at) =>
    make("a", { href: `#learn=${at + 1}` }, () => `${at + 1}. ${say(title)}`),
  );

  /** @param {About} about */
  constructor({ misreadings }) {
    /** @type {Element[]} */
    const topics = [];
    misreadings.forEach(({ name, topic, belief }, at) => {
      const summary = make("summary", {}, () => localised(topic));
      if (topic.en !== misreadings[at - 1]?.topic.en) topics.push(make("details", {}, summary));
      topics.at(-1)?.append(make("a", { href: `#misreading=${name}` }, () => localised(belief)));
    });
    const warning = () => say("These are not the rules. The referee follows none of them.");
    this.cards = [
      card("menu", () => say("The rules, by playing"), this.#course),
      card("menu", () => say("Common misreadings"), make("p", "quiet", warning), topics),
    ];
  }

  /** Marks the lesson that is open, and those that are passed. @param {string} href */
  show(href) {
    for (const lesson of passedLessons()) this.#course[lesson].classList.add("passed");
    for (const link of this.cards.flatMap((part) => [...part.querySelectorAll("a")])) {
      setAttributes(link, { "aria-current": link.hash === href && "page" });
      if (link.hash === href) link.closest("details")?.setAttribute("open", "");
    }
  }
}
