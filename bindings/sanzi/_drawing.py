"""A position as an SVG picture."""

from __future__ import annotations

import html
import math
import textwrap
from collections.abc import Iterator
from typing import Literal, TypedDict

Side = Literal["X", "O"]
Spot = tuple[float, float]

COLOURS = {"X": "#c2412a", "O": "#27618f"}
WOOD, TRACK, INK, GOLD = "#eed9b0", "#85683e", "#29241e", "#e09b00"
# Lengths are in hundredths of the distance between neighbouring points.
STEP, PIECE, LINE_HEIGHT, LETTER_WIDTH = 100, 36, 40, 16


class Board(TypedDict):
    """Points are indices into `points`, which has each one's column and row."""

    points: list[list[int]]
    owners: list[Side | None]
    tracks: list[list[int]]
    marked: list[int]
    """The line that has ended the game, or else where the last piece went."""
    turn: Side
    hands: list[int] | None
    ending: str | None
    diagram: list[str]


def caption(board: Board) -> list[str]:
    if ending := board["ending"]:
        return [f"{ending[0].upper()}{ending[1:]}."]
    hands = board["hands"]
    return [f"{board['turn']} to move."] + ([f"In hand: X {hands[0]}, O {hands[1]}."] if hands else [])


def svg(board: Board, title: str) -> str:
    """Styled by attributes alone, since a style sheet would apply to the whole notebook."""
    columns, rows = (max(axis) + 1 for axis in zip(*board["points"], strict=True))
    spots: list[Spot] = [(STEP * (column + 1), STEP * (rows - row - 0.3)) for column, row in board["points"]]
    width = STEP * max(columns + 0.7, 3.7)
    wrapper = textwrap.TextWrapper(int(width / LETTER_WIDTH) - 1, break_on_hyphens=False)
    lines = [line for sentence in caption(board) for line in wrapper.wrap(sentence)]
    height = STEP * (rows + 0.8) + LINE_HEIGHT * len(lines)
    scale = 0.56 if max(columns, rows) < 9 else 0.4
    shapes = [
        f'<rect width="{width:g}" height="{height:g}" rx="16" fill="{WOOD}"/>',
        *(track(spots[a], spots[b], spots) for a, b in board["tracks"]),
        *pieces(board, spots),
        *(text((30, STEP * (rows - row - 0.3)), str(row + 1), TRACK) for row in range(rows)),
        *(text((STEP * (x + 1), STEP * (rows + 0.35)), chr(ord("a") + x), TRACK) for x in range(columns)),
        *(text((width / 2, STEP * (rows + 0.85) + LINE_HEIGHT * n), line, INK) for n, line in enumerate(lines)),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width * scale:.0f}" height="{height * scale:.0f}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" font-size="27" text-anchor="middle">'
        f"<title>{html.escape(title)}</title>{''.join(shapes)}</svg>"
    )


def pieces(board: Board, spots: list[Spot]) -> Iterator[str]:
    for point, (owner, (x, y)) in enumerate(zip(board["owners"], spots, strict=True)):
        circle = f'<circle cx="{x:g}" cy="{y:g}"'
        if point in board["marked"]:
            yield f'{circle} r="{PIECE + 9}" fill="{GOLD}"/>'
        if owner:
            yield f'{circle} r="{PIECE}" fill="{COLOURS[owner]}"/>{text((x, y), owner, "#fff")}'
        else:
            yield f'{circle} r="8" fill="{TRACK}"/>'


def track(start: Spot, end: Spot, spots: list[Spot]) -> str:
    """Bends round any point in its way, which it would seem to join."""
    length = math.dist(start, end)
    others = (spot for spot in spots if spot not in (start, end))
    is_blocked = any(math.dist(start, spot) + math.dist(spot, end) < length + 1 for spot in others)
    (x, y), (to_x, to_y), bend = start, end, STEP / length if is_blocked else 0
    control = f"{(x + to_x) / 2 + bend * (to_y - y):g} {(y + to_y) / 2 - bend * (to_x - x):g}"
    return f'<path d="M{x:g} {y:g}Q{control} {to_x:g} {to_y:g}" fill="none" stroke="{TRACK}" stroke-width="4"/>'


def text(spot: Spot, words: str, colour: str) -> str:
    return f'<text x="{spot[0]:g}" y="{spot[1]:g}" dy=".35em" fill="{colour}">{html.escape(words)}</text>'
