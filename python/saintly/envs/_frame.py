"""A game as a frame of a video, drawn with NumPy alone."""

from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._game import Game
from .._moves import COINS
from .._picture import COLOURS, MOST_ROWS_DRAWN

Pixels = NDArray[np.uint8]
Field = NDArray[np.floating[Any]]

_CELL = 32  # Pixels. Video encoders want sides that are multiples of 16.
_LEAST_COLUMNS = 8  # The scores need this much room.
_PAPER, _LANE, _INK, _ACCENT = "#f7f5f0", "#e9e5db", "#22262e", "#c2410c"

# A glyph is a few lines through points "xy" of a grid of 5 by 9, with 00 at the top left.
_GLYPHS = {
    "A": "08 20 48,16 36",
    "B": "04 34 45 47 38 08 00 30 41 43 34",
    "C": "41 30 10 01 07 18 38 47",
    "D": "00 20 42 46 28 08 00",
    "E": "40 00 08 48,04 34",
    "F": "40 00 08,04 34",
    "X": "00 48,40 08",
    "Y": "00 24 40,24 28",
    "0": "10 30 41 47 38 18 07 01 10",
    "1": "11 20 28,18 38",
    "2": "01 10 30 41 43 07 08 48",
    "3": "01 10 30 41 43 34 24,34 45 47 38 18 07",
    "4": "38 30 06 46",
    "5": "40 00 03 33 44 47 38 18 07",
    "6": "30 10 01 07 18 38 47 44 33 03",
    "7": "00 40 18",
    "8": "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "9": "18 38 47 41 30 10 01 04 15 45",
    "+": "04 44,22 26",
    "^": "06 23 46",
}


def draw(game: Game, rows: int) -> Pixels:
    """The top rows of the board, under the total and the last score. A mark shows the last move."""
    rows = min(rows, MOST_ROWS_DRAWN)
    tiles = _tiles()[game.observation(rows)[::-1]]
    board = tiles.transpose(0, 2, 1, 3, 4).reshape(rows * _CELL, game.width * _CELL, 3)
    width = (max(game.width, _LEAST_COLUMNS) + 1) * _CELL
    frame = _filled((rows + 2) * _CELL + _CELL // 2, width, _PAPER)
    top, left = _CELL + _CELL // 2, (width - board.shape[1]) // 2
    frame[top:-_CELL, left : width - left] = board
    _write(frame, str(game.total), _CELL // 4, _CELL // 2, _INK)
    for move, score in game.history[-1:]:
        gain = f"+{score}"
        _write(frame, gain, _CELL // 4, width - (len(gain) + 1) * _CELL // 2, _ACCENT)
        _write(frame, "^", len(frame) - _CELL, left + move.stack * _CELL + _CELL // 4, _ACCENT)
    return frame


@cache
def _tiles() -> Pixels:
    """A picture for each value of an observation's cell."""
    tiles = np.stack([_filled(_CELL, _CELL, _LANE)] * (len(COINS) + 1))
    tiles[:, :, [0, -1]] = _rgb(_PAPER)
    radius = abs(_points())
    for tile, letter, colour in zip(tiles[1:], COINS, COLOURS, strict=True):
        _paint(tile, 15 - radius, _rgb(colour) * 0.75)
        _paint(tile, 13.2 - radius, _rgb(colour))
        _paint(tile, 1.1 - _distance(letter, 1.6), _rgb(_PAPER if letter in "XY" else _INK))
    return tiles


def _write(frame: Pixels, text: str, top: int, left: int, colour: str) -> None:
    for index, character in enumerate(text):
        start = left + index * _CELL // 2
        middle = _distance(character, 2.2)[:, _CELL // 4 : -_CELL // 4]
        _paint(frame[top : top + _CELL, start : start + _CELL // 2], 1.4 - middle, _rgb(colour))


@cache
def _distance(character: str, step: float) -> Field:
    """Each pixel's distance from a glyph in a cell, whose grid has `step` pixels to a square."""
    nearest = np.full((_CELL, _CELL), np.inf)
    for line in _GLYPHS[character].split(","):
        corners = [
            complex(1.25 * (int(x) - 2), int(y) - 4) * step for x, y in map(list, line.split())
        ]
        for a, b in pairwise(corners):
            along = ((_points() - a) / (b - a)).real.clip(0, 1)
            nearest = np.minimum(nearest, abs(_points() - a - along * (b - a)))
    return nearest


def _points() -> NDArray[np.complex128]:
    """A cell's pixels as x + yj, from its centre."""
    axis = np.arange(_CELL) - (_CELL - 1) / 2
    return np.asarray(axis + 1j * axis[:, None], np.complex128)


def _paint(pixels: Pixels, depth: Field, colour: Field) -> None:
    """Colours a shape, with a smooth edge. `depth` is how far inside it each pixel lies."""
    cover = (depth + 0.5).clip(0, 1)[..., None]
    pixels[:] = (pixels * (1 - cover) + colour * cover).round()


def _filled(height: int, width: int, colour: str) -> Pixels:
    return np.full((height, width, 3), _rgb(colour), np.uint8)


def _rgb(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour[1:])), np.float64)
