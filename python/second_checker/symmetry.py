"""The symmetries of a certificate: each is verified against every rule that names a point."""

from collections.abc import Iterator, Set
from functools import lru_cache

from .board import Board
from .points import SIDES, Key, numbers
from .refusal import LIMIT, MAX_SYMMETRIES, need
from .rules import Rules

Symmetry = tuple[int, ...]  # the number of each point's image


def image(symmetry: Symmetry, points: int) -> int:
    return sum(1 << symmetry[p] for p in numbers(points))


def product(first: Symmetry, second: Symmetry) -> Symmetry:
    return tuple(second[p] for p in first)


def of_rectangle(board: Board, code: int) -> Symmetry:
    """What a byte of format 3 stands for. An image that is no point gets a number past the last."""
    (left, right), (bottom, top) = ((min(axis), max(axis)) for axis in zip(*board.at))
    offsets = [(right - x if code & 1 else x - left, top - y if code & 2 else y - bottom) for x, y in board.at]
    numbered = {(x - left, y - bottom): p for p, (x, y) in enumerate(board.at)}
    return tuple(numbered.get((y, x) if code & 4 else (x, y), len(numbered)) for x, y in offsets)


def parts(rules: Rules) -> Iterator[tuple[str, Set[tuple[int, ...]]]]:
    """What a symmetry must preserve, each as tuples of sets of points."""
    yield from ((f"`only` list of ply {ply}", moves) for ply, moves in rules.only.items())
    yield "drops", set(rules.below.items())
    for side, name in enumerate(SIDES):
        yield f"slides of {name}", rules.arrows[side]
        yield f"lines of {name}", rules.lines[side]
        yield from ((f"`{directive}` patterns of {name}", placed[side]) for directive, placed in rules.placed.items())


def generate(identity: Symmetry, generators: list[Symmetry]) -> list[Symmetry]:
    group, known = [identity], {identity}
    for n, generator in enumerate(generators, 1):
        need(generator not in known, f"symmetry {n} follows from those before it")
        for member in group:  # which grows meanwhile
            new = {product(member, factor) for factor in generators[:n]} - known
            group += new
            known |= new
            need(
                len(group) - 1 <= MAX_SYMMETRIES,
                f"its symmetries generate more than the limit of {MAX_SYMMETRIES}",
                LIMIT,
            )
    return sorted(group)


class Group:
    """Format 1 lists all of a group but the identity, and later formats its generators. The members rise."""

    def __init__(self, rules: Rules, listed: list[Symmetry], version: int) -> None:
        identity = tuple(range(len(rules.names)))
        for n, (earlier, symmetry) in enumerate(zip([identity, *listed], listed), 1):
            need(tuple(sorted(symmetry)) == identity, f"symmetry {n} is no permutation of the points")
            need(symmetry > earlier, f"symmetry {n} is the identity, a repeat or out of order")
        for part, items in parts(rules):
            for n, symmetry in enumerate(listed, 1):
                images = {tuple(image(symmetry, points) for points in item) for item in items}
                need(images == items, f"symmetry {n} does not preserve the {part}")
        self.members = generate(identity, listed) if version > 1 else [identity, *listed]
        products = (product(first, second) for first in self.members for second in listed)
        need(set(self.members).issuperset(products), "the symmetries are not closed under composition")
        self.images = lru_cache(maxsize=(1 << 22) // len(self.members))(self.find_images)

    def find_images(self, points: int) -> list[int]:
        return [image(symmetry, points) for symmetry in self.members]

    def key(self, position: tuple[int, ...]) -> Key:
        """Two positions have one key exactly if they are the same. Each begins with two sets of pieces."""
        return min(zip(self.images(position[0]), self.images(position[1]))) + position[2:]
