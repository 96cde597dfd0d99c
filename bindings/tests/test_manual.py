"""docs/python.md and the docstrings, run as written."""

import doctest
import inspect
import re
from pathlib import Path

import pytest
from conftest import ROOT

import sanzi

PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")


def test_the_table_takes_ten_lines_and_is_what_they_print(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    (program,), (shown,) = (re.findall(f"```{kind}\n(.*?)```", PAGE, re.DOTALL) for kind in ("python", "text"))
    monkeypatch.chdir(tmp_path)
    exec(program, {})
    assert capsys.readouterr().out == shown
    assert len(program.splitlines()) <= 10
    assert len([sanzi.verify(file) for file in tmp_path.iterdir()]) == len(re.findall("wins|draw", shown))


def test_the_page_and_the_docstrings_leave_out_no_call() -> None:
    calls = {name: member for name, member in inspect.getmembers(sanzi.Game) if not name.startswith("_")}
    assert [name for name in calls if not re.search(rf"[`.]{name}\b", PAGE)] == []
    calls |= {name: getattr(sanzi, name) for name in sanzi.__all__}
    assert [name for name, member in calls.items() if name != "Result" and not member.__doc__] == []


def test_the_example_in_the_packages_docstring() -> None:
    results = doctest.testmod(sanzi)
    assert (results.failed, results.attempted) == (0, 5)
