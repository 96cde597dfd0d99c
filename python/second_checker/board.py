"""The points of a board, their names, and the tracks that a word stands for."""

import re
from collections.abc import Iterable

from .refusal import need

DIRECTIONS = {"rows": [(1, 0)], "columns": [(0, 1)], "diagonals": [(1, 1), (1, -1)]}
ONE_WAY = {"up": [(0, 1)], "down": [(0, -1)], "left": [(-1, 0)], "right": [(1, 0)]}
ONE_WAY |= {"up-left": [(-1, 1)], "up-right": [(1, 1)], "down-left": [(-1, -1)], "down-right": [(1, -1)]}
RUNS = DIRECTIONS | ONE_WAY


def is_one_way(word: str) -> bool:
    return word in ONE_WAY or ">" in word


class Board:
    def __init__(self, rows: list[str]) -> None:
        """The bottom row comes first."""
        self.rows = rows
        need(all(re.fullmatch("[.XO-]{1,26}", row) for row in rows), "a row is 1 to 26 of . X - and the letter O")
        need(len(set(map(len, rows))) == 1, "there is no `board`, or its rows have different widths")
        spots = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "-"]
        need(1 <= len(spots) <= 400 and len(rows) <= 26, "a board has 1 to 400 points and at most 26 rows")
        self.at = {spot: 1 << p for p, spot in enumerate(spots)}
        self.names = {point: f"{chr(ord('a') + x)}{y + 1}" for (x, y), point in self.at.items()}
        self.points = {name: point for point, name in self.names.items()}

    def tracks(self, word: str, least: int = 1) -> list[list[int]]:
        """A written track needs `least` points; a straight run may be shorter."""
        if word in RUNS:
            ways = RUNS[word]
            return [self.run(x, y, dx, dy) for dx, dy in ways for x, y in self.at if (x - dx, y - dy) not in self.at]
        names = word.split(">" if ">" in word else "-")
        need(all(name in self.points for name in names), f"unknown point in `{word}`")
        need(len(names) >= least, f"`{word}` is shorter than {least} points")
        return [[self.points[name] for name in names]]

    def run(self, x: int, y: int, dx: int, dy: int) -> list[int]:
        points = [self.at.get((x + i * dx, y + i * dy), 0) for i in range(27)]
        return points[: points.index(0)]

    def ways(self, word: str, least: int) -> list[list[int]]:
        """A two-way track gives both of its ways."""
        tracks = self.tracks(word, least)
        return tracks if is_one_way(word) else tracks + [track[::-1] for track in tracks]

    def spell(self, points: Iterable[int], joint: str = "-") -> str:
        return joint.join(self.names[point] for point in points if point) or "pass"
