import { parseStored, readText, writeText } from "../../shared/storage.js";
import { mark } from "../../shared/words.js";

/** Each lesson has a board, written as in a link, and the total that the visitor must reach. */
export const COURSE = [
  {
    title: mark("A round"),
    board: "AB.E.DB",
    goal: 2,
    text: mark(
      "Click a B to pick every B that is on top of a stack. Then click a score to put them there. One move, with all that it sets off, is a round.",
    ),
  },
  {
    title: mark("Groups merge"),
    board: "AA.DA.AA",
    goal: 5,
    text: mark(
      "Coins of one type that touch are a group. Five of A, C or E merge into one coin of the next letter, and so do two of B or D. Each coin cleared is a point.",
    ),
  },
  {
    title: mark("Corners do not touch"),
    board: ".ABC.E.FB",
    goal: 2,
    text: mark(
      "Coins touch at their sides, and never at a corner. A move must score, so a cross marks each stack where it would not. Put the top B beside the other.",
    ),
  },
  {
    title: mark("Only active coins merge"),
    board: "DDA.CEC.EB.AB",
    goal: 2,
    text: mark(
      "A group merges only if it holds an active coin. The coins that you put down are active. Play B, and see that the two D stay where they are.",
    ),
  },
  {
    title: mark("Waves"),
    board: "DDA.EB.AB",
    goal: 4,
    text: mark(
      "A cleared group makes the coins beside it active, so more groups may merge. Each such step is a wave. Merge B beside the two D.",
    ),
  },
  {
    title: mark("Coins fall"),
    board: "DFD.A.CF",
    goal: 4,
    text: mark(
      "Two F merge into nothing. Coins fall into the gap, and the active ones stay active. Clear the F that lies between the two D.",
    ),
  },
  {
    title: mark("X and Y"),
    board: "AX.CAX.ECY.CY",
    goal: 8,
    text: mark(
      "Pick two or more X, or Y, and use them on a top coin. Every coin of its type is swept away. X leaves coins of the next letter in their place. Play both.",
    ),
  },
  {
    title: mark("The referee"),
    board: "ECD.EEE.DFE",
    goal: 9,
    text: mark(
      "The referee is the player that the contest asks you to program. It plays X or Y if it can, or else the highest score, and never looks ahead. Beat it here.",
    ),
  },
];

/** This tab's own copy serves if the browser forbids storage. @type {Set<number>} */
const passed = new Set();

/** Returns the lessons, from 0, that the visitor has passed in any browser tab. */
export function passedLessons() {
  const stored = parseStored(readText("localStorage", "passed"));
  for (const lesson of COURSE.keys()) {
    if (Array.isArray(stored) && stored.includes(lesson)) passed.add(lesson);
  }
  return passed;
}

/** @param {number} lesson */
export function passLesson(lesson) {
  writeText("localStorage", "passed", JSON.stringify([...passedLessons().add(lesson)]));
}
