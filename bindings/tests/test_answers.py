"""Solving, reviewing and the odds: they say what the commands say."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

import pytest
from conftest import CERTS, Command, present

import sanzi
from sanzi import Game


@pytest.mark.parametrize("ask", ["result", "plies", "moves"])
@pytest.mark.parametrize(("name", "moves"), [("placing-three", "b1"), ("tic-tac-toe", ""), ("achi", "b2")])
def test_an_answer_is_the_commands(
    command: Command, name: str, moves: str, ask: Literal["result", "plies", "moves"]
) -> None:
    (printed,) = command("sanzi", "solve", name, "--after", moves, "--ask", ask, "--census")
    assert present(asdict(Game(name).after(moves).solve(ask=ask, census=True))) == present(printed)


def test_a_search_and_a_wide_board_give_their_known_values() -> None:
    answer = Game("connect-four").after("4455").solve(ask="plies", time=600)
    assert (answer.result, answer.plies, answer.moves) == ("x-wins", 3, None)
    assert answer.best and set(answer.best) <= {"c1", "f1"}
    answer = Game("gomoku").after("h8 a1 i8 a3 j8 a5").solve()
    assert (answer.result, answer.plies, answer.moves) == ("x-wins", None, None)
    assert answer.within is not None and answer.within >= 3


def test_later_positions_need_no_more_work_but_another_game_does() -> None:
    def stages(game: Game) -> set[str]:
        seen: set[str] = set()
        game.solve(progress=lambda stage, *_: seen.add(stage))
        return seen

    game = Game("five-mens-morris")
    assert stages(game)
    assert stages(game.at("X-.-./-...-/..-../-...-/.-.-O X 4 4"))
    assert not stages(game.after("a1 c2"))
    assert stages(Game("five-mens-morris").after("a1 c2"))


def test_a_review_is_the_commands(command: Command) -> None:
    moves = "b2 b1 a2 c2 b3"
    plies = Game("tic-tac-toe").after(moves).review()
    assert [ply.move for ply in plies if ply.mistake] == ["b1", "b3"]
    printed = command("sanzi", "review", "tic-tac-toe", "--after", moves)
    assert [present(asdict(ply)) for ply in plies] == [present(ply) for ply in printed]


def test_a_proof_answers_where_the_limits_would_not() -> None:
    game = Game("five-mens-morris")
    with pytest.raises(sanzi.LimitError, match="memory"):
        game.solve(ask="result", memory="1KB")
    assert game.using(CERTS / "five-mens-morris.cert").after("").solve(ask="result", memory="1KB").result == "draw"
    with pytest.raises(sanzi.InputError, match="achi.cert"):
        game.using(CERTS / "achi.cert").solve()
    with pytest.raises(sanzi.Rejected):
        game.using(b"no certificate")


def test_the_odds_and_the_variants_are_the_commands(command: Command) -> None:
    game = Game("placing-three")
    (printed,) = command("sanzi", "fairness", "placing-three", "--slip", "0.25")
    assert {"game": "placing-three", **asdict(game.fairness(slip=0.25))} == printed
    variants = [(variant.remedies, variant.odds, variant.rules) for variant in game.variants()]
    suggested = command("sanzi", "fairness", "placing-three", "--suggest")
    assert variants == [(variant["remedies"], variant["odds"], variant["rules"]) for variant in suggested]


def test_tables_are_kept_in_a_folder_and_a_damaged_one_is_a_warning(tmp_path: Path) -> None:
    answer = Game("achi").solve(tables=tmp_path)
    tables = list(tmp_path.glob("*.table"))
    assert tables
    for table in tables:
        table.write_bytes(b"damaged")
    with pytest.warns(UserWarning, match="is cut short"):
        assert Game("achi").solve(tables=tmp_path) == answer


@pytest.mark.parametrize(
    ("call", "wrong"),
    [
        ("solve", {"ask": "all"}),
        ("solve", {"time": 0}),
        ("solve", {"time": float("nan")}),
        ("solve", {"memory": "512"}),
        ("solve", {"threads": -1}),
        ("prove", {"format": 1}),
        ("prove", {"within": 9}),
        ("prove", {"within": -1, "claim": "x-wins"}),
        ("fairness", {"slip": 10}),
    ],
)
def test_a_wrong_value_names_its_argument(call: str, wrong: dict[str, Any]) -> None:
    with pytest.raises(sanzi.InputError, match=f"`{next(iter(wrong))}`"):
        getattr(Game("achi"), call)(**wrong)


def test_an_unknown_keyword_is_refused_and_endless_time_is_not() -> None:
    with pytest.raises(TypeError, match="timeout"):
        Game("achi").solve(timeout=1)  # type: ignore[call-arg]
    assert Game("tic-tac-toe").solve(time=float("inf")).result == "draw"
