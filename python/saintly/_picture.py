"""Stacks as a person sees them, with the top row first."""

from collections.abc import Sequence

from ._moves import COINS

_CELL = 26  # Pixels.
MOST_ROWS_DRAWN = 40
COLOURS = ("#de9a73", "#d0d5dd", "#5cccaa", "#77adee", "#f6cf5a", "#ea718d", "#8f41d2", "#3c4967")


def as_text(stacks: Sequence[str]) -> str:
    rows = max(*map(len, stacks), 1)
    cells = zip(*(stack.ljust(rows, ".")[::-1] for stack in stacks), strict=True)
    return "\n".join(map(" ".join, cells))


def as_svg(stacks: Sequence[str]) -> str:
    """Draws the top rows, and labels rows and stacks from 0."""
    tallest = max(map(len, stacks))
    rows = range(max(tallest - MOST_ROWS_DRAWN, 0), tallest)
    left = 2 * _CELL  # Room for the rows' numbers.
    width, height = left + len(stacks) * _CELL, (len(rows) + 1) * _CELL

    def x_of(stack: int) -> int:
        return left + stack * _CELL + _CELL // 2

    def y_of(row: int) -> int:
        return (tallest - 1 - row) * _CELL + _CELL // 2

    def label(x: int, y: int, text: object, colour: str = "#888") -> str:
        return f'<text x="{x}" y="{y + 4}" fill="{colour}">{text}</text>'

    parts = [label(left // 2, y_of(row), row) for row in rows]
    for stack, letters in enumerate(stacks):
        x = x_of(stack)
        parts.append(label(x, y_of(rows.start - 1), stack))
        for row, letter in zip(rows, letters[rows.start :], strict=False):
            fill = COLOURS[COINS.index(letter)]
            parts.append(f'<circle cx="{x}" cy="{y_of(row)}" r="{_CELL // 2 - 1}" fill="{fill}"/>')
            parts.append(label(x, y_of(row), letter, "#fff" if letter in "XY" else "#222"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        f'font-family="sans-serif" font-size="12" text-anchor="middle">'
        f"<title>A board of {len(stacks)} stacks</title>{''.join(parts)}</svg>"
    )
