"""Solves board games of the three-in-a-row and morris family, and proves the result.

>>> import sanzi
>>> game = sanzi.Game("placing-three")
>>> game.solve().best
['b2']
>>> theorem = sanzi.verify(bytes(game.prove()), rules=game.rules)
>>> theorem.result, theorem.plies
('x-wins', 9)
"""

from ._errors import Error, InputError, LimitError, Rejected
from ._game import Game
from ._native import VERSION, games
from ._proof import Proof, verify
from ._resources import Resources
from ._results import Answer, Fairness, Ply, Result, Theorem, Variant

__version__ = VERSION
__all__ = [
    "Answer",
    "Error",
    "Fairness",
    "Game",
    "InputError",
    "LimitError",
    "Ply",
    "Proof",
    "Rejected",
    "Resources",
    "Result",
    "Theorem",
    "Variant",
    "games",
    "verify",
]
