"""The test by zones: the five steps that make a lemma. Each checks all that it relies on, whoever calls it."""

from typing import NamedTuple

from .fields import Fields
from .points import SIDES, each, numbers
from .refusal import RefusalError, need
from .symmetry import Symmetry, image

FREE = 255  # the slack of a point that a leaf does not depend on
ONE_LESS = bytes([0, *range(255)])


class Pieces(NamedTuple):
    """A position of a placing game, as the prover sees it. The hands follow from the board."""

    mine: int
    theirs: int
    is_my_turn: bool

    def after(self, point: int) -> "Pieces":
        """The point is a set, and empty for a pass."""
        if self.is_my_turn:
            return Pieces(self.mine | point, self.theirs, False)
        return Pieces(self.mine, self.theirs | point, True)


class Lemma(NamedTuple):
    position: Pieces
    slacks: bytes  # by point number
    plies: int

    def outside_zone_0(self) -> int:
        return sum(1 << p for p, slack in enumerate(self.slacks) if slack)


class Case(NamedTuple):
    reply: int  # a point, or the empty set for a pass
    lemma: Lemma
    is_wide: bool


class ZoneTest:
    def __init__(self, proof: Fields, prover: int, goal: str) -> None:
        self.proof, self.game, self.prover, self.goal = proof, proof.game, prover, goal
        self.root = Pieces(proof.root[prover], proof.root[1 - prover], proof.root[4] == prover)
        threats = {line.points for line in self.game.lines[1 - prover] if not line.beside & self.root.theirs}
        self.threats = sorted(threats, key=numbers)
        for symmetry in proof.symmetries:
            images = {image(symmetry, threat) for threat in threats}
            need(images == threats, f"a symmetry does not preserve the lines that {SIDES[1 - prover]} can still make")

    def empty(self, position: Pieces) -> int:
        return self.game.board - position.mine - position.theirs

    def open_threats(self, position: Pieces) -> list[int]:
        return [threat for threat in self.threats if not threat & position.mine]

    def gaps(self, position: Pieces) -> list[int]:
        """The empty points of each open threat. A leaf needs these, so play that went on past a loss shows there."""
        gaps = [threat & ~position.theirs for threat in self.open_threats(position)]
        self.demand(all(gaps), "it loses", position)
        return gaps

    def won(self, position: Pieces) -> Lemma:
        full = [line for line in self.game.lines[self.prover] if not line.points & ~position.mine]
        self.demand(full, "it has no line", position)
        self.demand(any(line.is_made(position.mine) for line in full), "a piece beside its line spoils it", position)
        slacks = bytearray([FREE] * len(self.game.names))
        for points in sorted(map(numbers, self.gaps(position)), key=len, reverse=True):
            for p in points:
                slacks[p] = len(points) - 1  # The shortest come last.
        return Lemma(position, bytes(slacks), 0)

    def paired(self, position: Pieces, pairs: list[int]) -> Lemma:
        self.demand(self.goal == "holds", "a pairing is offered for a win", position)
        paired = 0
        for pair in pairs:
            self.demand(
                len(each(pair)) == 2 and not pair & ~self.empty(position), "a pair is not two empty points", position
            )
            self.demand(not pair & paired, f"{self.game.spell(each(pair & paired)[:1])} is in two pairs", position)
            paired |= pair
        for threat, gap in zip(self.open_threats(position), self.gaps(position)):
            if not any(gap & pair == pair for pair in pairs):
                self.demand(False, f"no pair lies in the line {self.game.spell(each(threat))}", position)
        return Lemma(position, bytes(0 if point & paired else FREE for point in self.game.names), 0)

    def move(self, position: Pieces, point: int, lemma: Lemma) -> Lemma:
        is_legal = position.is_my_turn and point in self.game.names and point & self.empty(position)
        self.demand(is_legal and lemma.position == position.after(point), "a move does not lead to its lemma", position)
        slacks = bytearray(lemma.slacks)
        slacks[point.bit_length() - 1] = 0
        return Lemma(position, bytes(slacks), lemma.plies + 1)

    def cases(self, position: Pieces, cases: list[Case]) -> Lemma:
        self.demand(cases and not position.is_my_turn, "it gives no case", position)
        uncovered, slacks = self.empty(position), bytes([FREE] * len(self.game.names))
        for reply, lemma, is_wide in cases:
            is_legal = not reply or (reply in self.game.names and reply & self.empty(position))
            self.demand(is_legal and lemma.position == position.after(reply), "a case is of no reply", position)
            uncovered &= ~(reply | lemma.outside_zone_0() if is_wide else reply)
            slacks = bytes(map(min, slacks, lemma.slacks.translate(ONE_LESS) if is_wide else lemma.slacks))
        self.demand(not uncovered, f"no case covers the reply {self.game.spell(each(uncovered)[:1])}", position)
        return Lemma(position, slacks, 1 + max(case.lemma.plies for case in cases))

    def image(self, position: Pieces, symmetry: Symmetry, lemma: Lemma) -> Lemma:
        moved = Pieces(image(symmetry, position.mine), image(symmetry, position.theirs), position.is_my_turn)
        is_image = symmetry in self.proof.group.members and moved == lemma.position
        self.demand(is_image, "no symmetry takes it to the lemma cited", position)
        return Lemma(position, bytes(lemma.slacks[p] for p in symmetry), lemma.plies)

    def conclude(self, lemma: Lemma) -> None:
        self.demand(lemma.position == self.root, "the root has no lemma", self.root)
        reason = f"its longest play takes {lemma.plies} plies, more than the {self.proof.plies} stated"
        self.demand(self.goal == "holds" or lemma.plies <= self.proof.plies, reason, self.root)

    def demand(self, condition: object, reason: str, position: Pieces) -> None:
        """As `need`, with the position."""
        if not condition:
            x, o = (position.theirs, position.mine) if self.prover else (position.mine, position.theirs)
            x_at_start, o_at_start, x_hand, o_hand, _, _ = self.game.start
            hands = x_hand - len(each(x - x_at_start)), o_hand - len(each(o - o_at_start))
            side = self.prover if position.is_my_turn else 1 - self.prover
            raise RefusalError(f"{reason}, at {self.game.describe((x, o, *hands, side, 0))}")
