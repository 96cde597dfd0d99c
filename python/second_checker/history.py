"""The prover's moves so far in a strategy of format 3, from which the next is guessed."""

from collections import defaultdict
from functools import reduce
from operator import xor

from .model import hashed, index
from .outlook import NOWHERE, Outlook
from .points import numbers


def formation(pieces: int) -> int:
    return reduce(xor, (hashed((1, p)) for p in numbers(pieces)), 0)


class History:
    def __init__(self) -> None:
        self.slots: dict[int, tuple[int, int]] = {}  # the first and the second move

    def names(self, outlook: Outlook) -> list[int]:
        last, earlier, reply, *_ = outlook.way
        return list(map(index, [(1, formation(outlook.position.mine)), (2, last), (3, last, earlier), (4, reply)]))

    def slot(self, name: int) -> tuple[int, int]:
        return self.slots.get(name, (NOWHERE, NOWHERE))

    def record(self, outlook: Outlook, move: int) -> None:
        for name in self.names(outlook):
            if (first := self.slot(name)[0]) != move:
                self.slots[name] = move, first

    def marks(self, outlook: Outlook) -> dict[int, int]:
        """For each point that is guessed, bit i is set if it is guess i."""
        own, *others = map(self.slot, self.names(outlook))
        before = self.slot(index((1, formation(outlook.position.mine & ~(1 << outlook.way.last)))))
        marks: dict[int, int] = defaultdict(int)
        for i, guess in enumerate([*own, *(first for first, _ in others), before[1]]):
            marks[guess] |= 1 << i
        return marks
