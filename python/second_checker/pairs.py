"""Format 3's choice of a pairing. Whether it is one is for the test by zones to say."""

from itertools import combinations

from .model import Feature, Model, Questions
from .outlook import Outlook
from .points import each, numbers
from .refusal import need


class Pairs:
    def __init__(self, model: Model, questions: Questions) -> None:
        self.model, self.ask = model, questions.ask
        self.partners: dict[int, int] = {}  # of each point, in the last pair that it was in

    def read(self, outlook: Outlook) -> list[int]:
        """Each pair is a set of two points."""
        pairs: list[int] = []
        waiting = [(threat.gap, threat.short) for threat in outlook.threats]  # with its room, in the threats' order
        while self.ask("another pair", bool(waiting)):
            need(waiting, "a pair follows when every threat has one")
            gap, _ = min(waiting, key=lambda threat: threat[1])
            options = list(combinations(numbers(gap), 2))
            need(options, "a threat has no two empty points to pair")
            a, b = options[self.model.choose(self.features(options, waiting, pairs))]
            self.partners |= {a: b, b: a}
            pairs.append(pair := 1 << a | 1 << b)
            waiting = [(gap, max(room - len(each(gap & pair)), 0)) for gap, room in waiting if gap & pair != pair]
        return pairs

    def features(
        self, options: list[tuple[int, int]], waiting: list[tuple[int, int]], earlier: list[int]
    ) -> list[list[Feature]]:
        sets = [1 << a | 1 << b for a, b in options]
        served = [sum(gap & pair == pair for gap, _ in waiting) for pair in sets]
        found: list[list[Feature]] = []
        most = max(served)
        for (a, b), pair, s in zip(options, sets, served):
            rooms = [room for gap, room in waiting if 0 != gap & pair != pair]
            o, g = int(any(pair & other for other in earlier)), most - s
            n, c = len(rooms), min(sum(room <= 2 for room in rooms), 3)
            m = (self.partners.get(a) == b) + (self.partners.get(b) == a)
            found.append([(11, o), (12, o, c), (13, o, m), (14, o, g), (15, o, s, n), (16, o, a, b), (17, o, m, g, c)])
        return found
