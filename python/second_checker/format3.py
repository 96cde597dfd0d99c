"""The walk of format 3: it reads each step, and has the test by zones make its lemma."""

import sys
from typing import Optional

from .fields import Fields, Strategy
from .history import History
from .model import Decoder, Model, Questions
from .outlook import NOWHERE, Outlook, Way
from .pairs import Pairs
from .points import Key, each, numbers
from .recent import Recent
from .refusal import RefusalError, need
from .rounds import read_point
from .zones import CLOSED, Lemma, Pieces, ZoneTest

MOST_FRAMES = 4000  # Seven calls for a move and a pass, for each of 400 points, and room for the caller.


class ZoneWalk:
    def __init__(self, proof: Fields, strategy: Strategy, decoder: Decoder) -> None:
        self.group, self.test = proof.group, ZoneTest(proof, strategy.prover, strategy.goal)
        self.left = dict(zip(("kept steps", "steps"), strategy.counts))
        self.model, questions = Model(decoder), Questions(decoder)
        self.ask, self.history, self.pairs = questions.ask, History(), Pairs(self.model, questions)
        self.kept: dict[Key, tuple[Pieces, Lemma]] = {}
        self.recent = Recent(len(proof.game.names), len(self.test.threats))
        self.lines = sorted(proof.game.lines[strategy.prover], key=lambda line: list(map(numbers, line)))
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
        outlook = Outlook(self.test, position, way)
        if 0 in outlook.gaps:
            raise outlook.refusal("it loses")
        if not position.is_my_turn:
            return self.spelled_out(outlook)
        if lemma := self.finish(outlook):
            return lemma
        lemma = self.cited_or_kept(outlook)
        self.recent.add(way, lemma)
        return lemma

    def finish(self, outlook: Outlook) -> Optional[Lemma]:
        """The move that makes a line at once, if there is one."""
        mine, empty = outlook.position.mine, outlook.empty
        gaps = ((gap, line) for line in self.lines if (gap := line.points & ~mine) & empty and not gap & gap - 1)
        if not (wins := [(point, line) for point, line in gaps if line.is_made(mine | point)]):
            return None
        point, line = min(wins, key=lambda win: win[0])
        self.choices += 1
        return self.test.move(point, self.test.won(line, False))

    def cited_or_kept(self, outlook: Outlook) -> Lemma:
        key = self.group.key(outlook.position)
        if self.ask("cited", key in self.kept):
            if key not in self.kept:
                raise outlook.refusal("it cites a position that is not yet proved")
            (mine, theirs, _), (kept, lemma) = outlook.position, self.kept[key]
            images = zip(self.group.images(mine), self.group.images(theirs))
            fitting = [member for member, moved in zip(self.group.members, images) if moved == kept[:2]]
            return self.test.image(fitting[self.model.decoder.choose([1] * len(fitting))], lemma)
        if is_kept := self.ask("kept", min(outlook.way.plies, 63)):
            self.count("kept steps")
        place = self.recent.find(outlook)
        if place is not None and self.ask("reused", outlook.way.has_pass):
            lemma = self.recent.of(outlook.way).pop(place)
        else:
            lemma = self.spelled_out(outlook)
        if is_kept:
            self.kept[key] = outlook.position, lemma
        return lemma

    def spelled_out(self, outlook: Outlook) -> Lemma:
        mine, _, is_my_turn = outlook.position
        if (full := [line for line in self.lines if line.points & mine == line.points]) and self.ask("won"):
            if not (made := [line for line in full if line.is_made(mine)]):
                raise outlook.refusal("a piece beside its line spoils it")
            return self.test.won(made[-1], is_my_turn)
        if self.ask("paired", is_my_turn, outlook.danger()):
            return self.paired(outlook)
        return self.move(outlook) if is_my_turn else self.cases(outlook)

    def paired(self, outlook: Outlook) -> Lemma:
        try:
            lemma = self.test.paired(self.pairs.read(outlook), outlook.position.is_my_turn)
        except RefusalError as error:
            raise outlook.refusal(error.reason) from None
        for threat, gap, margin in zip(self.test.threats, outlook.gaps, lemma.margins):
            if gap < margin:
                raise outlook.refusal(f"no pair lies in the line {self.test.game.spell(each(threat))}")
        return lemma

    def move(self, outlook: Outlook) -> Lemma:
        if not outlook.empty:
            raise outlook.refusal("the board is full, and it has no line")
        if 1 in outlook.gaps and self.ask("block"):
            [p] = numbers(min(threat.gap for threat in outlook.threats if threat.short == 1))
        else:
            p = read_point(self.model, outlook, self.history.marks(outlook))
        self.history.record(outlook, p)
        self.choices += 1
        return self.test.move(1 << p, self.step(outlook.position.after(1 << p), outlook.way.after_move(p)))

    def cases(self, outlook: Outlook) -> Lemma:
        position, way = outlook.position, outlook.way
        otherwise = self.step(position.after(0), way.after_reply(NOWHERE))
        listed = otherwise.zone()
        for threat, gap, margin in zip(self.test.threats, outlook.gaps, otherwise.margins):
            if gap == margin != CLOSED:
                listed |= threat & outlook.empty
        replies = list(numbers(listed))
        if list(zip(self.group.images(position.mine), self.group.images(position.theirs))).count(position[:2]) > 1:
            replies = [p for _, p in sorted((self.ask("later"), p) for p in replies)]
        self.positions += 1
        cases = {1 << p: self.step(position.after(1 << p), way.after_reply(p)) for p in replies}
        return self.test.cases(cases, otherwise)
