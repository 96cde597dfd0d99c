"""Work that would last for hours: it reports, lets other threads run, and stops. A call that does not stop hangs."""

import multiprocessing
import signal
import subprocess
import sys
import threading
from collections.abc import Callable

import pytest
from conftest import CERTS

import sanzi
from sanzi import Game

HOURS: sanzi.Resources = {"time": 36_000, "memory": "200MB", "threads": 1}
Call = Callable[..., object]
LONG_CALLS: dict[str, Call] = {
    "solve": lambda **more: Game("gomoku").solve(**HOURS, **more),
    "prove": lambda **more: Game("gomoku").prove(**HOURS, **more),
    "review": lambda **more: Game("gomoku").after("h8 h9").review(**HOURS, **more),
    "fairness": lambda **more: Game("teeko").fairness(**more),
    "verify": lambda **more: sanzi.verify(CERTS / "large/nine-mens-morris.cert", **more),
}


class Enough(Exception):
    pass


@pytest.mark.parametrize("name", LONG_CALLS)
def test_the_callback_runs_on_the_calling_thread_and_its_exception_stops_the_work(name: str) -> None:
    def progress(stage: str, done: int, total: int | None) -> None:
        assert stage and (total is None or 0 <= done <= total)
        raise Enough(threading.current_thread())

    with pytest.raises(Enough) as caught:
        LONG_CALLS[name](progress=progress)
    assert caught.value.args == (threading.current_thread(),)


def test_ctrl_c_stops_a_call_without_a_callback_and_the_game_can_be_asked_again() -> None:
    """The signal comes from another thread, which would never run if the call kept the interpreter's lock."""
    program = f"""
import os, sys, threading, time, sanzi

def interrupt():
    while sys._current_frames()[threading.main_thread().ident].f_code.co_name != "solve":
        time.sleep(0.01)
    os.kill(os.getpid(), {int(signal.SIGINT)})

game = sanzi.Game("gomoku")
threading.Thread(target=interrupt).start()
try:
    game.solve(**{HOURS})
except KeyboardInterrupt:
    print(game.after("h8 a1 i8 a3 j8 a5").solve(**{HOURS}).result)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "x-wins\n"


def test_the_time_binds_a_search_tables_and_a_check() -> None:
    with pytest.raises(sanzi.LimitError, match="time") as caught:
        Game("gomoku").solve(time=0.05)
    assert caught.value.known is None
    with pytest.raises(sanzi.LimitError, match="time"):
        Game("teeko").prove(time=0.001)
    with pytest.raises(sanzi.LimitError, match="time"):
        sanzi.verify(CERTS / "large/nine-mens-morris.cert", time=0.05)


def test_a_limit_keeps_what_is_known() -> None:
    with pytest.raises(sanzi.LimitError) as caught:
        Game("five-mens-morris").using(CERTS / "five-mens-morris.cert").solve(memory="1KB")
    assert caught.value.known is not None and caught.value.known.result == "draw"


def test_a_call_that_waits_for_its_turn_at_a_game_can_be_stopped() -> None:
    game = Game("gomoku")

    def ask_meanwhile(*_: object) -> None:
        game.after("h8 a1 i8 a3 j8 a5").solve(time=0.05)

    with pytest.raises(sanzi.LimitError, match="time"):
        game.solve(time=HOURS["time"], memory=HOURS["memory"], progress=ask_meanwhile)


def test_a_forked_child_can_solve_after_its_parent_has() -> None:
    assert Game("achi").solve().result == "x-wins"
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(Game.solve, [Game("placing-three")]).plies == 9
