"""Positions and moves, as docs/format.md says."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Optional

from .canonical import canonical_lines
from .points import DRAW, PASS, SIDES, Move, Position, each
from .refusal import LIMIT, MAX_TEXT, need
from .rules import Rules


class Game(Rules):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.board, self.last_ply = sum(self.names), max(self.only, default=0)
        self.in_lines = lru_cache(maxsize=1 << 17)(self.find_in_lines)
        x, o = (sum(point for (x, y), point in self.at.items() if self.rows[y][x] == side) for side in SIDES)
        self.start = (x, o, self.setting["hand X"], self.setting["hand O"], SIDES.index(self.setting["turn"]), 0)
        need(self.winner(self.start) is None, "the start is already decided")
        if len(self.names) > 64:
            self.need_placing("a board of over 64 points is")
        if any(line.beside for own in self.lines for line in own):
            self.need_placing("a line with a point beside it is")
        lines, size = [], 0
        for line in canonical_lines(self):
            lines.append(line + "\n")
            size += len(line) + 1
            need(size <= MAX_TEXT, f"the canonical rules text is over the limit of {MAX_TEXT} bytes", LIMIT)
        self.text = "".join(lines)
        # For each side and point: the ends of its steps, its lines, and the patterns that start or capture there.
        self.near = [{p: sum(end for start, end in own if start == p) for p in self.names} for own in self.arrows]
        self.through = [{p: [line for line in own if line.points & p] for p in (0, *self.names)} for own in self.lines]
        self.leaps = [{p: [m for m in own if m.start == p] for p in self.names} for own in self.placed["move"]]
        self.traps = [{p: [c for c in own if c.own & p] for p in self.names} for own in self.placed["capture"]]

    def need_placing(self, subject: str) -> None:
        """Refuses any game but a placing game. The subject is what only those may have, with its verb."""
        x, o, *hands, first, _ = self.start
        empty = len(each(self.board - x - o))
        departures = {
            "slide": any(self.arrows),
            "move": any(self.placed["move"]),
            "capture": any(self.placed["capture"]),
            "drop": any(self.below.values()),
            "only": self.only,
            "first-slide": "first-slide" in self.setting,
            "on-line": self.on_line != ["wins"] * 2,
            "blocked": self.blocked != ["draws"] * 2,
            "lose-below": any(self.lose_below),
            "fly-at": any(self.fly_at),
            "hand": hands[first] < (empty + 1) // 2 or hands[1 - first] < empty // 2,
        }
        for directive, departs in departures.items():
            need(not departs, f"{subject} only for placing games, and `{directive}` makes this none")

    def find_in_lines(self, side: int, pieces: int) -> int:
        """Those of a side's pieces that stand in a full line."""
        return sum({point for line in self.lines[side] if line.is_made(pieces) for point in each(line.points)})

    def winner(self, position: Position) -> Optional[int]:
        for side in 0, 1:
            if len(each(position[side])) + position[2 + side] < self.lose_below[side]:
                return 1 - side
        for side in 0, 1:
            if self.on_line[side] != "captures" and self.in_lines(side, position[side]):
                return side if self.on_line[side] == "wins" else 1 - side
        return None

    def candidates(self, position: Position) -> Iterator[Move]:
        """Placements and movements, in no order, before `only`, `capture` and `on-line` have their say."""
        side = position[4]
        own, enemy, hand = position[side], position[1 - side], position[2 + side]
        empty = self.board - own - enemy
        if hand:
            yield from ((0, to, 0) for to in each(empty) if not self.below[to] & empty)
        if not hand or self.setting["placing"] == "optional":
            flies = not hand and len(each(own)) <= self.fly_at[side]
            for left in each(own):
                for to in each(empty if flies else empty & self.near[side][left]):
                    yield left, to, 0
                for leap in self.leaps[side][left]:
                    if leap.fits(own, enemy):
                        yield left, leap.end, leap.captured

    def allowed(self, position: Position) -> Iterator[Move]:
        only, moves = self.only.get(position[5] + 1), self.candidates(position)
        return moves if only is None else (move for move in moves if move[:2] in only)

    def result(self, position: Position) -> Optional[int]:
        """How the game has ended, if it has."""
        winner, side = self.winner(position), position[4]
        if winner is not None or self.blocked[side] == "passes" or any(self.allowed(position)):
            return winner
        return {"wins": side, "loses": 1 - side, "draws": DRAW}[self.blocked[side]]

    def moves(self, position: Position) -> tuple[list[Move], int]:
        """The legal moves in their order, and the result of the game if there are none."""
        if (result := self.result(position)) is not None:
            return [], result
        side, moves = position[4], set(self.allowed(position))
        own, enemy = position[side], position[1 - side]
        if self.placed["capture"][side]:
            moves = {(a, b, taken | self.trapped(side, b, own - a + b, enemy - taken)) for a, b, taken in moves}
        if self.on_line[side] == "captures" and enemy:
            prey = each(enemy & ~self.in_lines(1 - side, enemy) or enemy)
            moves = {(a, b, p) for a, b, _ in moves for p in (prey if b & self.in_lines(side, own - a + b) else (0,))}
        return sorted(moves) or [PASS], DRAW

    def trapped(self, side: int, played: int, own: int, enemy: int) -> int:
        return sum({p for trap in self.traps[side][played] if trap.fits(own, enemy) for p in each(trap.captured)})

    def play(self, position: Position, move: Move) -> Position:
        (x, o, x_hand, o_hand, side, ply), (left, to, taken) = position, move
        placed, turn = to != 0 and left == 0, 1 - side
        if side == 0:
            x, o, x_hand = x - left + to, o - taken, x_hand - placed
        else:
            o, x, o_hand = o - left + to, x - taken, o_hand - placed
        if placed and x_hand == o_hand == 0 and "first-slide" in self.setting:
            turn = SIDES.index(self.setting["first-slide"])
        return x, o, x_hand, o_hand, turn, ply + (ply < self.last_ply)

    def named_moves(self, position: Position) -> Iterator[tuple[str, Position]]:
        for move in self.moves(position)[0]:
            yield self.spell(move[:2]) + "".join("x" + self.names[p] for p in each(move[2])), self.play(position, move)

    def describe(self, position: Position) -> str:
        """As `sanzi --position` takes it."""
        marks = {p: side for side, pieces in zip(SIDES, position) for p in each(pieces)}
        columns, rows = range(len(self.rows[0])), reversed(range(len(self.rows)))
        board = ["".join(marks.get(self.at[x, y], ".") if (x, y) in self.at else "-" for x in columns) for y in rows]
        return f"{'/'.join(board)} {SIDES[position[4]]} {position[2]} {position[3]}"
