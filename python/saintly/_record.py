"""All that a move does, wave by wave. Cells are sorted: the lowest first, then the leftmost."""

from dataclasses import dataclass
from itertools import starmap
from typing import Any, NamedTuple

from ._moves import Move


class Cell(NamedTuple):
    """A place on a board. It indexes an array: `board.to_numpy()[cell]`."""

    row: int
    stack: int


@dataclass(frozen=True)
class Fall:
    """The `count` coins of one stack from `start` upwards each fall by `distance` rows."""

    start: Cell
    count: int
    distance: int


@dataclass(frozen=True)
class Group:
    """A connected set of equal coins that was cleared."""

    type: str
    cells: tuple[Cell, ...]
    leaves: str | None
    """The active coin that appears in `cells[0]`."""


@dataclass(frozen=True)
class Wave:
    """One pass of a cascade."""

    activated: tuple[Cell, ...]
    """The coins that became active, by their cells before the fall."""
    falls: tuple[Fall, ...]
    active: tuple[Cell, ...]
    """All the active coins after the fall."""
    groups: tuple[Group, ...]
    """The last wave of a move has none."""
    score: int
    """The move's score so far."""


@dataclass(frozen=True)
class MoveRecord:
    """What `Game.record` gives: enough to draw a move without knowing the rules."""

    move: Move
    picked: tuple[Cell, ...]
    placed: tuple[Cell, ...]
    """Where an ordinary move put its coins."""
    swept_type: str | None
    """The type that a special move landed on."""
    swept: tuple[Cell, ...]
    refill: str | None
    """The active coin that each swept cell got."""
    opening_score: int
    """The score before the first wave."""
    waves: tuple[Wave, ...]
    score: int


def _cells(plain: list[tuple[int, int]]) -> tuple[Cell, ...]:
    return tuple(starmap(Cell, plain))


def _wave(plain: tuple[Any, ...]) -> Wave:
    activated, falls, active, groups, score = plain
    return Wave(
        _cells(activated),
        tuple(Fall(Cell(*start), count, distance) for start, count, distance in falls),
        _cells(active),
        tuple(Group(letter, _cells(cells), leaves) for letter, cells, leaves in groups),
        score,
    )


def to_record(plain: tuple[Any, ...]) -> MoveRecord:
    move, picked, placed, swept_type, swept, refill, opening_score, waves, score = plain
    return MoveRecord(
        Move(*move),
        _cells(picked),
        _cells(placed),
        swept_type,
        _cells(swept),
        refill,
        opening_score,
        tuple(map(_wave, waves)),
        score,
    )
