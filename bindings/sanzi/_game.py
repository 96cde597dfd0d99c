"""A game at one position, and the questions to ask of it."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from . import _native
from ._drawing import Board, Side, caption, svg
from ._errors import InputError, warn
from ._proof import Certificate, Opened, Proof, as_text, opened
from ._resources import Path, Resources
from ._results import Answer, Fairness, Ply, Result, Theorem, Variant

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Game:
    """A game at one position. It never changes: `after` gives the next one. A notebook draws it as a board.

    `Game(name)` is the start of a built-in game, as `sanzi.games()` lists them.

    The positions that `after` gives share what `solve` has learnt, and its memory is freed with the last of them.
    Long calls take the keywords of `sanzi.Resources`.
    """

    __module__ = "sanzi"

    def __init__(self, name: str) -> None:
        if name not in _native.games() and os.path.isfile(name):
            raise InputError(f"no built-in game is named {name!r}; for a file, call `Game.from_file`")
        self._position = _native.Position.built_in(name)
        self._using: _native.Certificates | None = None
        self._certificates: list[Opened] = []

    @classmethod
    def from_rules(cls, text: str) -> Self:
        """The start of the game that a rules text describes. Warns of what looks like a slip in it."""
        return cls._of(_native.Position.from_rules(text), None)

    @classmethod
    def from_file(cls, path: Path) -> Self:
        """As `from_rules`, for a rules file."""
        return cls._of(_native.Position.from_file(path), None)

    def after(self, moves: str | Iterable[str | int], *, first_column: Literal[0, 1] = 1) -> Self:
        """The game after more moves, as in "b2 a1" or ["b2", "a1"], or after the text of a record.

        Where pieces drop, columns will do, as in "4453".
        """
        return self._of(self._position.after(as_text(moves), first_column), self)

    def after_record(self, path: Path, *, first_column: Literal[0, 1] = 1) -> Self:
        """The game after the moves, and any set-up, of a saved game."""
        return self._of(self._position.after_record(path, first_column), self)

    def at(self, position: str) -> Self:
        """The game from another start: the rows from the top, the side to move and the hands, as ".O./.X./... X 2 2".

        This edits `rules`, so a proof is then about the edited game.
        """
        return self._of(self._position.at(position), self)

    def using(
        self, *certificates: Certificate, max_positions: int | None = None, **resources: Unpack[Resources]
    ) -> Self:
        """The same position, with proofs of this game for `solve`, `review` and `prove` to take answers from.

        They are verified now, and pass on to the positions that follow. They replace any given before.
        """
        game = self._of(self._position, self)
        game._certificates = [opened(certificate, max_positions) for certificate in certificates]
        game._using = _native.Certificates(game._certificates, _native.Resources(**resources)) if certificates else None
        return game

    @property
    def rules(self) -> str:
        """The rules text."""
        return self._position.rules()

    @property
    def played(self) -> list[str]:
        """The moves from the start, as certificates spell them."""
        return self._position.played()

    @property
    def legal_moves(self) -> list[str]:
        """Empty if the game is over."""
        return self._position.legal_moves()

    @property
    def turn(self) -> Side:
        """The side to move."""
        return self._board()["turn"]

    def solve(
        self,
        *,
        ask: Literal["result", "plies", "moves"] | None = None,
        census: bool = False,
        **resources: Unpack[Resources],
    ) -> Answer:
        """Finds who wins, also how fast, or both for each move too.

        The default `ask` is "moves", and over 64 points "result". Asking for less shortens a search. `census` also
        counts the reachable positions. A `LimitError` has what is `known` by then, and asking again goes on from there.
        """
        return Answer(**json.loads(self._position.solve(ask, census, self._using, _native.Resources(**resources))))

    def review(self, **resources: Unpack[Resources]) -> list[Ply]:
        """Judges each move that was played. What a limit leaves unknown is None, and raises nothing."""
        return [Ply(**ply) for ply in json.loads(self._position.review(self._using, _native.Resources(**resources)))]

    def prove(
        self,
        *,
        claim: Result | None = None,
        within: int | None = None,
        exact: bool = False,
        format: Literal[2, 3] | None = None,
        **resources: Unpack[Resources],
    ) -> Proof:
        """Solves the position, and makes a certificate of its result that the checker has accepted.

        Raises `Rejected` unless the result is `claim`, and the win takes at most `within` plies, if those are given.
        `exact` also proves that there is no faster win. The bytes are those that `sanzi prove` writes.
        """
        wanted = _native.Wanted(claim, within, exact, format)
        certificate, theorem, fastest, limit = self._position.prove(wanted, self._using, _native.Resources(**resources))
        return Proof(Theorem(**json.loads(theorem)), fastest, limit, certificate)

    def fairness(self, *, slip: float = 0.1, **resources: Unpack[Resources]) -> Fairness:
        """The odds, if `slip` is the chance that a player picks a move at random instead of a best one."""
        return Fairness(**json.loads(self._position.fairness(slip, _native.Resources(**resources))))

    def variants(self, *, slip: float = 0.1, **resources: Unpack[Resources]) -> list[Variant]:
        """The game and what the remedies of `sanzi fairness --suggest` make of it, most even first."""
        return [Variant(**one) for one in json.loads(self._position.variants(slip, _native.Resources(**resources)))]

    @classmethod
    def _of(cls, position: _native.Position, earlier: Game | None) -> Self:
        game = object.__new__(cls)
        game._position = position
        game._using, game._certificates = (earlier._using, earlier._certificates) if earlier else (None, [])
        if earlier is None or earlier.rules != game.rules:
            said = earlier._position.warnings() if earlier else []
            for warning in position.warnings():
                if warning not in said:
                    warn(warning)
        return game

    def _board(self) -> Board:
        board: Board = json.loads(self._position.board())
        return board

    def __repr__(self) -> str:
        return f"<sanzi.Game: {self._position.subject()}>"

    def __str__(self) -> str:
        board = self._board()
        return "\n".join([*board["diagram"], *caption(board)])

    def _repr_svg_(self) -> str:
        return svg(self._board(), self._position.subject())

    def __getstate__(self) -> tuple[str, list[str], list[Opened]]:
        """For other processes. What was learnt stays behind."""
        return self.rules, self.played, self._certificates

    def __setstate__(self, state: tuple[str, list[str], list[Opened]]) -> None:
        rules, played, self._certificates = state
        self._position = _native.Position.from_rules(rules).after(as_text(played), 1)
        self._using = _native.Certificates(self._certificates, _native.Resources()) if self._certificates else None
