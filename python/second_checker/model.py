"""The decoder of coded choices, and its two adaptive models. A fault here can only cause a rejection."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache

from .refusal import RefusalError, need

Feature = tuple[int, ...]
MOST_WEIGHT, RATE = 1 << 20, 768


class Decoder:
    def __init__(self, coded: bytes) -> None:
        self.coded, self.taken, self.range, self.code = coded, 0, 1, 0

    def choose(self, odds: list[int]) -> int:
        while self.range < 1 << 40:
            need(self.taken < len(self.coded), "the bytes of its choices run out")
            self.range, self.code = self.range << 8, self.code << 8 | self.coded[self.taken]
            self.taken += 1
        unit = self.range // sum(odds)
        for option, share in enumerate(odds):
            self.range = unit * share
            if self.code < self.range:
                return option
            self.code -= self.range
        raise RefusalError("a choice is out of range")

    def finish(self) -> None:
        need(self.taken == len(self.coded), "bytes are left over after its last choice")
        need(not self.code, "the remainder after its last choice is not zero")


@lru_cache(maxsize=1 << 16)
def hashed(feature: Feature) -> int:
    h = 0
    for n in feature:
        h = (h ^ h >> 32 ^ n) * 0x9E3779B97F4A7C15 & 0xFFFFFFFFFFFFFFFF
    return h


def index(feature: Feature) -> int:
    return hashed(feature) >> 44


class Model:
    def __init__(self, decoder: Decoder) -> None:
        self.decoder = decoder
        self.weights: dict[int, int] = defaultdict(int)

    def choose(self, options: list[list[Feature]]) -> int:
        """Reads a choice among options with these features, and learns from it."""
        indices = [list(map(index, features)) for features in options]
        scores = [sum(self.weights[i] for i in own) for own in indices]
        best = max(scores)
        odds = [max((65_536 - 8 * ((best - s) % 4096)) >> min((best - s) // 4096, 16), 1) for s in scores]
        choice, total = self.decoder.choose(odds), sum(odds)
        for option, own in enumerate(indices):
            change = RATE * (option == choice) - (RATE * odds[option] + total // 2) // total
            for i in own:
                self.weights[i] = max(-MOST_WEIGHT, min(self.weights[i] + change, MOST_WEIGHT))
        return choice


class Questions:
    """Format 3's choices between no and yes."""

    def __init__(self, decoder: Decoder) -> None:
        self.decoder = decoder
        self.counts: dict[Hashable, list[int]] = defaultdict(lambda: [0, 0])

    def ask(self, kind: str, *context: Hashable) -> bool:
        counts = self.counts[kind, context]
        answer = self.decoder.choose([8 * count + 1 for count in counts])
        counts[answer] += 1
        if counts[answer] == 4096:
            counts[:] = (count // 2 for count in counts)
        return bool(answer)
