import { card, make, setAttributes } from "../../shared/dom.js";
import { localised, say } from "../../shared/words.js";
import { COURSE } from "./course.js";

/** @import { About } from "../engine/calls.js" */

/** The menu has a link to each lesson: first the course, and then the misreadings by topic. */
export class LessonMenu {
  /** @param {About} about */
  constructor({ misreadings }) {
    const course = COURSE.map(({ title }, at) =>
      make("a", { href: `#learn=${at + 1}` }, () => `${at + 1}. ${say(title)}`),
    );
    /** @type {Element[]} */
    const topics = [];
    misreadings.forEach(({ name, topic, belief }, at) => {
      const summary = make("summary", {}, () => localised(topic));
      if (topic.en !== misreadings[at - 1]?.topic.en) topics.push(make("details", {}, summary));
      topics.at(-1)?.append(make("a", { href: `#misreading=${name}` }, () => localised(belief)));
    });
    const warning = () => say("These are not the rules. The referee follows none of them.");
    this.cards = [
      card("menu", () => say("The rules, by playing"), course),
      card("menu", () => say("Common misreadings"), make("p", "quiet", warning), topics),
    ];
  }

  /** Marks the lesson that is open. @param {string} href */
  show(href) {
    for (const link of this.cards.flatMap((part) => [...part.querySelectorAll("a")])) {
      setAttributes(link, { "aria-current": link.hash === href && "page" });
      if (link.hash === href) link.closest("details")?.setAttribute("open", "");
    }
  }
}
