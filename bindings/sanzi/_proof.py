"""Certificates: keeping one, and verifying one."""

from __future__ import annotations

import json
import os
import pathlib
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _native
from ._errors import InputError
from ._resources import Path, Resources
from ._results import Result, Theorem

if TYPE_CHECKING:
    from typing_extensions import Unpack

CERTIFICATE_START = b"SANZI\0"


@dataclass(frozen=True)
class Proof:
    """A certificate that the checker has accepted. `bytes(proof)` is the file."""

    theorem: Theorem
    """What the checker found that it proves."""
    fastest: bool
    """Whether no faster win can be forced, on the solver's word. `exact=True` has that proved too."""
    max_positions: int = field(repr=False)
    """A limit under which `verify` finishes."""
    _certificate: bytes = field(repr=False)

    def __bytes__(self) -> bytes:
        return self._certificate

    def save(self, path: Path) -> None:
        """Writes the file in one step. It replaces only a certificate or an empty file, or else raises `InputError`."""
        target = pathlib.Path(os.path.realpath(path))
        try:
            if cause := why_to_keep(target):
                raise InputError(f"cannot write {os.fspath(path)!r}: {cause}")
            replace(target, self._certificate)
        except OSError as error:
            raise InputError(f"cannot write {os.fspath(path)!r}: {error.strerror}") from error


Certificate = Proof | bytes | bytearray | memoryview | Path
Opened = tuple[str, bytes, int | None]
"""A certificate's name for messages, its bytes, and the limit for its check."""


def why_to_keep(target: pathlib.Path) -> str | None:
    if not target.exists():
        return None
    if not target.is_file():
        return "it is not a plain file"
    if not target.stat().st_mode & 0o222:
        return "it is read-only"
    with target.open("rb") as file:
        if file.read(len(CERTIFICATE_START)) in (CERTIFICATE_START, b""):
            return None
    return "a proof replaces only a certificate or an empty file, and it is neither"


def replace(target: pathlib.Path, contents: bytes) -> None:
    # Not by `tempfile`, whose files are private.
    draft = target.with_name(f".sanzi-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def opened(certificate: Certificate, max_positions: int | None = None) -> Opened:
    if isinstance(certificate, (str, os.PathLike)):
        return os.fspath(certificate), _native.read_certificate(certificate, max_positions), max_positions
    if isinstance(certificate, Proof):
        return "a proof", bytes(certificate), certificate.max_positions if max_positions is None else max_positions
    return "a certificate", bytes(memoryview(certificate)), max_positions


def as_text(moves: str | Iterable[str | int]) -> str:
    return moves if isinstance(moves, str) else " ".join(map(str, moves))


def verify(
    certificate: Certificate,
    *,
    rules: str | None = None,
    expect: Result | None = None,
    after: str | Iterable[str] | None = None,
    within: int | None = None,
    exact: bool = False,
    max_positions: int | None = None,
    **resources: Unpack[Resources],
) -> Theorem:
    """Checks a certificate, given as bytes, a path or a `Proof`, with the checker of `sanzi-check`.

    Any true theorem passes, unless you say which one you want:

    rules: It must be about the game of this rules text.
    expect: It must prove this result: from the start, unless `after` is given.
    after: It must have this opening.
    within: It must prove a win in at most so many plies.
    exact: It must prove a win, and that no faster one can be forced.

    Raises `Rejected` if not. Memory and work are bound by `max_positions` alone, and past that it raises `LimitError`.
    """
    for unused in {"memory", "tables"} & resources.keys():
        raise TypeError(f"verify() takes no `{unused}`; `max_positions` is its limit")
    demands = _native.Demands(rules, expect, None if after is None else as_text(after), within, exact)
    _, contents, limit = opened(certificate, max_positions)
    return Theorem(**json.loads(_native.verify(contents, demands, limit, _native.Resources(**resources))))
