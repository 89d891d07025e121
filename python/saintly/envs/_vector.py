"""Many games, stepped in one native call."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._game import Game
from .._moves import AnyMove, Reading
from ._episodes import (
    METADATA,
    NO_LIMIT,
    Episodes,
    Settings,
    checked_render_mode,
    draw_seed,
    plain_seed,
)

Flags = NDArray[np.bool_]


class SaintlyVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec` gives: step for step the same as `num_envs` of `SaintlyEnv`.

    It takes their options, and Gymnasium's `max_episode_steps` and `autoreset_mode`.
    Each step is shared among `threads`, which never change a result.
    """

    def __init__(
        self,
        num_envs: int = 1,
        kind: str = "uniform",
        rows: int = 20,
        stacks: int = 10,
        *,
        visible_rows: int | None = None,
        patience: int = 100,
        reading: Reading = "standard",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
    ) -> None:
        visible = rows if visible_rows is None else visible_rows
        limit = NO_LIMIT if max_episode_steps is None else max_episode_steps
        settings = Settings(kind, rows, stacks, visible, patience, limit, reading, threads)
        self._episodes = Episodes(num_envs, settings)
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self._ended: Flags = np.zeros(num_envs, np.bool_)

        self.num_envs = num_envs
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._episodes.observation_space()
        self.single_action_space = self._episodes.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def game(self, index: int) -> Game:
        """A copy of one environment's game."""
        return self._episodes.game(range(self.num_envs)[index])

    def action_masks(self) -> Flags:
        """True at each valid action, with a row for each environment."""
        return self._masks().view(np.bool_)

    def reset(
        self,
        *,
        seed: SupportsIndex | Iterable[SupportsIndex | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts all episodes, or those that `options["reset_mask"]` marks.

        One seed gives the environments `seed`, `seed + 1` and so on. A list gives each its own.
        """
        options = options or {}
        chosen = np.array(options.get("reset_mask", [True] * self.num_envs), np.bool_)
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, Iterable):
            seeds = [plain_seed(one) for one in seed]
        else:
            first = operator.index(seed)
            super().reset(seed=first)
            seeds = range(first, first + self.num_envs)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"a list of seeds or a reset_mask needs {self.num_envs} items")
        if not (self._episodes.started or chosen.all()):
            raise ResetNeeded("the first reset() must start every environment")

        for index in np.flatnonzero(chosen).tolist():
            if seeds[index] is not None:
                self._generators[index] = seeding.np_random(seeds[index])[0]
            self._episodes.start(index, self._generators[index], options.get("board"))
            self._ended[index] = False
        cells, info = self._observe()
        return cells, {"action_mask": info["action_mask"] * chosen[:, None], "_action_mask": chosen}

    def step(
        self, actions: ArrayLike | Sequence[AnyMove | None]
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Plays an action in each environment. Bad actions raise ValueError, and change nothing.

        A list may also hold moves, and None for an episode that has ended.
        """
        batch = self._episodes.batch
        numbers = self._checked(actions)
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded("an episode has ended: reset it with options={'reset_mask': ...}")
        seeds = [draw_seed(self._generators[index]) for index in self._ended.nonzero()[0].tolist()]
        rewards, terminations, truncations = batch.step(numbers, seeds)
        terminated = np.frombuffer(terminations, np.bool_)
        truncated = np.frombuffer(truncations, np.bool_)
        self._ended = terminated | truncated
        final = self._restart_ended() if self.autoreset_mode is AutoresetMode.SAME_STEP else {}
        cells, info = self._observe()
        return cells, np.frombuffer(rewards, np.float64), terminated, truncated, info | final

    def render(self) -> tuple[Any, ...] | None:
        """Each board, as the single environment renders it."""
        mode = self.render_mode
        pictures = tuple(self._episodes.render(index, mode) for index in range(self.num_envs))
        return None if mode in (None, "human") else pictures

    def _checked(self, actions: object) -> bytes:
        if isinstance(actions, list | tuple) and len(actions) == self.num_envs:
            actions = [
                0 if ended else move for move, ended in zip(actions, self._ended, strict=True)
            ]
            if any(isinstance(move, tuple) for move in actions):
                actions = [self._episodes.action_of(move) for move in actions]
        array = np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise ValueError(
                f"expected {self.num_envs} whole numbers as actions, "
                f"not {array.dtype} of shape {array.shape}"
            )
        array = np.where(self._ended, 0, array)  # Those are never played.
        outside = array.astype(np.uint64) >= self._episodes.actions  # A negative one wraps round.
        if outside[index := outside.argmax()]:
            raise ValueError(
                f"actions[{index}] is {array[index]}; they run from 0 to "
                f"{self._episodes.actions - 1}"
            )
        return array.astype(np.intc).tobytes()

    def _restart_ended(self) -> dict[str, Any]:
        """Returns the info that tells how they ended."""
        final: dict[str, Any] = {}
        cells, masks = self._cells(), self._masks()
        for index in np.flatnonzero(self._ended).tolist():
            last = {"final_obs": cells[index], "final_info": {"action_mask": masks[index]}}
            final = self._add_info(final, last, index)
            self._episodes.start(index, self._generators[index], None)
            self._ended[index] = False
        return final

    def _cells(self) -> NDArray[np.uint8]:
        episodes = self._episodes
        return np.ndarray((self.num_envs, *episodes.shape), np.uint8, episodes.batch.cells())

    def _masks(self) -> NDArray[np.int8]:
        episodes = self._episodes
        return np.ndarray((self.num_envs, episodes.actions), np.int8, episodes.batch.masks())

    def _observe(self) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        present = np.ones(self.num_envs, np.bool_)
        return self._cells(), {"action_mask": self._masks(), "_action_mask": present}
