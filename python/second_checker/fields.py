"""The fields of a certificate, as docs/format.md lays them out, with its root and its symmetries."""

import io
import sys
from hashlib import sha256
from typing import Optional

from .game import Game
from .points import DRAW
from .refusal import LIMIT, MAX_OPENING, MAX_SYMMETRIES, need, within
from .symmetry import Group
from .text import MAGIC


class Fields:
    """Nothing in them is believed until every strategy has been walked."""

    def __init__(self, data: bytes, limit: int) -> None:
        need(data.startswith(MAGIC) and len(data) >= 56, "this is not a Sanzi certificate, or it is cut short")
        self.limit, self.fields = limit, io.BytesIO(data[8:-32])
        self.version = self.number("version")
        need(self.version in (1, 2), f"unknown format version {self.version}")
        need(self.number("size") == len(data), "the file is cut short, or has trailing bytes")
        need(sha256(data[:-32]).digest() == data[-32:], "the file is damaged: its SHA-256 does not match")
        with within("the text of the rules"):
            self.game = Game(self.take("rules").decode(), self.version)
        with within("the opening"):
            opening = self.take("opening").decode()
        need(len(opening.encode()) <= MAX_OPENING, f"the opening is over the limit of {MAX_OPENING} bytes", LIMIT)
        (self.claim, self.exact), self.plies = self.take("claim", 2), self.number("plies")
        is_win, is_draw = self.claim < DRAW and self.exact <= 1, (self.claim, self.exact, self.plies) == (DRAW, 0, 0)
        need(is_win or is_draw, "the claim, its exactness and its plies make no statement")
        count = self.number("symmetries", MAX_SYMMETRIES)
        self.symmetries = [self.take("symmetries", len(self.game.names)) for _ in range(count)]
        goals = [(self.claim, "wins"), (1 - self.claim, "lasts")] if is_win else [(0, "holds"), (1, "holds")]
        self.goals = goals if is_draw or self.exact else goals[:1]
        self.stated_moves: dict[int, int] = {}  # of each prover, in format 2
        self.strategies = [self.strategy(prover) for prover, _ in self.goals]
        need(not self.fields.read(1), "bytes are left over after the last strategy")
        self.opening, self.root = opening.split(" ") if opening else [], self.game.start
        need(len(self.opening) <= limit, "the opening passes the limit of --max-positions", LIMIT)
        for ply, name in enumerate(self.opening, 1):
            legal = dict(self.game.named_moves(self.root))
            need(name in legal, f"the opening is illegal: illegal move `{name[:20]}` at ply {ply}")
            self.root = legal[name]
        self.group = Group(self.game, self.symmetries, self.version)
        self.key = self.group.key

    def strategy(self, prover: int) -> tuple[int, bytes]:
        """Its stated count, of choices in format 1 and of positions in format 2, and its string."""
        count = self.number("choices", self.limit) if self.version == 1 else self.number("positions", 4 * self.limit)
        if self.version > 1:
            self.stated_moves[prover] = self.number("moves", 256 * self.limit)
        return count, self.take("choices")

    def take(self, what: str, size: Optional[int] = None) -> bytes:
        """The next bytes; without a size, a string, which states its own."""
        size = self.number(what) if size is None else size
        data = self.fields.read(min(size, sys.maxsize))
        need(len(data) == size, f"the fields end within the {what}")
        return data

    def number(self, what: str, limit: int = 2**64) -> int:
        count = int.from_bytes(self.take(f"count of {what}", 8), "little")
        need(count <= limit, f"it announces {count} {what}, over the limit of {limit}", LIMIT)
        return count
