"""The fields of a certificate, as docs/format.md lays them out, with its root and its symmetries."""

import io
import struct
import sys
from collections import Counter
from hashlib import sha256
from typing import NamedTuple, Optional

from .game import Game
from .points import DRAW
from .refusal import LIMIT, MAX_OPENING, MAX_SYMMETRIES, need, within
from .symmetry import Group, Symmetry, of_rectangle

MAGIC = b"SANZI\0\r\n"


class Strategy(NamedTuple):
    prover: int
    goal: str
    counts: list[int]  # as stated, in the order of `count_limits`
    coded: bytes


def count_limits(version: int, game: Game, limit: int) -> dict[str, int]:
    """What a strategy announces, with the most of each. From format 2 on, that is for both strategies together."""
    points, lines = len(game.names), max(map(len, game.lines))
    if version == 1:
        return {"choices": limit}
    if version == 2:
        return {"positions": 24 * limit // (2 * -(-points // 8) + 1), "moves": 24 * limit}
    return {"kept steps": 24 * limit // (points + lines + 400), "steps": 24 * limit}


class Fields:
    """Nothing in them is believed until every strategy has been walked."""

    def __init__(self, data: bytes, limit: int) -> None:
        need(data.startswith(MAGIC) and len(data) >= 56, "this is not a Sanzi certificate, or it is cut short")
        self.limit, self.fields = limit, io.BytesIO(data[8:-32])
        self.version = self.number("version")
        need(self.version in (1, 2, 3), f"unknown format version {self.version}")
        need(self.number("size") == len(data), "the file is cut short, or has trailing bytes")
        need(sha256(data[:-32]).digest() == data[-32:], "the file is damaged: its SHA-256 does not match")
        with within("the text of the rules"):
            self.game = Game(self.take("rules").decode())
        need(self.version > 1 or not self.game.has_wider_words, "the rules have words that only format 2 has")
        need(self.version == 3 or len(self.game.names) <= 64, "only format 3 holds a board of over 64 points")
        if self.version == 3:
            self.game.need_placing("zones are")
        with within("the opening"):
            opening = self.take("opening").decode()
        need(len(opening.encode()) <= MAX_OPENING, f"the opening is over the limit of {MAX_OPENING} bytes", LIMIT)
        (self.claim, self.exact), self.plies = self.take("claim", 2), self.number("plies")
        is_win, is_draw = self.claim < DRAW and self.exact <= 1, (self.claim, self.exact, self.plies) == (DRAW, 0, 0)
        need(is_win or is_draw, "the claim, its exactness and its plies make no statement")
        need(self.version < 3 or not self.exact, "format 3 has no exact claim")
        self.announced: Counter[str] = Counter()
        self.symmetries = [self.symmetry() for _ in range(self.count("symmetries", MAX_SYMMETRIES))]
        goals = [(self.claim, "wins"), (1 - self.claim, "lasts")] if is_win else [(0, "holds"), (1, "holds")]
        self.strategies = [self.strategy(*goal) for goal in (goals if is_draw or self.exact else goals[:1])]
        need(not self.fields.read(1), "bytes are left over after the last strategy")
        self.opening, self.root = opening.split(" ") if opening else [], self.game.start
        need(len(self.opening) <= limit, "the opening passes the limit of --max-positions", LIMIT)
        for ply, name in enumerate(self.opening, 1):
            legal = dict(self.game.named_moves(self.root))
            need(name in legal, f"the opening is illegal: illegal move `{name[:20]}` at ply {ply}")
            self.root = legal[name]
        self.group = Group(self.game, self.symmetries, self.version)
        self.key = self.group.key

    def symmetry(self) -> Symmetry:
        points = len(self.game.names)
        if self.version < 3:
            return tuple(self.take("symmetries", points))
        [code] = self.take("symmetries", 1)
        if code:
            return of_rectangle(self.game, code) if code < 8 else ()  # `Group` refuses what is no permutation.
        return struct.unpack(f"<{points}H", self.take("symmetries", 2 * points))

    def strategy(self, prover: int, goal: str) -> Strategy:
        if self.version == 1:
            self.announced.clear()
        limits = count_limits(self.version, self.game, self.limit)
        return Strategy(prover, goal, [self.count(what, most) for what, most in limits.items()], self.take("choices"))

    def take(self, what: str, size: Optional[int] = None) -> bytes:
        """The next bytes; without a size, a string, which states its own."""
        size = self.number(what) if size is None else size
        data = self.fields.read(min(size, sys.maxsize))
        need(len(data) == size, f"the fields end within the {what}")
        return data

    def number(self, what: str) -> int:
        return int.from_bytes(self.take(f"count of {what}", 8), "little")

    def count(self, what: str, most: int) -> int:
        self.announced[what] += (count := self.number(what))
        need(
            self.announced[what] <= most, f"it announces {self.announced[what]} {what}, over the limit of {most}", LIMIT
        )
        return count
