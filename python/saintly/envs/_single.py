"""One game at a time."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._game import Game
from .._moves import AnyMove, Reading
from ._episodes import METADATA, NO_LIMIT, Episodes, Settings, checked_render_mode, plain_seed

_NUMBERS = (int, np.integer)


class SaintlyEnv(gymnasium.Env[NDArray[np.uint8], Any]):
    """A game on a generated board of `rows` by `stacks`.

    Observation: `array[row, stack]`, with `visible_rows` rows, or else `rows`. Row 0 is the lowest,
    0 is empty, and ABCDEFXY are 1 to 8. If the tallest stack does not fit, the lowest rows of the
    whole board are left out.

    Action: `"ABCDEFXY".index(type) * stacks + stack`. The reward is the move's score, and
    `info["action_mask"]` marks the valid actions. An invalid action scores 0 and changes nothing.

    An episode terminates when no move is valid. It is truncated after `patience` invalid actions
    in a row. `reset` skips boards that have no first move, and `options={"board": board}` starts
    from a board of your own.
    """

    metadata = dict(METADATA)

    def __init__(
        self,
        kind: str = "uniform",
        rows: int = 20,
        stacks: int = 10,
        *,
        visible_rows: int | None = None,
        patience: int = 100,
        reading: Reading = "standard",
        render_mode: str | None = None,
    ) -> None:
        visible = rows if visible_rows is None else visible_rows
        settings = Settings(kind, rows, stacks, visible, patience, NO_LIMIT, reading)
        self._episodes = Episodes(1, settings)
        self.observation_space = self._episodes.observation_space()
        self.action_space = self._episodes.action_space()
        self.render_mode = checked_render_mode(render_mode)

    @property
    def game(self) -> Game:
        """A copy of the episode's game, to look ahead in or to save."""
        return self._episodes.game(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """True at each valid action, so all False once the game is over."""
        return np.frombuffer(self._episodes.batch.masks(), np.bool_)

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts an episode, and returns its observation and info."""
        super().reset(seed=plain_seed(seed))
        self._episodes.start(0, self.np_random, (options or {}).get("board"))
        return self._observe()

    def step(self, action: AnyMove) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Plays an action, or a move of a `Game`. One outside the space raises ValueError."""
        if not isinstance(action, _NUMBERS):
            action = self._episodes.action_of(action)
        reward, terminated, truncated = self._episodes.batch.act(0, action)
        observation, info = self._observe()
        return observation, reward, terminated, truncated, info

    def render(self) -> Any:
        """The board: "ansi" returns text, "human" prints it, and "rgb_array" returns a picture."""
        return self._episodes.render(0, self.render_mode)

    def _observe(self) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        episodes = self._episodes
        batch = episodes.batch
        mask: NDArray[np.int8] = np.ndarray(episodes.actions, np.int8, batch.masks())
        return np.ndarray(episodes.shape, np.uint8, batch.cells()), {"action_mask": mask}
