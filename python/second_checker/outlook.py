"""What format 3's model sees of a position: the open lines and threats, and the way from the root."""

from typing import NamedTuple

from .points import each, numbers
from .zones import Pieces, ZoneTest

NOWHERE = 400  # the number of no point


class Way(NamedTuple):
    """The prover's latest move, its move before that, and the opponent's latest, as point numbers."""

    last: int = NOWHERE
    earlier: int = NOWHERE
    reply: int = NOWHERE


class Open(NamedTuple):
    """An open line or threat."""

    points: int
    gap: int  # its empty points
    short: int  # how many those are


class Outlook:
    def __init__(self, test: ZoneTest, position: Pieces, way: Way) -> None:
        self.position, self.way, self.empty = position, way, test.empty(position)
        lines = [line.points for line in test.game.lines[test.prover] if not line.points & position.theirs]
        self.lines, self.threats = self.measured(lines), self.measured(test.open_threats(position))
        self.to_block = min((threat.gap for threat in self.threats if threat.short == 1), default=0)
        self.urgency = any(line.short == 1 for line in self.lines), bool(self.to_block)
        self.danger = min(sum(128 >> min(threat.short, 7) for threat in self.threats) // 32, 127)

    def measured(self, lines: list[int]) -> list[Open]:
        return [Open(line, gap := line & self.empty, len(each(gap))) for line in lines]

    def profiles(self, lines: list[Open]) -> dict[int, int]:
        """For the number of each empty point."""
        sums = dict.fromkeys(numbers(self.empty), 0)
        for _, gap, short in lines:
            for p in numbers(gap):
                sums[p] += 1 << 8 * min(short, 7)
        return {p: total % 2**64 for p, total in sums.items()}


def links(lines: list[Open], through: int) -> dict[int, int]:
    """For each empty point that shares one of the lines with that one, how short the shortest such line is."""
    shared = sorted((line for line in lines if line.points >> through & 1), key=lambda line: -line.short)
    return {p: line.short for line in shared for p in numbers(line.gap)}
