"""The walk of format 2.

It is the whole test: a member's rank only grows stronger, and each move of a member is covered for its last rank.
So there is no second pass over the members, as the Rust kernel makes."""

from typing import Optional

from .features import move_features
from .fields import Fields, Strategy
from .model import Decoder, Model
from .points import DRAW, PASS, Key, Move, Position
from .refusal import RefusalError, need


class CodedWalk:
    def __init__(self, proof: Fields, strategy: Strategy) -> None:
        self.proof, self.game, self.prover, self.goal = proof, proof.game, strategy.prover, strategy.goal
        (self.positions_left, self.moves_left), self.choices = strategy.counts, 0
        self.model = Model(Decoder(strategy.coded))
        self.members: dict[Key, int] = {}  # with their ranks
        self.stack: list[tuple[Position, int]] = []

    def run(self) -> tuple[int, int]:
        """Gives the `choices` and the `positions` of the verdict."""
        self.cover(self.proof.root, self.proof.plies, PASS)
        while self.stack:
            position, rank = self.stack.pop()
            for move in self.game.moves(position)[0]:
                need(self.moves_left, "it needs more moves than it announces")
                self.moves_left -= 1
                self.cover(self.game.play(position, move), max(rank - 1, 0), move)
        for left, what in (self.positions_left, "positions"), (self.moves_left, "moves"):
            need(not left, f"{left} of the {what} that it announces are left over")
        self.model.decoder.finish()
        return self.choices, len(self.members)

    def verdict(self, position: Position, rank: int) -> Optional[bool]:
        result = self.game.result(position)
        if self.goal == "wins":
            return None if result is None and rank else result == self.prover
        if result is None:
            return True if self.goal == "lasts" and rank <= 1 else None
        return result != 1 - self.prover or (self.goal == "lasts" and not rank)

    def is_member(self, position: Position, rank: int) -> bool:
        """A member's game is not over and its rank is no weaker, so its verdict cannot be no."""
        known = self.members.get(self.proof.key(position))
        return known is not None and (known >= rank if self.goal == "lasts" else known <= rank)

    def is_covered(self, position: Position, rank: int) -> bool:
        if position[4] != self.prover:
            return self.is_member(position, rank) or self.verdict(position, rank) is True
        if (verdict := self.verdict(position, rank)) is not None:
            return verdict
        # A side moves at most twice running, so this does not go deep.
        later, moves = max(rank - 1, 0), self.game.moves(position)[0]
        return any(self.is_covered(self.game.play(position, move), later) for move in moves)

    def cover(self, position: Position, rank: int, last: Move) -> None:
        if self.is_covered(position, rank):
            return
        if self.verdict(position, rank) is False:
            result = self.game.result(position)
            cause = {None: "it has not won in the plies stated", DRAW: "the game ends in a draw"}.get(
                result, "it loses"
            )
            raise RefusalError(f"{cause}, at {self.game.describe(position)}")
        if position[4] == self.prover:
            moves = self.game.moves(position)[0]
            move = moves[self.model.choose([move_features(self.proof, position, last, each) for each in moves])]
            self.choices += 1
            self.cover(self.game.play(position, move), max(rank - 1, 0), move)
        else:
            need(self.positions_left, "it needs more positions than it announces")
            self.positions_left -= 1
            rank = self.members[self.proof.key(position)] = self.strengthened(rank)
            self.stack.append((position, rank))

    def strengthened(self, rank: int) -> int:
        for n in range(0 if self.goal == "holds" else 255):
            if not self.model.choose([[(7, n, i), (8, n % 2, i)] for i in (0, 1)]):
                break
            rank += 1 if self.goal == "lasts" else -1
            need(1 <= rank <= self.proof.plies, "a rank is out of range")
        return rank
