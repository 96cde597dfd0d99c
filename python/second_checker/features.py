"""What format 2's model sees of a move."""

from functools import reduce
from operator import or_

from .fields import Fields
from .lines import Line
from .model import Feature
from .points import Move, Position, each


def numbered(point: int) -> int:
    return point.bit_length() - 1 if point else 64


def short(lines: list[Line], pieces: int, others: int) -> int:
    return sum(1 << 8 * min(len(each(line & ~pieces)), 7) for line, _ in lines if not line & others) % 2**64


def move_features(proof: Fields, position: Position, last: Move, move: Move) -> list[Feature]:
    side, (left, to, captures) = position[4], move
    mine, theirs = position[side], position[1 - side]
    my_lines, their_lines = proof.game.through[side], proof.game.through[1 - side]
    moved, takes, ends = mine - left + to, len(each(captures)), (numbered(left), numbered(to))
    near = reduce(or_, (line.points for line in my_lines[left] + my_lines[to]), 0)
    own = short(my_lines[to], moved, theirs)
    blocked = short(their_lines[to], theirs, mine)
    opened = short(their_lines[left], theirs, moved)
    return [
        (1, min(proof.group.images(moved))),
        (2, numbered(last[1]), *ends),
        (3, own, blocked, opened, takes),
        (4, own & 0xFF00, blocked & 0xFF00, opened & 0xFF00, takes),
        (5, *ends, mine & near, theirs & near),
        (6, *ends, captures, len(each(mine | theirs))),
    ]
