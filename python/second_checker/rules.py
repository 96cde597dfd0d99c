"""A rules file, read as docs/rules.md says."""

import re
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from .board import RUNS, Board, is_one_way
from .lines import Line, read_lines
from .patterns import Placed, check_pattern, places
from .points import SIDES
from .refusal import LIMIT, MAX_TEXT, RefusalError, need, within
from .text import number, numbered_lines

WORDS = {"turn": "X O", "first-slide": "X O", "on-line": "wins loses captures", "blocked": "wins loses draws passes"}
WORDS["placing"] = "first optional"
DEFAULTS = {"hand X": 0, "hand O": 0, "turn": "X", "on-line": "wins", "lose-below": 0, "fly-at": 0, "placing": "first"}
ENDINGS = ("on-line", "blocked", "lose-below", "fly-at")  # Only format 2 lets them have a side.


def directives(text: str) -> Iterator[tuple[str, str, list[str]]]:
    """The place, the first word and the other words of each line."""
    need(len(text.encode()) <= MAX_TEXT, f"the rules are over the limit of {MAX_TEXT} bytes", LIMIT)
    for place, line in numbered_lines(text):
        line = re.sub("(?ai)^ *name +[^ ].*", "name unread", line.partition("#")[0])  # so that no message shows it
        if odd := re.search("[^ -~]", line):
            raise RefusalError(f"{place}: a character that is not printable ASCII (U+{ord(odd[0]):04X})")
        if words := [word.upper() if word in ("x", "o") else word for word in line.lower().split()]:
            yield place, words[0], words[1:]


def needs_format_2(directive: str, words: list[str]) -> bool:
    is_new = directive in ("drop", "move", "capture", "placing") or (directive, words) == ("blocked", ["wins"])
    is_new |= "exactly" in words
    return is_new or any(map(is_one_way, words)) or (directive in ENDINGS and not set(SIDES).isdisjoint(words))


class Rules(Board):
    """A list of two has X's share of a rule and then O's."""

    def __init__(self, text: str) -> None:
        lines = list(directives(text))
        super().__init__(["".join(words).upper() for _, directive, words in reversed(lines) if directive == "board"])
        self.setting: dict[str, Any] = {}  # what may be given only once; a side's share is under `hand X` or the like
        self.only: dict[int, set[tuple[int, int]]] = {}  # for each ply, the points that its moves leave and reach
        self.below = dict.fromkeys(self.names, 0)  # what `drop` wants occupied
        self.arrows: list[set[tuple[int, int]]] = [set(), set()]  # the steps, from start to end
        self.given: list[set[Line]] = [set(), set()]  # the lines, before `except`
        self.excepted: list[set[int]] = [set(), set()]
        self.has_wider_words = any(needs_format_2(directive, words) for _, directive, words in lines)
        self.placed: dict[str, list[set[Placed]]] = {kind: [set(), set()] for kind in ("move", "capture")}
        # These refer to what other directives give.
        for place, directive, words in sorted(lines, key=lambda line: line[1] in ("except", *self.placed)):
            with within(place):
                is_for_small_boards = directive in ("slide", "drop", "only", *self.placed)
                need(
                    len(self.names) <= 64 or not is_for_small_boards, f"a board of over 64 points has no `{directive}`"
                )
                self.read_directive(directive, words)
        need("blocked X" in self.setting and "blocked O" in self.setting, "there is no `blocked`, or none for one side")
        self.setting = DEFAULTS | self.setting
        self.on_line, self.blocked, self.lose_below, self.fly_at = map(self.shares, ENDINGS)
        self.setting |= {key: x for key, (x, o) in zip(ENDINGS, map(self.shares, ENDINGS)) if x == o}
        self.steps = [{a | b for a, b in arrows if (b, a) in arrows} for arrows in self.arrows]  # those of both ways
        self.lines = [{line for line in own if line.points not in gone} for own, gone in zip(self.given, self.excepted)]

    def shares(self, directive: str) -> list[Any]:
        return [self.setting.get(f"{directive} {side}", DEFAULTS.get(directive)) for side in SIDES]

    def read_directive(self, directive: str, words: list[str]) -> None:
        has_shares = directive in ("hand", "slide", "line", "except", *ENDINGS, *self.placed)
        sides = [SIDES.index(words.pop(0))] if has_shares and words and words[0] in SIDES else [0, 1]
        need(len(words) >= {"line": 2, "move": 3, "capture": 3}.get(directive, 1), f"`{directive}` lacks an argument")
        value = " ".join(words)
        if directive == "slide":
            arrows = self.read_steps(words)
            for side in sides:
                self.arrows[side] |= arrows
        elif directive == "line":
            lines = read_lines(self, words)
            for side in sides:
                self.given[side] |= lines
        elif directive == "except":
            self.read_except(words, sides)
        elif directive in self.placed:
            self.read_pattern(directive, words[0].upper(), words[1].upper(), words[2:], sides)
        elif directive == "drop":
            self.read_drop(words)
        elif directive == "only":
            self.read_only(value.lower().replace(",", " ").split())
        elif directive != "board":
            need(directive in (*WORDS, *DEFAULTS, "hand", "name"), f"unknown directive `{directive}`")
            need(directive not in WORDS or value in WORDS[directive].split(), f"`{value}` is no value of `{directive}`")
            for key in [f"{directive} {SIDES[side]}" for side in sides] if has_shares else [directive]:
                need(key not in self.setting, f"`{key}` is given twice")
                self.setting[key] = value if directive in (*WORDS, "name") else number(value, 0, 255)

    def read_steps(self, words: list[str]) -> set[tuple[int, int]]:
        if words == ["anywhere"]:
            return set(permutations(self.names, 2))
        arrows = {step for word in dict.fromkeys(words) for way in self.ways(word, 2) for step in zip(way, way[1:])}
        need(all(start != end for start, end in arrows), "a step has a point twice")
        return arrows

    def read_except(self, words: list[str], sides: list[int]) -> None:
        known = {line.points for side in sides for line in self.given[side]}
        for word in dict.fromkeys(words):
            tracks = self.tracks(word)
            need(all(len(set(track)) == len(track) for track in tracks), f"`{word}` has a point twice")
            need(not known.isdisjoint(map(sum, tracks)), f"`{word}` names no line")
            for side in sides:
                self.excepted[side].update(map(sum, tracks))

    def read_pattern(self, directive: str, before: str, after: str, words: list[str], sides: list[int]) -> None:
        check_pattern(directive, before, after)
        ways = [way for word in dict.fromkeys(words) for way in self.ways(word, len(before.strip("|")))]
        found = {placed for way in ways for placed in places(before, after, way)}
        for side in sides:
            is_twofold = before.count("B") > after.count("B") and self.shares("on-line")[side] == "captures"
            need(not is_twofold, "a pattern captures for a side that has `on-line captures`")
            self.arrows[side] |= {(placed.start, placed.end) for placed in found if placed.is_step()}
            self.placed[directive][side] |= {placed for placed in found if not placed.is_step()}

    def read_drop(self, words: list[str]) -> None:
        for word in dict.fromkeys(words):
            need(is_one_way(word), f"`{word}` is not a one-way track")
            for track in self.tracks(word, 2):
                need(len(set(track)) == len(track), f"`{word}` has a point twice")
                for i, point in enumerate(track):
                    self.below[point] |= sum(track[i + 1 :])

    def read_only(self, words: list[str]) -> None:
        count = next((i for i, word in enumerate(words) if not word[0].isdigit()), 0)
        are_moves = not any(word in RUNS or is_one_way(word) for word in words)
        need(count and are_moves, "expected `only PLY,PLY... MOVE...`")
        tracks = [[] if word == "pass" else self.tracks(word)[0] for word in words[count:]]
        need(all(len(set(track)) == len(track) <= 2 for track in tracks), "a move is `pass`, a point or two points")
        moves = {(track[0] if len(track) == 2 else 0, track[-1] if track else 0) for track in tracks}
        for ply in (number(word, 1, 255) for word in words[:count]):
            need(ply not in self.only, f"ply {ply} is given twice")
            self.only[ply] = moves
