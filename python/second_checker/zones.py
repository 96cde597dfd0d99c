"""The test by zones: the five steps that make a lemma. Each checks all that it relies on, whoever calls it."""

from operator import ge
from typing import NamedTuple

from .fields import Fields
from .lines import Line
from .points import SIDES, each, numbers
from .refusal import RefusalError, need
from .symmetry import Symmetry, image

CLOSED = 255  # the margin that no open threat meets; a threat has at most 64 points
RAISED = bytes([0, *range(2, 256), CLOSED])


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
    """The three sets are the points where it does not allow nothing, the prover's piece, and the opponent's."""

    is_my_turn: bool
    not_empty: int
    not_mine: int
    not_theirs: int
    margins: bytes  # in the order of the threats
    plies: int

    def zone(self) -> int:
        return self.not_mine & self.not_theirs

    def fits(self, position: Pieces, gaps: bytes) -> bool:
        """The gaps are those of `ZoneTest.gaps`."""
        mine, theirs, is_my_turn = position
        if mine & self.not_mine or theirs & self.not_theirs or self.not_empty & ~(mine | theirs):
            return False
        return is_my_turn == self.is_my_turn and all(map(ge, gaps, self.margins))


class ZoneTest:
    def __init__(self, proof: Fields, prover: int, goal: str) -> None:
        self.proof, self.game, self.prover, self.goal = proof, proof.game, prover, goal
        self.root = Pieces(proof.root[prover], proof.root[1 - prover], proof.root[4] == prover)
        threats = {line.points for line in self.game.lines[1 - prover] if not line.beside & self.root.theirs}
        for symmetry in proof.symmetries:
            images = {image(symmetry, threat) for threat in threats}
            need(images == threats, f"a symmetry does not preserve the lines that {SIDES[1 - prover]} can still make")
        self.threats = sorted(threats, key=numbers)
        self.index = {threat: i for i, threat in enumerate(self.threats)}
        self.through = {p: [i for i, threat in enumerate(self.threats) if threat & p] for p in self.game.names}

    def gaps(self, position: Pieces) -> bytes:
        """For each threat, how many empty points it has if it is open, and else CLOSED."""
        mine, free = position.mine, ~position.theirs
        return bytes(CLOSED if threat & mine else len(numbers(threat & free)) for threat in self.threats)

    def won(self, line: Line, is_my_turn: bool) -> Lemma:
        need(line in self.game.lines[self.prover], "it wins by what is no line")
        return Lemma(is_my_turn, line.points, line.beside, line.points, b"\1" * len(self.threats), 0)

    def paired(self, pairs: list[int], is_my_turn: bool) -> Lemma:
        need(self.goal == "holds", "a pairing is offered for a win")
        paired = 0
        for pair in pairs:
            need(len(numbers(pair)) == 2 and not pair & ~self.game.board, "a pair is not two points")
            if twice := each(pair & paired):
                raise RefusalError(f"{self.game.spell(twice[:1])} is in two pairs")
            paired |= pair
        margins = bytes(0 if any(threat & pair == pair for pair in pairs) else CLOSED for threat in self.threats)
        return Lemma(is_my_turn, 0, paired, paired, margins, 0)

    def move(self, point: int, after: Lemma) -> Lemma:
        need(point in self.through and not (after.is_my_turn or after.not_mine & point), "a move misses its lemma")
        margins = bytearray(after.margins)
        for i in self.through[point]:
            margins[i] = 0
        barred = after.not_empty & ~point, after.not_mine | point, after.not_theirs | point
        return Lemma(True, *barred, bytes(margins), after.plies + 1)

    def cases(self, cases: dict[int, Lemma], otherwise: Lemma) -> Lemma:
        """Each listed reply has its lemma, and that of a pass answers anything else."""
        for reply, after in cases.items():
            need(reply in self.through and after.is_my_turn and not after.not_theirs & reply, "a case misses its lemma")
        listed = sum(cases)
        need(otherwise.is_my_turn, "a pass misses its lemma")
        need(not otherwise.zone() & ~listed, "a reply in the zone of a pass has no case")
        least = zip(self.threats, otherwise.margins)
        margins = bytes(0 if len(numbers(threat & listed)) >= margin else RAISED[margin] for threat, margin in least)
        _, not_empty, not_mine, not_theirs, _, plies = otherwise
        for reply, after in cases.items():
            own = bytearray(after.margins)
            for i in self.through[reply]:
                own[i] = RAISED[own[i]]
            margins, plies = bytes(map(max, margins, own)), max(plies, after.plies)
            not_empty |= after.not_empty
            not_mine |= after.not_mine
            not_theirs |= after.not_theirs
        return Lemma(False, not_empty, not_mine | listed, not_theirs | listed, margins, plies + 1)

    def image(self, symmetry: Symmetry, cited: Lemma) -> Lemma:
        """For the positions that the symmetry takes to those of the lemma."""
        need(symmetry in self.proof.group.members, "it cites by what is no symmetry")
        not_empty, not_mine, not_theirs = (
            sum(1 << p for p, to in enumerate(symmetry) if points >> to & 1) for points in cited[1:4]
        )
        margins = bytes(cited.margins[self.index[image(symmetry, threat)]] for threat in self.threats)
        return Lemma(cited.is_my_turn, not_empty, not_mine, not_theirs, margins, cited.plies)

    def conclude(self, lemma: Lemma) -> None:
        need(lemma.fits(self.root, self.gaps(self.root)), "the root does not fit its lemma")
        reason = f"its longest play takes {lemma.plies} plies, more than the {self.proof.plies} stated"
        need(self.goal == "holds" or lemma.plies <= self.proof.plies, reason)
