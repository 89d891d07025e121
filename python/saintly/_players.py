"""The two players that come with the library."""

from dataclasses import dataclass

from . import _native
from ._board import Board
from ._game import Game, stacks_and_reading
from ._moves import Reading, Round, to_rounds, total_score


def referee(
    board: Board | Game, *, reading: Reading = "standard", reference: bool = False, threads: int = 1
) -> list[Round]:
    """The game that the contest asks for: the best-ranked move, until none is valid.

    Given a game, it returns the rounds that would follow, by that game's reading.
    `reference=True` plays by the rules word for word: the same result, slowly.
    A heavy round is shared among at most `threads`, which never change the result.
    Other threads run meanwhile, and Ctrl-C raises KeyboardInterrupt.
    """
    stacks, reading = stacks_and_reading(board, reading)
    return to_rounds(_native.referee(stacks, reading, reference, threads))


@dataclass(frozen=True, repr=False)
class SearchResult:
    """The best game that `search` found."""

    rounds: list[Round]
    """A whole game, which scores no less than the referee's."""
    referee_total: int
    """What the referee scores."""
    upper_bound: int
    """No game on this board scores more."""
    proved_best: bool
    """Whether `total` is `upper_bound`."""

    @property
    def total(self) -> int:
        """The sum of the rounds' scores."""
        return total_score(self.rounds)

    def __repr__(self) -> str:
        return (
            f"<SearchResult total={self.total} rounds={len(self.rounds)} "
            f"referee_total={self.referee_total} upper_bound={self.upper_bound} "
            f"proved_best={self.proved_best}>"
        )


def search(
    board: Board | Game,
    *,
    seconds: float = 10,
    width: int = 0,
    threads: int = 1,
    reading: Reading = "standard",
    megabytes: int = 1024,
) -> SearchResult:
    """Looks for the valid moves with the highest total.

    Given a game, it searches what is left of it, by that game's reading.
    It searches for `seconds`, which may be infinite. With a `width` above 0, it keeps that many
    positions at each step instead, and the result depends on neither the clock nor `threads`.
    A search that needs more memory than `megabytes` raises ValueError before any work.
    Other threads run meanwhile, and Ctrl-C raises KeyboardInterrupt.
    """
    stacks, reading = stacks_and_reading(board, reading)
    rounds, referee_total, bound, proved = _native.search(
        stacks, seconds, width, threads, reading, megabytes
    )
    return SearchResult(to_rounds(rounds), referee_total, bound, proved)
