"""The checkout's files, and its programs to compare with."""

import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).resolve().parents[2]
CERTS = ROOT / "certs"
ROW = "board ...\nhand 2\nline 2 rows\nblocked draws\n"

Command = Callable[..., list[dict[str, Any]]]


@pytest.fixture
def command() -> Command:
    """Runs `sanzi` or `sanzi-check` from SANZI_BIN, and returns its JSON objects."""

    def run(program: str, *args: str | Path) -> list[dict[str, Any]]:
        path = Path(os.environ.get("SANZI_BIN", ROOT / "target/release"), program)
        output = subprocess.run([path, *args, "--json"], capture_output=True, check=True, text=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run


def present(fields: dict[str, Any]) -> dict[str, Any]:
    """Without what is None, which the JSON may leave out."""
    return {name: value for name, value in fields.items() if value is not None}
