"""The walk of format 3: it reads each step, and has the test by zones make its lemma."""

import sys
from typing import Optional

from .fields import Fields, Strategy
from .history import History
from .model import Decoder, Model, Questions
from .outlook import NOWHERE, Outlook, Way
from .pairs import Pairs
from .points import Key, each, numbers
from .refusal import need
from .rounds import read_point
from .zones import Case, Lemma, Pieces, ZoneTest

MOST_FRAMES = 4000  # Three calls a step, a move and a pass for each of 400 points, and room for the caller.


class ZoneWalk:
    def __init__(self, proof: Fields, strategy: Strategy, decoder: Decoder) -> None:
        self.group, self.test = proof.group, ZoneTest(proof, strategy.prover, strategy.goal)
        self.left = dict(zip(("kept steps", "steps"), strategy.counts))
        self.model, questions = Model(decoder), Questions(decoder)
        self.ask, self.history, self.pairs = questions.ask, History(), Pairs(self.model, questions)
        self.kept: dict[Key, Lemma] = {}
        self.choices = self.positions = 0

    def run(self) -> tuple[int, int]:
        """Gives the `choices` and the `positions` of the verdict."""
        self.test.conclude(self.root_lemma())
        for what, left in self.left.items():
            need(not left, f"{left} of the {what} that it announces are left over")
        self.model.decoder.finish()
        return self.choices, self.positions

    def root_lemma(self) -> Lemma:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), MOST_FRAMES))
        return self.step(self.test.root, Way())

    def count(self, what: str) -> None:
        need(self.left[what], f"it needs more {what} than it announces")
        self.left[what] -= 1

    def step(self, position: Pieces, way: Way) -> Lemma:
        self.count("steps")
        if lemma := self.finish(position):
            return lemma
        outlook, key = Outlook(self.test, position, way), self.group.key(position)
        if self.ask("cited", position.is_my_turn, outlook.urgency, key in self.kept):
            self.test.demand(key in self.kept, "it cites a position that is not yet proved", position)
            return self.cite(position, self.kept[key])
        if not self.ask("kept", position.is_my_turn, outlook.urgency):
            return self.spelled_out(outlook)
        self.count("kept steps")
        lemma = self.kept[key] = self.spelled_out(outlook)
        return lemma

    def finish(self, position: Pieces) -> Optional[Lemma]:
        if position.is_my_turn:
            through = self.test.game.through[self.test.prover]
            empty = each(self.test.empty(position))
            points = [p for p in empty if any(line.is_made(position.mine | p) for line in through[p])]
            for point in points:
                if self.ask("finish", point == points[-1]):
                    self.test.gaps(position)  # Won would find a loss too, but name it a move late.
                    self.choices += 1
                    return self.test.move(position, point, self.test.won(position.after(point)))
        return None

    def cite(self, position: Pieces, lemma: Lemma) -> Lemma:
        images = zip(self.group.images(position.mine), self.group.images(position.theirs))
        fitting = [member for member, moved in zip(self.group.members, images) if moved == lemma.position[:2]]
        return self.test.image(position, fitting[self.model.decoder.choose([1] * len(fitting))], lemma)

    def spelled_out(self, outlook: Outlook) -> Lemma:
        position = outlook.position
        if any(not line.short for line in outlook.lines) and self.ask("won"):
            return self.test.won(position)
        if self.ask("paired", position.is_my_turn, outlook.danger):
            return self.test.paired(position, self.pairs.read(outlook))
        return self.move(outlook) if position.is_my_turn else self.cases(outlook)

    def move(self, outlook: Outlook) -> Lemma:
        position, way = outlook.position, outlook.way
        self.test.demand(outlook.empty, "the board is full", position)
        if outlook.to_block and self.ask("block"):
            [p] = numbers(outlook.to_block)
        else:
            p = read_point(self.model, outlook, self.history.marks(outlook), 3 if self.test.goal == "holds" else None)
        self.history.record(outlook, p)
        self.choices += 1
        return self.test.move(position, 1 << p, self.step(position.after(1 << p), Way(p, way.last, way.reply)))

    def cases(self, outlook: Outlook) -> Lemma:
        position, uncovered = outlook.position, outlook.empty
        cases: list[Case] = []
        before: Optional[tuple[str, bool]] = None
        while self.ask("another case", bool(not cases or uncovered)):
            kind, p = self.reply(outlook, uncovered, before)
            self.test.demand(len(cases) <= len(self.test.game.names), "a step has too many cases", position)
            reply = 0 if kind == "pass" else 1 << p
            lemma = self.step(position.after(reply), outlook.way._replace(reply=p))
            uncovered &= ~reply
            gained = uncovered & lemma.outside_zone_0()
            is_wide = bool(gained) and self.ask("wide", kind, min(len(each(gained)), 7), gained == uncovered)
            uncovered -= gained if is_wide else 0
            cases.append(Case(reply, lemma, is_wide))
            before = kind, is_wide
        self.positions += 1
        return self.test.cases(position, cases)

    def reply(self, outlook: Outlook, uncovered: int, before: Optional[tuple[str, bool]]) -> tuple[str, int]:
        """Its kind, and the number of its point."""
        if self.ask("pass", outlook.urgency, before):
            return "pass", NOWHERE
        points = numbers(uncovered)
        if points and self.ask("lowest", outlook.urgency, before, min(len(points), 7)):
            return "lowest", points[0]
        self.test.demand(outlook.empty, "the board is full", outlook.position)
        return "other", read_point(self.model, outlook, dict.fromkeys(points, 1), 4 if before else 5)
