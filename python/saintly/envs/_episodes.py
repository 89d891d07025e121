"""What the single environment and the batch share."""

import operator
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from .. import _native
from .._board import Board, stacks_of
from .._game import Game
from .._moves import COINS, Reading, pair_or_action
from ._frame import Pixels, draw

NO_LIMIT = 2**31 - 1
METADATA = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 2}


class Settings(NamedTuple):
    """In the order in which the native batch takes them."""

    kind: str
    rows: int
    stacks: int
    visible_rows: int
    patience: int
    max_steps: int
    reading: Reading
    threads: int = 1


class Episodes:
    """A native batch that can be pickled."""

    def __init__(self, count: int, settings: Settings) -> None:
        self._batch = _native.Batch(count, *settings)
        self._count = count
        self._settings = settings
        self.started = False
        self.shape = (settings.visible_rows, settings.stacks)
        self.actions = len(COINS) * settings.stacks

    def observation_space(self) -> spaces.Box:
        return spaces.Box(0, len(COINS), self.shape, np.uint8)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self.actions)

    @property
    def batch(self) -> _native.Batch:
        if not self.started:
            raise ResetNeeded("call reset() first")
        return self._batch

    def start(self, index: int, generator: np.random.Generator, board: Board | None) -> None:
        if board is None:
            self._batch.deal(index, draw_seed(generator))
        else:
            self._batch.restore(index, stacks_of(board), [], 0, 0)
        self.started = True

    def game(self, index: int) -> Game:
        start, moves, _, _ = self.batch.save(index)
        game = Game(Board(start), reading=self._settings.reading)
        for move in moves:
            game.play(move)
        return game

    def action_of(self, move: object) -> int:
        given = pair_or_action(move)
        if isinstance(given, int):
            return given
        letter, stack = given
        stacks = self._settings.stacks
        if letter.upper() not in list(COINS) or not 0 <= stack < stacks:
            raise ValueError(
                f"{given} is no move: the types are {COINS}, and the stacks 0 to {stacks - 1}"
            )
        return COINS.index(letter.upper()) * stacks + stack

    def render(self, index: int, mode: str | None) -> str | Pixels | None:
        if mode == "rgb_array":
            return draw(self.game(index), self._settings.visible_rows)
        if mode == "human":
            print(self.game(index), end="\n\n")
        return f"{self.game(index)}\n" if mode == "ansi" else None

    def __getstate__(self) -> tuple[Any, ...]:
        saved = [self._batch.save(index) for index in range(self._count)]
        return tuple(self._settings), self.started, saved

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        settings, started, saved = state
        Episodes.__init__(self, len(saved), Settings(*settings))
        self.started = started
        for index, progress in enumerate(saved):
            self._batch.restore(index, *progress)


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.bit_generator.random_raw())


def plain_seed(seed: SupportsIndex | None) -> int | None:
    """Gymnasium takes only Python's own integers, and not NumPy's."""
    return None if seed is None else operator.index(seed)


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "human", "rgb_array"):
        raise ValueError(f"render_mode is 'ansi', 'human', 'rgb_array' or None, not {mode!r}")
    return mode
