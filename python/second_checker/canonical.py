"""The canonical text of a game, in the ten steps of docs/rules.md."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from .points import each
from .rules import Rules

Item = TypeVar("Item")
Track = tuple[int, ...]


def canonical_lines(rules: Rules) -> Iterator[str]:
    def setting(*keys: str) -> Iterator[str]:
        return (f"{key} {rules.setting[key]}" for key in keys if key in rules.setting)

    def shared(directive: str) -> Iterator[str]:
        x, o = rules.shares(directive)
        return setting(directive) if x == o else iter([f"{directive} X {x}", f"{directive} O {o}"])

    def listed(head: str, tracks: Iterable[Track], joint: str) -> Iterator[str]:
        return in_eights(head, [rules.spell(track, joint) for track in sorted(tracks)])

    width, height = (max(axis) + 1 for axis in zip(*rules.at))
    yield from ("board " + " ".join(row[:width]) for row in reversed(rules.rows[:height]))
    yield from setting("hand X", "hand O", "turn")
    if rules.setting["placing"] == "optional":
        yield "placing optional"
    yield from listed("drop", drop_tracks(rules.below), ">")
    for side, steps, whole in groups(rules.steps):
        is_anywhere = steps and 2 * len(whole) == len(rules.names) * (len(rules.names) - 1)
        yield from [f"slide{side} anywhere"] if is_anywhere else listed(f"slide{side}", map(each, steps), "-")
    for side, arrows, _ in groups([{(a, b) for a, b in own if (b, a) not in own} for own in rules.arrows]):
        yield from listed(f"slide{side}", arrows, ">")
    for directive in "move", "capture":
        for side, patterns, _ in groups(rules.placed[directive]):
            lists = defaultdict(list)
            for marks, track in (pattern.written() for pattern in patterns):
                lists[marks].append(track)
            for marks in sorted(lists):
                yield from listed(f"{directive}{side} {marks}", lists[marks], ">")
    for side, lines, _ in groups(rules.lines):
        words = defaultdict(list)
        for points, beside in sorted((each(line.points), each(line.beside)) for line in lines):
            brackets = [f"({rules.names[point]})" for point in beside]
            words[bool(beside), len(points)].append("-".join([*brackets[:1], rules.spell(points), *brackets[1:]]))
        for is_exact, n in sorted(words):
            yield from in_eights(f"line{side}{' exactly' * is_exact} {n}", words[is_exact, n])
    yield from (*shared("on-line"), *shared("blocked"), *setting("first-slide"))
    yield from (f"only {ply} " + " ".join(map(rules.spell, sorted(rules.only[ply]))) for ply in sorted(rules.only))
    yield from (*shared("lose-below"), *shared("fly-at"))


def in_eights(head: str, words: list[str]) -> Iterator[str]:
    return (" ".join([head, *words[i : i + 8]]) for i in range(0, len(words), 8))


def groups(shares: list[set[Item]]) -> list[tuple[str, set[Item], set[Item]]]:
    """What both sides have, only X and only O; each with its word, and with all that those sides have."""
    x, o = shares
    return [("", x & o, x & o), (" X", x - o, x), (" O", o - x, o)]


def drop_tracks(below: dict[int, int]) -> list[Track]:
    rests_on = {point: p for point, needed in below.items() for p in each(needed) if below[p] == needed - p}
    if any(needed and point not in rests_on for point, needed in below.items()):
        return [(point, p) for point, needed in below.items() for p in each(needed)]
    tracks = [[top] for top in rests_on.keys() - rests_on.values()]
    for track in tracks:
        while track[-1] in rests_on:
            track.append(rests_on[track[-1]])
    return list(map(tuple, tracks))
