"""What the tests share: the three programs, and the sealing of certificates."""

import compileall
import hashlib
import json
import os
import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(os.environ.get("SANZI_BIN", ROOT / "target" / "debug")).resolve()
PYTHON = [sys.executable, "-S", ROOT / "python" / "sanzi_check.py"]  # -S leaves only the standard library
RUST = [BIN / "sanzi-check"]
SEED = int(os.environ.get("SANZI_SEED", "1"))
SANZI = [BIN / "sanzi"]

# The checker is started hundreds of times.
compileall.compile_dir(ROOT / "python" / "second_checker", quiet=1)


def run(program, *args, cwd=ROOT):
    return subprocess.run([*program, *map(str, args)], cwd=cwd, capture_output=True, encoding="utf-8")


def number(value):
    return value.to_bytes(8, "little")


def string(data):
    return number(len(data)) + data


def seal(fields, version=1):
    data = b"SANZI\0\r\n" + number(version) + number(len(fields) + 56) + fields
    return data + hashlib.sha256(data).digest()


def certificate(rules, strategies, claim=2, plies=0, opening=b"", version=1, symmetries=()):
    """An inexact claim. Each strategy is its counts and then its bytes."""
    fields = string(rules) + string(opening) + bytes([claim, 0]) + number(plies)
    fields += number(len(symmetries)) + b"".join(symmetries)
    return seal(
        fields + b"".join(b"".join(map(number, counts)) + string(bits) for *counts, bits in strategies), version
    )


def alter(rng, data):
    """The file sealed again after a change to its fields, most often to those after the rules."""
    fields = bytearray(data[24:-32])
    after_rules = 8 + int.from_bytes(fields[:8], "little")
    place = rng.choice([rng.randrange(len(fields)), rng.randrange(after_rules, len(fields)), len(fields) - 1])
    old = fields[place]
    changes = [[old ^ 1 << rng.randrange(8)], [(old + 1) % 256], [(old - 1) % 256], [rng.randrange(256)]]
    fields[place : place + 1] = rng.choice([*changes, *changes, [], [old, 0]])
    return seal(bytes(fields), data[8])


class CheckerTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder, self.rng = Path(folder.name), random.Random(SEED)

    def write(self, name, content):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def agreed_on(self, certificates, *args):
        return self.agreed(*args, *(self.write(f"given-{n}.cert", data) for n, data in enumerate(certificates)))

    def agreed(self, *args, cwd=None):
        """The verdicts of the Python checker, which must be those of sanzi-check in all but their wording."""
        ours, theirs = (run(program, "--json", *args, cwd=cwd or self.folder) for program in (PYTHON, RUST))
        self.assertNotIn("Traceback", ours.stderr)
        verdicts, expected = ([json.loads(line) for line in done.stdout.splitlines()] for done in (ours, theirs))
        self.assertTrue(expected, theirs.stderr)
        self.assertEqual(len(verdicts), len(expected))
        for verdict, other in zip(verdicts, expected):
            self.assertEqual(list(verdict), list(other), f"{verdict} against {other}")
            self.assertEqual({**verdict, "reason": ""}, {**other, "reason": ""}, f"{verdict} against {other}")
        self.assertEqual(ours.returncode, theirs.returncode)
        return verdicts
