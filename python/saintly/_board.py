"""Boards, and where they come from."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native, _picture
from ._moves import COINS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray

_LONGEST_REPR = 1000  # In coins.
_LETTERS = bytes.maketrans(bytes(range(1, len(COINS) + 1)), COINS.encode())


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """Stacks of coins, which may be empty or uneven. A board never changes.

    `Board(["EBB", "", "B"])` gives the stacks from the left, each from the bottom up. It raises
    ValueError for another letter than ABCDEFXY, over 256 stacks, or over 2,000,000 coins.
    `print` shows a board with its top row first, and a notebook draws it.
    """

    stacks: tuple[str, ...]

    def __init__(self, stacks: Iterable[str]) -> None:
        if isinstance(stacks, str):
            raise TypeError("Board takes a list of stacks; parse_board reads a text")
        object.__setattr__(self, "stacks", tuple(_native.checked_board(tuple(stacks))))

    @property
    def width(self) -> int:
        """The number of stacks."""
        return len(self.stacks)

    @property
    def heights(self) -> tuple[int, ...]:
        """The number of coins in each stack."""
        return tuple(map(len, self.stacks))

    @property
    def coin_count(self) -> int:
        """The number of coins on the board."""
        return sum(self.heights)

    def to_numpy(self) -> NDArray[np.uint8]:
        """The cells as `array[row, stack]`. Row 0 is the bottom, 0 is empty, and A to Y are 1 to 8.

        `numpy.asarray(board)` gives the same. There is always at least one row.
        """
        import numpy as np

        rows = max(*self.heights, 1)
        cells = _native.Game(self.stacks, "standard", False, 1).cells(rows)
        return np.ndarray((rows, self.width), np.uint8, cells)

    @staticmethod
    def from_numpy(array: ArrayLike) -> Board:
        """The opposite of `to_numpy`. Raises ValueError for a cell that is no coin, or a gap."""
        import numpy as np

        cells = np.asarray(array)
        if cells.ndim != 2:
            raise ValueError(f"a board has the shape (rows, stacks), not {cells.shape}")
        for row, stack in np.argwhere(~np.isin(cells, range(len(COINS) + 1)))[:1]:
            raise ValueError(f"array[{row}, {stack}] is {cells[row, stack]}; a cell is 0 to 8")
        for row, stack in np.argwhere((cells[:-1] == 0) & (cells[1:] != 0))[:1]:
            raise ValueError(f"array[{row}, {stack}] is empty under a coin; row 0 is the bottom")
        columns = cells.astype(np.uint8).T
        return Board(column.tobytes().translate(_LETTERS, b"\0").decode() for column in columns)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a board can become an array only by a copy")
        return self.to_numpy() if dtype is None else self.to_numpy().astype(dtype)

    def __repr__(self) -> str:
        if self.coin_count > _LONGEST_REPR:
            return f"<Board of {self.coin_count} coins in {self.width} stacks>"
        return f"Board({list(self.stacks)})"

    def __str__(self) -> str:
        return _picture.as_text(self.stacks)

    def _repr_svg_(self) -> str:
        return _picture.as_svg(self.stacks)


def stacks_of(board: Board) -> tuple[str, ...]:
    if not isinstance(board, Board):
        raise TypeError(f"expected a Board, as parse_board gives, not {type(board).__name__}")
    return board.stacks


def board_kinds() -> list[str]:
    """The kinds that `generate_board` takes. `saintly generate --list` describes them."""
    return _native.board_kinds()


def generate_board(kind: str = "uniform", rows: int = 20, stacks: int = 10, seed: int = 1) -> Board:
    """The board that `saintly generate` prints: the same for a seed on every machine.

    Raises ValueError for an unknown kind, or a size that the kind cannot have.
    """
    seed = operator.index(seed)
    if not 0 <= seed < 2**64:
        raise ValueError("a seed must lie between 0 and 2**64 - 1")
    return Board(_native.generate_board(kind, rows, stacks, seed))
