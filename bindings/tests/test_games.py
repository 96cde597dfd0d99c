"""Loading a game, moving in it, and showing it."""

import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import ROW, Command

import sanzi
from sanzi import Game


def test_every_listed_game_loads_and_draws(command: Command) -> None:
    listed = {game["name"]: game["rules"] for game in command("sanzi", "games")}
    assert {name: Game(name).rules for name in sanzi.games()} == listed
    for name in listed:
        assert ElementTree.fromstring(Game(name)._repr_svg_()).findall("{*}circle")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_is_the_same_game(tmp_path: Path, encoding: str) -> None:
    (tmp_path / "row.rules").write_text(ROW, encoding=encoding, newline="\r\n")
    assert Game.from_file(tmp_path / "row.rules").rules == Game.from_file(str(tmp_path / "row.rules")).rules == ROW


def test_moves_are_taken_as_people_have_them_and_leave_the_game_as_it_is(tmp_path: Path) -> None:
    game = Game("connect-four")
    (tmp_path / "game.txt").write_text("4453\n")
    for later in [
        game.after("4453"),
        game.after("3342", first_column=0),
        game.after([4, 4, 5, 3]),
        game.after("1. D1 d2").after(["e1", "c1"]),
        game.after_record(tmp_path / "game.txt"),
    ]:
        assert (later.played, later.turn) == (["d1", "d2", "e1", "c1"], "X")
    assert game.played == []
    assert set(game.after("4").legal_moves) == {"a1", "b1", "c1", "d2", "e1", "f1", "g1"}
    assert len(Game("gomoku").after("h8").legal_moves) == 224
    assert Game("placing-three").at(".O./.X./... X 2 2").solve().plies == 7


def test_faulty_input_names_the_place_and_the_cause(tmp_path: Path) -> None:
    with pytest.raises(sanzi.InputError, match="did you mean `achi`"):
        Game("achii")
    with pytest.raises(sanzi.InputError, match="for a file, call `Game.from_file`"):
        Game(__file__)
    with pytest.raises(sanzi.InputError, match="line 2: unknown directive"):
        Game.from_rules("board ...\nhnad 2\n")
    with pytest.raises(sanzi.InputError, match="gone.rules"):
        Game.from_file(tmp_path / "gone.rules")
    with pytest.raises(sanzi.InputError, match="`b2`"):
        Game("achi").after("b2 b2")


def test_a_likely_slip_is_a_warning_at_the_callers_line_and_only_once(recwarn: pytest.WarningsRecorder) -> None:
    Game.from_rules(ROW.replace("hand 2", "hand 1")).after("a1")
    assert sum("too few pieces" in str(warning.message) for warning in recwarn) == 1
    assert {warning.filename for warning in recwarn} == {__file__}


def test_a_game_and_its_errors_can_go_to_another_process() -> None:
    game = Game("nine-mens-morris").after("a1 b2 d1 d2 g1xb2")
    copy = pickle.loads(pickle.dumps(game))
    assert (copy.rules, copy.played) == (game.rules, game.played)
    with pytest.raises(sanzi.Rejected) as caught:
        Game.from_rules(ROW).prove(claim="draw")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (str(error), error.result, error.line) == (str(caught.value), "x-wins", caught.value.line)


def test_a_position_prints_as_a_board() -> None:
    game = Game("tic-tac-toe").after("b2 a1")
    assert str(game) == "  3  . . .\n  2  . X .\n  1  O . .\n     a b c\nX to move."
    assert repr(game) == "<sanzi.Game: Tic-tac-toe, after b2 a1>"
    won = game.after("a2 b1 c2")
    assert (str(won).splitlines()[-1], won.legal_moves) == ("X wins with the line a2-b2-c2.", [])


def test_the_picture_has_each_piece_by_its_column_and_row_and_each_track() -> None:
    picture = ElementTree.fromstring(Game("nine-mens-morris").after("d2 g7")._repr_svg_())
    spot = {text.text: (text.get("x"), text.get("y")) for text in picture.findall("{*}text")}
    assert (spot["X"], spot["O"]) == ((spot["d"][0], spot["2"][1]), (spot["g"][0], spot["7"][1]))
    assert (len(picture.findall("{*}path")), "In hand: X 8, O 8." in spot) == (32, True)


def test_a_games_name_stays_text_in_the_picture() -> None:
    name = "</title><script>alert(1)</script>&"
    picture = ElementTree.fromstring(Game.from_rules(f"name {name}\n{ROW}")._repr_svg_())
    assert (picture.findtext("{*}title"), picture.findall(".//{*}script")) == (name, [])
