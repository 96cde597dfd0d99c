"""Certificates of format 3 made by answering the walk's questions at random, in ways that no solver would."""

from random_rules import random_opening, random_placing
from second_checker.certificate import Certificate
from second_checker.format3 import ZoneWalk
from second_checker.game import Game
from second_checker.points import DRAW
from second_checker.refusal import RefusalError, need
from second_checker.symmetry import of_rectangle
from support import certificate

MOST_STEPS = 100
SHAPES = [(3, 2), (3, 3), (3, 3), (4, 3), (5, 1), (4, 4), (9, 8)]


class Encoder:
    """Stands in for the decoder: it makes each choice, and works out the bytes that would have given it."""

    def __init__(self, rng):
        self.rng, self.answer, self.length, self.range, self.low = rng, None, 0, 1, 0

    def choose(self, odds):
        choice, self.answer = self.rng.randrange(len(odds)) if self.answer is None else self.answer, None
        while self.range < 1 << 40:
            self.length, self.range, self.low = self.length + 1, self.range << 8, self.low << 8
        unit = self.range // sum(odds)
        self.low, self.range = self.low + unit * sum(odds[:choice]), unit * odds[choice]
        return choice


class RandomWalk(ZoneWalk):
    """Its answers are those that may lead to a proof. Its moves and pairs are blind, so many walks fail."""

    def __init__(self, rng, proof, strategy):
        super().__init__(proof, strategy, encoder := Encoder(rng))
        self.rng, self.encoder, self.question, self.answers = rng, encoder, self.ask, set()
        self.ask = self.pairs.ask = self.answer

    def chance(self, kind, context):
        """Of a yes."""
        if kind in ("another pair", "cited"):
            return context[0] * (0.5 if kind == "cited" else 1)
        if kind == "paired":
            return (self.test.goal == "holds") * (0.3 if context[1] < 4 else 0.02)
        return {"kept": 0.6, "reused": 0.7, "won": 0.8, "block": 0.7, "later": 0.4}[kind]

    def answer(self, kind, *context):
        self.encoder.answer = int(self.rng.random() < self.chance(kind, context))
        self.answers.add((kind, self.encoder.answer))
        return self.question(kind, *context)

    def coded(self):
        return self.encoder.low.to_bytes(self.encoder.length, "big")

    def write(self):
        """The lemma of the root, and the strategy: its two counts and its bytes."""
        allowed = list(self.left.values())
        lemma = self.root_lemma()
        return lemma, (*(most - left for most, left in zip(allowed, self.left.values())), self.coded())


def random_proof(rng, rules, opening, least):
    """A sound certificate of at least so many steps and the answers in it, or None if a few tries find none."""

    def sealed(claim, strategies, symmetries, plies=0):
        return certificate(rules.encode(), strategies, claim, plies, opening.encode(), 3, symmetries)

    def blank(claim, symmetries):
        return Certificate(sealed(claim, [(MOST_STEPS, MOST_STEPS, b"")] * (1 + claim // DRAW), symmetries), 10**6)

    game = blank(DRAW, []).game
    for claim in [*rng.sample(range(2), 2) * 2, DRAW]:
        try:
            images = sorted((of_rectangle(game, code), code) for code in rng.sample(range(1, 8), rng.randint(0, 2)))
            need(all(max(image) < len(image) for image, _ in images), "no symmetry")
            spelled = [b"\0" + b"".join(p.to_bytes(2, "little") for p in image) for image, _ in images]
            symmetries = rng.choice([spelled, [bytes([code]) for _, code in images]])
            proof = blank(claim, symmetries)
            walks = [RandomWalk(rng, proof, strategy) for strategy in proof.strategies]
            lemmas, strategies = zip(*(walk.write() for walk in walks))
            need(sum(steps for _, steps, _ in strategies) >= least, "too short")
        except RefusalError:
            continue
        answers = {("claim", claim)}.union(*(walk.answers for walk in walks))
        return sealed(claim, strategies, symmetries, 0 if claim == DRAW else lemmas[0].plies), answers
    return None


def random_proofs(rng, count, wanted):
    """At least so many, and more until each claim is proved and the wanted answers have all been given."""
    proofs, answers = [], set()
    wanted = wanted | {("claim", claim) for claim in range(3)}
    for _ in range(200 * count):
        if len(proofs) >= count and wanted <= answers:
            return proofs
        rules = random_placing(rng, *rng.choice(SHAPES), empty=rng.choice([6, 7, 9, 12]))
        try:
            opening = rng.choice(["", random_opening(rng, Game(rules))])
        except RefusalError:
            continue
        if found := random_proof(rng, rules, opening, least=rng.choice([1, 8, 16])):
            if len(proofs) < count or not found[1] <= answers:
                proofs.append(found[0])
                answers |= found[1]
    raise AssertionError(f"{len(proofs)} proofs, and none with {wanted - answers}")
