"""Format 3's lists of recent lemmas, which a step may reuse."""

from collections import defaultdict
from typing import Optional

from .outlook import NOWHERE, Outlook, Way
from .zones import Lemma


class Recent:
    def __init__(self, points: int, threats: int) -> None:
        self.most = min(2**29 // (points * (points + threats + 400)), 4096)
        self.lists: dict[tuple[int, bool], list[Lemma]] = defaultdict(list)  # each with its latest at the end

    def of(self, way: Way) -> list[Lemma]:
        return self.lists[way.last, way.reply == NOWHERE]

    def find(self, outlook: Outlook) -> Optional[int]:
        """The place in the position's list of the latest lemma that fits."""
        lemmas, position, gaps = self.of(outlook.way), outlook.position, outlook.gaps
        return next((i for i in reversed(range(len(lemmas))) if lemmas[i].fits(position, gaps)), None)

    def add(self, way: Way, lemma: Lemma) -> None:
        lemmas = self.of(way)
        lemmas.append(lemma)
        if len(lemmas) > self.most:
            del lemmas[: (self.most + 1) // 2]
