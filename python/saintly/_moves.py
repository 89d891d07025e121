"""Coins, moves and rounds."""

import operator
from collections.abc import Iterable
from functools import lru_cache
from itertools import starmap
from typing import Final, Literal, NamedTuple, SupportsIndex, TypeAlias

COINS: Final = "ABCDEFXY"
"""The types of coin, in the order of actions. In an array, 0 is empty and these are 1 to 8."""

Reading: TypeAlias = Literal["standard", "special-picks-activate"]
"""The two sides of the one rule that the contest's statement leaves open."""


class Move(NamedTuple):
    """Pick the coins of `type`, a letter, and play them on `stack`, which counts from 0."""

    type: str
    stack: int


class Round(NamedTuple):
    """A move with its score: a round that was played, or one that could be."""

    move: Move
    score: int


AnyMove: TypeAlias = Move | Round | tuple[str, int] | SupportsIndex


def pair_or_action(move: object) -> tuple[str, int] | int:
    """Reads a move in any of its forms."""
    if isinstance(move, Round):
        move = move.move
    try:
        if not isinstance(move, tuple):
            return operator.index(move)  # type: ignore[arg-type]
        if len(move) == 2 and isinstance(move[0], str):
            return move[0], operator.index(move[1])
    except TypeError:
        pass
    raise TypeError(f"a move is a pair such as ('B', 0), a Round or an action, not {move!r}")


def total_score(rounds: Iterable[Round]) -> int:
    """The sum of the rounds' scores."""
    return sum(score for _, score in rounds)


@lru_cache(maxsize=4096)  # To make a named tuple takes longer than to play its move.
def to_round(letter: str, stack: int, score: int) -> Round:
    return Round(Move(letter, stack), score)


def to_rounds(plain: Iterable[tuple[str, int, int]]) -> list[Round]:
    return list(starmap(to_round, plain))
