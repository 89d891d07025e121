"""Is a bot any good?"""

import math
import operator
import random
import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from ._board import Board, generate_board
from ._game import Game
from ._moves import AnyMove, Reading
from ._native import InvalidMove
from ._players import search

Policy = Callable[[Game], AnyMove]


@dataclass(frozen=True, repr=False)
class Scores:
    """One player's total on each board. `a - b` compares two players, board by board."""

    totals: tuple[int, ...]

    @property
    def mean(self) -> float:
        """The mean total."""
        return statistics.fmean(self.totals)

    @property
    def error(self) -> float:
        """The standard error of the mean. One board cannot tell it, and gives NaN."""
        count = len(self.totals)
        return statistics.stdev(self.totals) / math.sqrt(count) if count > 1 else math.nan

    def __sub__(self, other: "Scores") -> "Scores":
        return Scores(tuple(a - b for a, b in zip(self.totals, other.totals, strict=True)))

    def __repr__(self) -> str:
        return f"{self.mean:.1f} +- {self.error:.1f}"


@dataclass(frozen=True, repr=False)
class Evaluation:
    """What a policy scored, beside other players on the same boards. It prints as a table."""

    policy: Scores
    random: Scores
    """Each move is any valid one, with equal chances."""
    referee: Scores
    search: Scores
    bound: Scores
    """No player can score more. The best game may score less."""
    games: tuple[Game, ...]
    """The policy's games, to look at or to save."""

    def __repr__(self) -> str:
        lines = [
            f"{'':8}{'mean':>9}{'error':>7}{'policy ahead by':>17}{'error':>7}",
            f"{'policy':8}{self.policy.mean:9.1f}{self.policy.error:7.1f}",
        ]
        for name in ("random", "referee", "search", "bound"):
            other: Scores = getattr(self, name)
            lead = self.policy - other
            lines.append(
                f"{name:8}{other.mean:9.1f}{other.error:7.1f}{lead.mean:+17.1f}{lead.error:7.1f}"
            )
        return "\n".join(lines)


def evaluate(
    policy: Policy,
    *,
    kind: str = "uniform",
    rows: int = 20,
    stacks: int = 10,
    boards: int | Iterable[Board] = 200,
    seed: int = 1,
    search_width: int = 3,
    reading: Reading = "standard",
) -> Evaluation:
    """Plays `policy` on many boards, and compares it with the other players.

    `policy(game)` gets its own copy of a game that is not over, and returns a move in any form that
    `Game.play` takes. A move that is not valid raises InvalidMove.
    `boards` is a list of your own, or a number of boards to generate. Those have the seeds `seed`,
    `seed + 1` and so on: train on others. The other players depend on no clock, so the same
    arguments give them the same scores.
    """
    if isinstance(boards, Board):
        boards = [boards]
    if isinstance(boards, Iterable):
        starts = {f"boards[{index}]": board for index, board in enumerate(boards)}
    else:
        seeds = range(operator.index(seed), operator.index(seed) + operator.index(boards))
        starts = {f"the board of seed {s}": generate_board(kind, rows, stacks, s) for s in seeds}
    if not starts or search_width < 1:
        raise ValueError("boards and search_width must be at least 1")
    games = []
    for name, start in starts.items():
        game = Game(start, reading=reading)
        try:
            while not game.is_over:
                game.play(policy(game.copy()))
        except InvalidMove as error:
            raise InvalidMove(f"on {name}, round {len(game.history) + 1}: {error}") from error
        games.append(game)
    others = _other_players(tuple(starts.values()), search_width, reading)
    return Evaluation(Scores(tuple(game.total for game in games)), *others, tuple(games))


@lru_cache(maxsize=4)  # A training loop evaluates again and again.
def _other_players(
    starts: tuple[Board, ...], search_width: int, reading: Reading
) -> tuple[Scores, Scores, Scores, Scores]:
    dice = random.Random(0)

    def at_random(start: Board) -> int:
        game = Game(start, reading=reading)
        while moves := game.valid_moves():
            game.play(dice.choice(moves))
        return game.total

    searched = [search(start, width=search_width, reading=reading) for start in starts]
    return (
        Scores(tuple(map(at_random, starts))),
        Scores(tuple(result.referee_total for result in searched)),
        Scores(tuple(result.total for result in searched)),
        Scores(tuple(result.upper_bound for result in searched)),
    )
