"""Format 3's choice of the prover's move, in rounds."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from .model import Feature, Model
from .outlook import NOWHERE, Outlook, links

NO_LINK = 255


class Option(NamedTuple):
    point: int
    marks: int
    own: int
    threat: int
    own_link: int = 0
    threat_link: int = 0


def least(profile: int) -> int:
    return ((profile & -profile).bit_length() - 1) // 8 if profile else 8


def shares(profiles: list[int]) -> list[int]:
    potentials = [sum(byte << 7 - k for k, byte in enumerate(profile.to_bytes(8, "little"))) for profile in profiles]
    highest = max(*potentials, 1)
    found = [32 * potential // highest for potential in potentials]
    if 32 in found:
        found[found.index(32)] = 33
    return found


def features(outlook: Outlook, t: int, option: Option, own_share: int, threat_share: int) -> list[Feature]:
    p, marks, own, threat, own_link, threat_link = option
    return [
        (1, t, marks),
        (2, t, own & 0xFFFFFF00, threat & 0xFFFF00, marks & 1),
        (3, t, threat_share),
        (4, t, own_share, threat_share // 8),
        (5, p, outlook.way.last),
        (6, p, outlook.way.reply),
        (7, t, own_link, threat_link, least(own), least(threat)),
        (8, t % 2, own, threat),
    ]


def read_point(model: Model, outlook: Outlook, marks: dict[int, int]) -> int:
    """The number of an empty point; there must be one."""
    own, threat = outlook.profiles(outlook.lines), outlook.profiles(outlook.threats)
    own_links, threat_links = links(outlook.lines, outlook.way.last), links(outlook.threats, outlook.way.reply)
    rounds: dict[int, list[Option]] = {}
    for p in own:
        option = Option(p, marks.get(p, 0), own[p], threat[p], own_links.get(p, NO_LINK), threat_links.get(p, NO_LINK))
        number = 0 if option.marks else min(max(least(option.own) - 1, 1), 3)
        rounds.setdefault(3 if outlook.test.goal == "holds" else number, []).append(option)
    for number, options in sorted(rounds.items()):
        columns = list(zip(*options))[1:4]  # the marks and both profiles
        rated = zip(options, shares(list(columns[1])), shares(list(columns[2])))
        offered = [features(outlook, 2 * number, *each) for each in rated]
        if number < max(rounds):
            none_of_them = Option(NOWHERE, *(reduce(or_, column) for column in columns))
            offered.append(features(outlook, 2 * number + 1, none_of_them, 0, 0))
        if (choice := model.choose(offered)) < len(options):
            break
    return options[choice].point
