"""Seeded makers of small rules files, and of damage to them."""

import re

SHAPES = [(2, 1), (4, 1), (2, 2), (3, 2), (3, 2), (2, 3), (4, 2), (3, 3), (3, 3)]
RUNS = ["rows", "columns", "diagonals"]
DIRECTIVES = "name board hand turn slide line except on-line blocked first-slide only lose-below fly-at".split()
DIRECTIVES += "drop move capture placing".split()
WAYS = "up down left right up-left up-right down-left down-right".split()
MOVES = ["AB. ..A", "A*. .*A", "AB .A", "A.| .A|", "|A.| |.A|", "BA. B.A", ".A A.", "AA. A.A", "BAB ..A", "a.. ..a"]
CAPTURES = ["ABA A.A", "AB A.", "AAB AA.", "AB| A.|", "BAB .A.", ".AB .A.", "*BA *.A"]
WORDS = [*DIRECTIVES, *RUNS, *"anywhere pass wins loses captures draws passes X o 0 1 2 03 65 256 -1 +1 1,2".split()]
WORDS += "a1 A2 b1 a01 a0 z9 a1-b1 b1-a1-a2 a1-a1 a1-b1-a1 a1- a1xb1 . - ..".split()
WORDS += "up down-left first optional a1>b1 a1>a1 a1>b1-a2 a1>b1>a1 a1> A. .A AB A.. |A. A*| AB. ..A A|. |".split()
WORDS += "exactly (a1) (a1)-b1 a1-(b1) (a1)-b1-(a1) a1-(b1)-a2 (up)-left".split()
CHARACTERS = ' \t\r\n#,-.>|()*019xXoOab"\0\v\f\x1b\x1c\x7f\x85\x9b\xa0\xe9'
CHARACTERS += "\u061c\u1680\u180e\u200a\u200b\u2028\u202e\u2066\u212a\u3000\ufeff\uff11"


def random_rules(rng, shapes=SHAPES, wide=False):
    """Usually a valid game. Half of them name no point, so that they keep the board's symmetries.

    Only a wide one has the words that need format 2."""
    width, height = rng.choice(shapes)
    regular = rng.random() < 0.5
    rows = [rng.choices("." if regular else "......XO-", k=width) for _ in range(height)]
    points = [f"{'abcd'[x]}{height - y}" for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "-"]

    def side():
        return rng.choice(["", "", "", "X ", "O "])

    def track(length, joint="-"):
        return joint.join(rng.sample(points, min(length, len(points))))

    def tracks(length):
        words = rng.sample(RUNS * 2 + WAYS if wide else RUNS, rng.randint(1, 3))
        written = track(length + rng.randint(0, 2), rng.choice("->" if wide else "-"))
        return " ".join(words if regular else [*words[1:], written])

    def ending(directive, values):
        if wide and rng.random() < 0.4:
            return "\n".join(f"{directive} {side} {rng.choice(values)}" for side in "XO")
        return f"{directive} {rng.choice(values)}"

    def moves():
        if regular:
            return " ".join(points)
        return rng.choice([" ", ","]).join(rng.choice([track(1), track(1), track(2), "pass"]) for _ in range(5))

    length, line = rng.choice([1, 2, 2, 2, 3, 3, 3]), track(2)
    chances = [
        (0.3, "name A game # of chance"),
        (1.0, rng.choice([f"hand {rng.randint(1, 4)}", f"hand X {rng.randint(0, 4)}\nhand O {rng.randint(0, 4)}"])),
        (0.3, f"turn {rng.choice('XO')}"),
        (0.8, f"slide {side()}{tracks(2)}"),
        (0.2, f"slide {side()}{rng.choice(['anywhere', tracks(2)])}"),
        (0.9, f"line {side()}{length} {tracks(length)}"),
        (0.2, f"line {side()}3 {tracks(3)}"),
        (0.1, f"line {width} rows\nexcept {side()}rows" if regular else f"line 2 {line}\nexcept {side()}{line}"),
        (0.7, ending("on-line", ["wins", "loses", "captures", "wins" if wide else "captures"])),
        (1.0, ending("blocked", ["loses", "draws", "passes", *["wins"] * wide])),
        (0.3, f"first-slide {rng.choice('XO')}"),
        (0.2, f"only {rng.choice(['1', '2', '1,3', '2 5'])} {moves()}"),
        (0.1, f"only {rng.choice([4, 7])} {moves()}"),
        (0.3, ending("lose-below", range(3))),
        (0.3, ending("fly-at", range(4))),
        (0.3 * wide, "drop " + " ".join(rng.choice(WAYS) if regular else track(rng.randint(2, 3), ">") for _ in "12")),
        (0.2 * wide, f"drop {rng.choice(WAYS)}"),
        (0.4 * wide, f"placing {rng.choice(['first', 'optional', 'optional'])}"),
        *((0.4 * wide, f"move {side()}{rng.choice(MOVES)} {tracks(3)}") for _ in "12"),
        *((0.3 * wide, f"capture {side()}{rng.choice(CAPTURES)} {tracks(3)}") for _ in "12"),
    ]
    lines = [text for chance, text in chances if rng.random() < chance]
    rng.shuffle(lines)
    return "\n".join(["board " + rng.choice(["", " "]).join(row) for row in rows] + lines) + "\n"


def random_placing(rng, width, height, empty):
    """Usually a placing game, in which at most so many points are empty. Half of them keep the board's symmetries."""
    regular = rng.random() < 0.5
    rows = [rng.choices("." if regular else ".......-", k=width) for _ in range(height)]
    spots = [(x, y) for y in range(height) for x in range(width) if rows[y][x] == "."]
    points = [f"{chr(ord('a') + x)}{height - y}" for x, y in spots]
    for x, y in rng.sample(spots, max(len(spots) - empty, 0)):
        rows[y][x] = "XO"[(x // 2 + y + (rng.random() < 0.1)) % 2]  # Few long runs come of this.
    empty = min(empty, len(spots))

    def track(length):
        names = rng.sample(points, min(length + rng.randint(0, 3), len(points)))
        for end in 0, -1:
            if len(names) > length + 1 and rng.random() < 0.5:
                names[end] = f"({names[end]})"
        return rng.choice("->").join(names)

    def line(side):
        length, exactly = rng.choice([2, 3, 3, 4] if len(spots) <= empty else [3, 4, 4, 5]), rng.random() < 0.5
        words = rng.sample(RUNS + WAYS[:1], rng.randint(1, 4)) + ([] if regular else [track(length)])
        return f"line {side}exactly {length} {' '.join(words)}" if exactly else f"line {side}{length} {words[0]}"

    lines = [line(side) for side in rng.choice([[""], ["", ""], ["X "], ["O "], ["X ", "O "], ["", "X "]])]
    lines += [f"hand {(empty + 1) // 2 + rng.choice([0, 0, 0, 0, 1, 9])}", "blocked draws", f"turn {rng.choice('XO')}"]
    lines += rng.choices(["", "placing optional", f"line exactly {width} rows\nexcept rows"], [8, 1, 1])
    rng.shuffle(lines)
    return "\n".join(["board " + "".join(row) for row in rows] + lines) + "\n"


def random_opening(rng, game, most=8):
    position, names = game.start, []
    for _ in range(rng.randint(1, most)):
        if moves := list(game.named_moves(position)):
            name, position = rng.choice(moves)
            names.append(name)
    return " ".join(names)


def mangle(rng, text):
    """The text with one or two changes, of which some keep its meaning, some change it and some are faults."""
    for _ in range(rng.randint(1, 2)):
        pattern, replacements = rng.choice(
            [
                (r"\S+", ["", *WORDS]),
                (r" |$", [f" {word} " for word in WORDS]),
                (r".|\n", ["", *CHARACTERS]),
                (r"\b", CHARACTERS),
                (r"\n", [f" # {character}\n" for character in CHARACTERS]),
                (r".+\n", ["", r"\g<0>\g<0>"]),
            ]
        )
        found = rng.choice(list(re.finditer(pattern, text, re.MULTILINE)))
        text = text[: found.start()] + found.expand(rng.choice(replacements)) + text[found.end() :]
    return rng.choice([text, text, text.upper(), text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.rstrip()])


def save(rng, text):
    """The text in an encoding that an editor might choose."""
    encoding = rng.choice(["utf-8"] * 12 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
    marked = "\ufeff" + text if encoding == "utf-16-be" and rng.random() < 0.7 else text
    return marked.encode(encoding, "replace")
