"""A certificate of any format, and the walk of each of its strategies."""

from .fields import Strategy
from .format1 import PlainWalk
from .format2 import CodedWalk
from .format3 import ZoneWalk
from .model import Decoder
from .points import SIDES
from .refusal import within


class Certificate(PlainWalk):
    choices = positions = 0  # in the strategies walked so far

    def verify(self) -> None:
        for strategy in self.strategies:
            with within(f"{SIDES[strategy.prover]}'s strategy fails"):
                choices, positions = self.walk(strategy)
            self.choices += choices
            self.positions += positions

    def walk(self, strategy: Strategy) -> tuple[int, int]:
        """Verifies one strategy, and gives its `choices` and its `positions`."""
        if self.version == 1:
            [choices] = strategy.counts
            return choices, self.walk_plain(strategy.prover, strategy.goal, choices, strategy.coded)
        if self.version == 2:
            return CodedWalk(self, strategy).run()
        return ZoneWalk(self, strategy, Decoder(strategy.coded)).run()
