"""Proving, saving and verifying."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pytest
from conftest import CERTS, ROOT, ROW, Command

import sanzi
from sanzi import Game


@pytest.fixture
def proof() -> sanzi.Proof:
    return Game("placing-three").after("b1").prove()


def test_the_bytes_are_the_published_ones_on_any_number_of_threads() -> None:
    for threads in (1, 3):
        proof = Game("placing-three").prove(exact=True, threads=threads)
        assert bytes(proof) == (CERTS / "placing-three.cert").read_bytes()
    assert [Game("tic-tac-toe").prove(format=format).theorem.format for format in (None, 2)] == [3, 2]


def test_the_theorem_is_the_checkers(command: Command, proof: sanzi.Proof, tmp_path: Path) -> None:
    path = tmp_path / "edge.cert"
    proof.save(path)
    (printed,) = command("sanzi-check", path)
    assert (printed["result"], printed["plies"], printed["after"]) == ("o-wins", 7, ["b1"])
    assert {"file": str(path), "verified": True, **asdict(proof.theorem)} == printed
    for certificate in (proof, bytes(proof), bytearray(bytes(proof)), path, str(path)):
        assert sanzi.verify(certificate, rules=Game("placing-three").rules) == proof.theorem
    assert sanzi.verify(proof, expect="o-wins", after="B1", within=7) == proof.theorem


@pytest.mark.parametrize(
    "demand",
    [
        {"rules": ROW},
        {"expect": "o-wins"},
        {"expect": "draw", "after": "b1"},
        {"after": ""},
        {"after": ["a1"]},
        {"within": 0},
        {"within": 6, "after": "b1"},
        {"exact": True},
    ],
)
def test_another_theorem_than_was_asked_for_is_rejected(proof: sanzi.Proof, demand: dict[str, Any]) -> None:
    with pytest.raises(sanzi.Rejected):
        sanzi.verify(proof, **demand)


def test_no_forgery_and_no_cut_file_is_accepted(proof: sanzi.Proof) -> None:
    folder = ROOT / "tests/forgeries"
    index = json.loads((folder / "index.json").read_text(encoding="utf-8"))
    forgeries = [forgery for forgery in index if not forgery["args"]]
    assert len(forgeries) > 100
    for forgery in forgeries:
        with pytest.raises(sanzi.Error, match=re.escape(forgery["reason"])) as caught:
            sanzi.verify(folder / forgery["file"])
        assert caught.value.status == forgery["status"]
    with pytest.raises(sanzi.Rejected):
        sanzi.verify(bytes(proof)[:-1])


def test_each_failure_has_the_status_of_the_commands(tmp_path: Path) -> None:
    with pytest.raises(sanzi.Rejected, match="the claim draw is false") as rejected:
        Game("placing-three").prove(claim="draw")
    assert rejected.value.result == "x-wins"
    assert Game("placing-three").after(rejected.value.line or []).legal_moves == []
    with pytest.raises(sanzi.InputError, match="gone.cert") as faulty:
        sanzi.verify(tmp_path / "gone.cert")
    with pytest.raises(sanzi.InputError, match="rules: line 1"):
        sanzi.verify(b"", rules="achi")
    with pytest.raises(sanzi.LimitError) as limit:
        sanzi.verify(CERTS / "five-mens-morris.cert", max_positions=10)
    assert [caught.value.status for caught in (rejected, faulty, limit)] == [1, 2, 3]


def test_saving_replaces_a_certificate_behind_its_link_and_nothing_else(proof: sanzi.Proof, tmp_path: Path) -> None:
    (tmp_path / "mine.rules").write_text(ROW)
    for path, cause in [("mine.rules", "replaces only"), ("gone/a.cert", "No such file"), (".", "not a plain file")]:
        with pytest.raises(sanzi.InputError, match=cause):
            proof.save(tmp_path / path)
    assert (tmp_path / "mine.rules").read_text() == ROW

    earlier = tmp_path / "earlier.cert"
    Game.from_rules(ROW).prove().save(str(earlier))
    earlier.chmod(0o640)
    (tmp_path / "link").symlink_to(earlier)
    proof.save(tmp_path / "link")
    assert (earlier.read_bytes(), earlier.stat().st_mode & 0o777) == (bytes(proof), 0o640)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["earlier.cert", "link", "mine.rules"]
