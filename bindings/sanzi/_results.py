"""What the calls return. The fields are those of the commands' JSON, with None for any that it leaves out."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypedDict

Result = Literal["x-wins", "o-wins", "draw"]

Odds = dict[Result, float]
Census = TypedDict("Census", {"positions": int, "x-wins": int, "o-wins": int, "draw": int})


class Value(TypedDict):
    """The game if a move is played. `plies` counts that move, and is None for a draw or if it is not known."""

    result: Result
    plies: int | None


class Prospect(Value):
    """The same, with the odds if players err."""

    odds: Odds
    length: float | None


@dataclass(frozen=True)
class Answer:
    """What best play makes of a position. It is the solver's word: only a `Proof` is checked."""

    result: Result
    plies: int | None
    """How long the win takes, if the winner hurries and the loser delays. None for a draw, or if not asked for."""
    within: int | None
    """For a win without `plies`: it takes at most so many."""
    best: list[str]
    """Moves that are known to reach the result: at least one, unless the game is over."""
    moves: dict[str, Value] | None
    """Each legal move, if they were asked for."""
    census: Census | None
    """The reachable positions by result, if they were asked for."""


@dataclass(frozen=True)
class Ply:
    """One move of a reviewed game. `result`, `plies`, `within` and `best` are those of the position before it."""

    ply: int
    """Counted from 1."""
    move: str
    result: Result | None
    """None if a limit has left it unknown."""
    plies: int | None
    within: int | None
    best: list[str]
    mistake: bool | None
    """Whether it worsened the mover's result. None if that is not known."""


@dataclass(frozen=True)
class Theorem:
    """What the checker has verified."""

    result: Result
    plies: int | None
    """The win takes at most so many, or exactly so many if `exact`. None for a draw."""
    exact: bool
    after: list[str]
    """The moves that lead to the position that it is about."""
    format: int
    choices: int
    """With `positions`, the size of the proof."""
    positions: int
    rules: str = field(repr=False)
    """The game, as canonical text."""
    rules_sha256: str = field(repr=False)
    sha256: str = field(repr=False)
    """Of the certificate."""


@dataclass(frozen=True)
class Fairness:
    """Who is favoured when players err. The odds are computed, not certified."""

    result: Result
    plies: int | None
    slip: float
    odds: Odds
    """The chance of each result."""
    length: float | None
    """The expected number of plies. None if play may never end."""
    moves: dict[str, Prospect] = field(repr=False)
    census: Census


@dataclass(frozen=True)
class Variant:
    """A game with some of its rules changed, to even it out."""

    remedies: list[str]
    """Empty for the game as it is."""
    summary: str
    """What they do, in words."""
    result: Result
    plies: int | None
    odds: Odds
    length: float | None
    rules: str = field(repr=False)
    """The text for `Game.from_rules`."""
