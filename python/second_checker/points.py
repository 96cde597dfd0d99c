"""Points, moves and positions. A set of points is an int in which bit p stands for point p; one point is a set."""

from functools import lru_cache

SIDES, CLAIMS, DRAW = ("X", "O"), ("x-wins", "o-wins", "draw"), 2  # A side or a result is an index into these.

Move = tuple[int, int, int]  # the points left, reached and captured; 0 for none. Tuples sort as moves do.
Position = tuple[int, int, int, int, int, int]  # X's points, O's points, X's hand, O's hand, side to move, ply
Key = tuple[int, ...]  # the least image of a position
PASS: Move = (0, 0, 0)


@lru_cache(maxsize=1 << 17)
def each(points: int) -> tuple[int, ...]:
    return tuple(1 << p for p in numbers(points))


@lru_cache(maxsize=1 << 17)
def numbers(points: int) -> tuple[int, ...]:
    found = []
    while points:
        found.append((points & -points).bit_length() - 1)
        points &= points - 1
    return tuple(found)
