"""A game that its caller drives."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _native
from ._board import Board, stacks_of
from ._moves import AnyMove, Reading, Round, pair_or_action, to_round, to_rounds
from ._record import MoveRecord, to_record
from ._text import to_stacks_text, to_text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Game:
    """A board under play, with the rounds so far.

    A move may be given as a `Move`, a pair such as `("B", 0)`, a `Round`, or the number of an
    action of the environment. Threads may share a game: their calls take turns.
    Two games are equal if they have the same start, reading and rounds.
    `reference=True` plays by the rules word for word: the same results, slowly.
    A heavy round is shared among at most `threads`, which never change a result.
    """

    __slots__ = ("_native", "_reading", "_reference", "_start", "_threads")

    def __init__(
        self,
        board: Board,
        *,
        reading: Reading = "standard",
        reference: bool = False,
        threads: int = 1,
    ) -> None:
        self._native = _native.Game(stacks_of(board), reading, reference, threads)
        self._start = board
        self._reading = reading
        self._reference = reference
        self._threads = threads

    @property
    def start(self) -> Board:
        """The board before the first round."""
        return self._start

    @property
    def board(self) -> Board:
        """The board as it is now."""
        return Board(self._native.board())

    @property
    def history(self) -> list[Round]:
        """The rounds played and not undone."""
        return to_rounds(self._native.history())

    @property
    def total(self) -> int:
        """The sum of their scores."""
        return self._native.total()

    @property
    def width(self) -> int:
        """The number of stacks."""
        return self._start.width

    @property
    def is_over(self) -> bool:
        """Whether no move is valid."""
        return self._native.best_move() is None

    def height(self, stack: int) -> int:
        """The coins in a stack, or 0 if the board has no such stack."""
        return self._native.height(stack)

    def coin_at(self, row: int, stack: int) -> str | None:
        """The letter of a cell's coin, or None for a cell that is empty or off the board."""
        return self._native.coin_at(row, stack)

    def count(self, type: str) -> int:
        """The coins of a type on the board."""
        return self._native.count(type)

    def hash(self) -> int:
        """64 bits that equal boards share, whatever led to them. They may differ by release."""
        return self._native.hash()

    def valid_moves(self) -> list[Round]:
        """Every valid move with its score, best first. Empty when the game is over."""
        return to_rounds(self._native.valid_moves())

    def best_move(self) -> Round | None:
        """The move that the referee would play: the first of `valid_moves`."""
        best = self._native.best_move()
        return None if best is None else to_round(*best)

    def why_not(self, move: AnyMove) -> str | None:
        """A sentence that says why a move is not valid, or None if it is."""
        return self._native.why_not(self._pair(move))

    def record(self, move: AnyMove) -> MoveRecord:
        """What a move would do, wave by wave. It is not played. Raises InvalidMove."""
        return to_record(self._native.record(self._pair(move)))

    def play(self, move: AnyMove) -> Round:
        """Plays any valid move. Any other raises InvalidMove, and changes nothing."""
        return to_round(*self._native.play(self._pair(move)))

    def undo(self) -> bool:
        """Takes back the last round. Returns False if there is none."""
        return self._native.undo()

    def observation(self, rows: int | None = None) -> NDArray[np.uint8]:
        """What the environment would show, as `array[row, stack]`.

        `rows` is the tallest stack of the start unless given. If a stack is taller than that now,
        the lowest rows of the whole board are left out.
        """
        import numpy as np

        if rows is None:
            rows = max(*self._start.heights, 1)
        return np.ndarray((rows, self.width), np.uint8, self._native.cells(rows))

    def action_mask(self) -> NDArray[np.int8]:
        """1 at each valid action, and 0 elsewhere, as in the environment's info."""
        import numpy as np

        return np.frombuffer(self._native.mask(), np.int8)

    def save(self, name: str | os.PathLike[str]) -> tuple[Path, Path]:
        """Writes the start to NAME.in and the rounds to NAME.out, and returns those paths.

        `saintly check --any` and `saintly replay` read them. A failed write keeps the old files.
        """
        lowest, tallest = min(self._start.heights), max(self._start.heights)
        start = to_text(self._start) if lowest == tallest > 0 else to_stacks_text(self._start)
        paths = Path(f"{os.fspath(name)}.in"), Path(f"{os.fspath(name)}.out")
        with tempfile.TemporaryDirectory(dir=paths[0].parent.resolve(strict=True)) as folder:
            for path, text in zip(paths, (start, to_text(self.history)), strict=True):
                Path(folder, path.name).write_bytes(text.encode())
            for path in paths:
                Path(folder, path.name).replace(path)
        return paths

    def copy(self) -> Game:
        """An independent game, which can undo the same rounds."""
        other = object.__new__(type(self))
        other._native = self._native.copy()
        other._start, other._reading = self._start, self._reading
        other._reference, other._threads = self._reference, self._threads
        return other

    def _pair(self, move: AnyMove) -> tuple[str, int]:
        given = pair_or_action(move)
        return given if isinstance(given, tuple) else self._native.move_of(given)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self._start, self._reading, self._reference, self.history, self._threads

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        start, reading, reference, history, threads = (*state, 1)[:5]  # 1.2.0 stored no threads.
        Game.__init__(self, start, reading=reading, reference=reference, threads=threads)
        for played in history:
            self.play(played)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        same_rules = self._reading == other._reading
        return same_rules and self._start == other._start and self.history == other.history

    def __repr__(self) -> str:
        return f"<Game rounds={len(self.history)} total={self.total} board={self.board!r}>"

    def __str__(self) -> str:
        return f"{self.board}\nrounds: {len(self.history)}, total: {self.total}"

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()


def stacks_and_reading(position: Board | Game, reading: Reading) -> tuple[tuple[str, ...], Reading]:
    """What a player starts from. A game brings its own reading."""
    if not isinstance(position, Game):
        return stacks_of(position), reading
    if reading not in ("standard", position._reading):
        raise ValueError(
            f"this game is played by the reading {position._reading!r}, not {reading!r}"
        )
    return position.board.stacks, position._reading


def upper_bound(position: Board | Game) -> int:
    """The most that a board, or the rest of a game, could score, from its counts of coins alone."""
    game = position if isinstance(position, Game) else Game(position)
    return game._native.upper_bound()
