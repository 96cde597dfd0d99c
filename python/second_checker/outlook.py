"""What format 3's model sees of a position: the open lines and threats, and the way from the root."""

from functools import cached_property
from typing import NamedTuple

from .points import each, numbers
from .refusal import RefusalError
from .zones import CLOSED, Pieces, ZoneTest

NOWHERE = 400  # the number of no point


class Way(NamedTuple):
    """The prover's latest move, its move before that, and the opponent's latest, as point numbers."""

    last: int = NOWHERE
    earlier: int = NOWHERE
    reply: int = NOWHERE
    plies: int = 0  # with the passes
    has_pass: bool = False

    def after_move(self, p: int) -> "Way":
        return self._replace(last=p, earlier=self.last, plies=self.plies + 1)

    def after_reply(self, p: int) -> "Way":
        return self._replace(reply=p, plies=self.plies + 1, has_pass=self.has_pass or p == NOWHERE)


class Open(NamedTuple):
    """An open line or threat."""

    points: int
    gap: int  # its empty points
    short: int  # how many those are


class Outlook:
    def __init__(self, test: ZoneTest, position: Pieces, way: Way) -> None:
        self.test, self.position, self.way = test, position, way
        self.empty, self.gaps = test.game.board - position.mine - position.theirs, test.gaps(position)

    @cached_property
    def lines(self) -> list[Open]:
        own = self.test.game.lines[self.test.prover]
        return self.measured([line.points for line in own if not line.points & self.position.theirs])

    @cached_property
    def threats(self) -> list[Open]:
        return self.measured([threat for threat, gap in zip(self.test.threats, self.gaps) if gap != CLOSED])

    def danger(self) -> int:
        return min(sum(128 >> min(gap, 7) for gap in self.gaps if gap != CLOSED) // 32, 127)

    def measured(self, lines: list[int]) -> list[Open]:
        return [Open(line, gap := line & self.empty, len(each(gap))) for line in lines]

    def profiles(self, lines: list[Open]) -> dict[int, int]:
        """For the number of each empty point."""
        sums = dict.fromkeys(numbers(self.empty), 0)
        for _, gap, short in lines:
            for p in numbers(gap):
                sums[p] += 1 << 8 * min(short, 7)
        return {p: total % 2**64 for p, total in sums.items()}

    def refusal(self, reason: str) -> RefusalError:
        """It names the position."""
        (mine, theirs, is_my_turn), game, prover = self.position, self.test.game, self.test.prover
        x, o = (theirs, mine) if prover else (mine, theirs)
        x_at_start, o_at_start, x_hand, o_hand, _, _ = game.start
        hands = x_hand - len(each(x - x_at_start)), o_hand - len(each(o - o_at_start))
        return RefusalError(f"{reason}, at {game.describe((x, o, *hands, prover if is_my_turn else 1 - prover, 0))}")


def links(lines: list[Open], through: int) -> dict[int, int]:
    """For each empty point that shares one of the lines with that one, how short the shortest such line is."""
    shared = sorted((line for line in lines if line.points >> through & 1), key=lambda line: -line.short)
    return {p: line.short for line in shared for p in numbers(line.gap)}
