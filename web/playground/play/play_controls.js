import { highlightStack, moveKeys, playPointerHandlers, take } from "./input.js";
import { MovePanel } from "./move_panel.js";
import { Targets } from "./targets.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Session } from "./session.js" */

/** These controls let the visitor play a session's game on the viewer. */
export class PlayControls {
  /**
   * @param {Session} session
   * @param {Action[]} buttons
   * @param {(total: number) => string} ending
   */
  constructor(session, buttons, ending) {
    this.session = session;
    this.movePanel = new MovePanel((type) => take(session, type), buttons, ending);
    const hovered = (/** @type {number | undefined} */ stack) => highlightStack(session, stack);
    const focused = (/** @type {number} */ stack) => {
      session.choice?.aim(stack);
      session.viewer.changed();
    };
    this.targets = new Targets((stack) => session.play(stack), hovered, focused);
    this.actions = [...moveKeys(session), ...buttons];
  }

  enter(reported = () => {}) {
    const { session, targets } = this;
    const { viewer } = session;
    const choice = () => (session.resting ? session.choice : undefined);
    viewer.stage.element.append(targets.element);
    viewer.stage.pointerHandlers = playPointerHandlers(session);
    viewer.ranking.chosen = (move) =>
      choice() ? session.playListed(move) : session.skipAnimation();
    viewer.reported = () => {
      session.followViewer();
      viewer.stage.preview = choice();
      viewer.ranking.element.classList.toggle("past", !choice());
      this.movePanel.show(session);
      reported();
    };
    viewer.drawn = () => targets.show(choice(), viewer.stage.camera);
    session.show();
  }

  leave() {
    this.targets.element.remove();
    this.session.viewer.ranking.element.classList.remove("past");
  }
}
