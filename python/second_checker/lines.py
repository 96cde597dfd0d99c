"""The lines of `line` and of `line exactly`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .board import RUNS, Board
from .refusal import need
from .text import number


class Line(NamedTuple):
    points: int
    beside: int  # where a piece of the same side spoils it; only `exactly` gives any

    def is_made(self, pieces: int) -> bool:
        return pieces & (self.points | self.beside) == self.points


def read_lines(board: Board, words: list[str]) -> set[Line]:
    """From the words after `line` and its side."""
    is_exact = words[0] == "exactly"
    need(len(words) >= 2 + is_exact, "`line` lacks an argument")
    n, lines = number(words[is_exact], 1, 64), set()
    for word in dict.fromkeys(words[1 + is_exact :]):
        for track in flanked_tracks(board, word, n) if is_exact else ([0, *t, 0] for t in board.tracks(word, n)):
            for i in range(1, len(track) - n):
                points = set(track[i : i + n])
                need(len(points) == n, "a line has a point twice")
                line = Line(sum(points), track[i - 1] | track[i + n] if is_exact else 0)
                need(not line.points & line.beside, "a line has one of its own points beside it")
                lines.add(line)
    return lines


def flanked_tracks(board: Board, word: str, n: int) -> Iterator[list[int]]:
    """Each begins and ends with what only stands beside its lines: a point in brackets, or else 0."""
    bare, opens = re.subn(r"^\((\w+)\)(?=[->])", r"\1", word)
    bare, closes = re.subn(r"(?<=[->])\((\w+)\)$", r"\1", bare)
    need(bare == word or bare not in RUNS, f"unknown point in `{word}`")
    for track in board.tracks(bare, n + opens + closes):
        yield [0] * (not opens) + track + [0] * (not closes)
