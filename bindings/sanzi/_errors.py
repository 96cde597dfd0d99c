"""The exceptions, one for each exit status of the commands, and warnings."""

from __future__ import annotations

import json
import sys
import warnings

from ._results import Answer, Result


class Error(Exception):
    """The base of Sanzi's exceptions."""

    __module__ = "sanzi"

    status: int
    """The status with which a command would exit."""


class Rejected(Error):
    """A claim is false, or a certificate does not prove what it states or what was asked."""

    __module__ = "sanzi"
    status = 1

    def __init__(self, message: str, result: Result | None = None, line: list[str] | None = None) -> None:
        super().__init__(message)
        self.result = result
        """For a false claim: the true result."""
        self.line = line
        """For a false claim: the moves of a game that shows it."""


class InputError(Error, ValueError):
    """Faulty rules, an illegal move, a wrong argument, or a file that cannot be read or written."""

    __module__ = "sanzi"
    status = 2


class LimitError(Error):
    """The time, the memory or another limit was reached."""

    __module__ = "sanzi"
    status = 3

    def __init__(self, message: str, known_json: str | None = None) -> None:
        super().__init__(message)
        self.known = None if known_json is None else Answer(**json.loads(known_json))
        """From `solve`: the answer so far, if the result is known."""


def warn(message: str) -> None:
    """Warns at the line that has called the package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)
