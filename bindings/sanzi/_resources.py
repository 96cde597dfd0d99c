"""The keyword arguments that every long call takes."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TypedDict

Path = str | os.PathLike[str]


class Resources(TypedDict, total=False):
    """What a call may use. Each is a keyword of `solve`, `review`, `prove`, `fairness` and the like.

    Such a call lets other Python threads run, and stops on Ctrl-C.

    time: Seconds, after which it raises `LimitError`. By default a search gets 20, and the rest has no limit.
    memory: A size such as "8GB". The default is three quarters of what is free.
    threads: The default is one for each core.
    tables: A folder in which large tables are kept, and from which those that are there are used.
    progress: Is called as `progress(stage, done, total)` about ten times a second, on the calling thread. `total` is
        None if it is not known. If it raises an exception, the work stops and the call raises that.
    """

    time: float | None
    memory: str | None
    threads: int | None
    tables: Path | None
    progress: Callable[[str, int, int | None], object] | None
