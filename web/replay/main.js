// The page that `saintly replay` writes starts here. It is a viewer of the one game recorded in it.

import { wrongRoundAction } from "../shared/controls.js";
import { fill, make } from "../shared/dom.js";
import { parseLines } from "../shared/game/data.js";
import { Timeline } from "../shared/game/timeline.js";
import { makeHeader } from "../shared/header.js";
import { verdictBanner } from "../shared/panels/verdict.js";
import { Viewer, setUp } from "../shared/viewer.js";
import { makeHeading } from "./heading.js";
import { Link } from "./link.js";

const read = (/** @type {string} */ id) =>
  parseLines(document.getElementById(id)?.textContent ?? "");
setUp(read("setup"));
const game = read("game");
const timeline = new Timeline(game);
const viewer = new Viewer(1, timeline);
const { player, places, transport, round, ranking } = viewer;
const actions = [...transport.actions, ...(game.comparison ? [wrongRoundAction(player)] : [])];

fill(places.lead, game.comparison && verdictBanner(game.comparison, player));
fill(places.caption, round.element);
fill(places.dock, transport.element);
document.body.append(
  makeHeader(viewer.theme, () => actions, makeHeading(game), viewer.total),
  make("main", {}, viewer.screen, make("div", "side", ranking.element)),
);
const link = new Link(player);
viewer.reported = () => link.write();
setTimeout(() => timeline.prepare(), 300);

// The tests reach the page's parts through this name.
Object.assign(window, { viewer });
