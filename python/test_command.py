"""The command line, manifests, damaged files and limits. Each verdict is also that of sanzi-check."""

import os
import re
import resource
import subprocess
from unittest.mock import ANY, Mock

from sanzi_check import Certificate
from support import PYTHON, ROOT, RUST, CheckerTest, certificate, run

RULES = b"board . .\nhand 1\nblocked draws\n"
DRAWN = certificate(RULES, [(1, b"\0"), (2, b"")])
AFTER = certificate(RULES, [(0, b""), (0, b"")], opening=b"a1 b1")
WON = certificate(b"board .\nblocked loses\n", [(0, b"")], claim=1)
SLIDING = ROOT / "certs/sliding-three.cert"
HUGE = certificate(RULES, [(2**60, b""), (0, b"")])


class Command(CheckerTest):
    def setUp(self):
        super().setUp()
        files = {"drawn.cert": DRAWN, "after.cert": AFTER, "won.cert": WON, "huge.cert": HUGE, "cut.cert": DRAWN[:-1]}
        for name, content in {**files, "game.rules": RULES, "won.rules": "board .\nblocked loses"}.items():
            self.write(name, content)

    def statuses(self, *args):
        return [verdict.get("status", 0) for verdict in self.agreed(*args)]

    def test_expectations(self):
        for status, *args in [
            (0, "drawn.cert", "--expect", "DRAW", "--rules=game.rules", "--after", ""),
            (0, "--after", "A1, b1", "after.cert", "--expect", "draw"),
            (0, "after.cert", "--rules", "game.rules"),
            (0, "after.cert", "--after", "1. a1\n1... b1"),
            (0, "after.cert", "--after", "1.a1\uff0c\u3001b1 2."),
            (0, "won.cert", "--within", 0, "--expect=o-wins"),
            (0, SLIDING, "--within", 9, "--exact"),
            (1, SLIDING, "--within", 8),
            (1, "won.cert", "--exact"),
            (1, "drawn.cert", "--exact"),
            (1, "drawn.cert", "--within", 9),
            (1, ROOT / "certs/sliding-three-after-b1-b2.cert", "--within", 99),
            (1, ROOT / "certs/sliding-three-after-b1-b2.cert", "--exact"),
            (3, "after.cert", "--max-positions", "1"),
            (0, "after.cert", "--max-positions", "2"),
            (1, "after.cert", "--expect", "draw"),
            (1, "after.cert", "--after", ""),
            (1, "drawn.cert", "--after", "a1"),
            (1, "drawn.cert", "--expect", "x-wins"),
            (1, "drawn.cert", "--rules", "won.rules"),
            (2, "drawn.cert", "--rules", "absent.rules"),
            (2, "drawn.cert", "--rules", ""),
            (2, "drawn.cert", "--rules", "drawn.cert"),
            (3, "drawn.cert", "--max-positions", "1"),
            (0, "drawn.cert", "--max-positions", 2**64 - 1),
        ]:
            with self.subTest(args):
                self.assertEqual(self.statuses(*args), [status])

    def test_the_exit_status_is_the_lowest_of_the_failures(self):
        for status, files in (1, "huge absent cut drawn"), (2, "huge absent drawn"), (3, "drawn huge drawn"):
            names = [f"{file}.cert" for file in files.split()]
            self.agreed(*names)
            self.assertEqual(run(PYTHON, *names, cwd=self.folder).returncode, status)

    def test_wrong_usage(self):
        wrong = ["--js", "--expect", "--expect win", "--expect draw --expect draw", "--manifest M", "--\x1b[2J"]
        wrong += ["-=\x1b[2J", "--json=\x1b[2J", "--expect \x1b[2J", "--max-positions \x1b[2J", "--after=a1 --after b1"]
        wrong += ["--within", "--within x", "--within 1 --within 1"]
        wrong += [
            f"--after {word}" for word in ("9", "zz", "xa1", "a01", "a1-", "a1;b1", "1.2.a1", "pass,xa1", "\u212a1")
        ]
        wrong += [f"--max-positions {value}" for value in ("-1", "1_0", "x", 2**64)]
        beside_a_manifest = [["--manifest", "M", flag] for flag in ("--after=", "--exact", "--within=0")]
        for args in [[], *beside_a_manifest, *(["drawn.cert", *text.split()] for text in wrong)]:
            with self.subTest(args):
                ours, theirs = (run(program, *args, cwd=self.folder) for program in (PYTHON, RUST))
                self.assertEqual((ours.returncode, theirs.returncode, ours.stdout), (2, 2, ""))
                self.assertNotRegex(ours.stderr, "Traceback|\x1b")

    def test_options_version_and_fingerprint_are_those_of_sanzi_check(self):
        def both(pattern, *args):
            ours, theirs = (re.findall(pattern, run(each, *args, cwd=self.folder).stdout) for each in (PYTHON, RUST))
            self.assertTrue(ours)
            self.assertEqual(set(ours), set(theirs))

        both(r"--[a-z-]+|\b\d{4,}", "--help")
        both(r"\d+\.\d+\.\d+", "--version")
        for file in "drawn.cert", "after.cert", "won.cert", ROOT / "certs/sliding-three.cert":
            both("(?i)fingerprint: +([0-9a-f]{64})", file)

    def test_help_beside_a_certificate_is_no_success(self):
        for flag in "-h", "--help", "-V", "--version", "-hV", "--hel", "--vers":
            for program in PYTHON, RUST:
                self.assertEqual(run(program, "drawn.cert", flag, cwd=self.folder).returncode, 2, flag)

    def test_the_verdict_states_the_theorem_and_the_rules_as_parsed(self):
        for file, theorem in [
            ("drawn.cert", "from the start, draw"),
            ("after.cert", "after a1 b1, draw"),
            ("won.cert", "from the start, o-wins in at most 0 plies"),
            (ROOT / "certs/sliding-three.cert", "from the start, x-wins in exactly 9 plies"),
        ]:
            [verdict] = self.agreed(file)
            expected = f"{file}: verified: {theorem}\n{verdict['rules']}Rules fingerprint: {verdict['rules_sha256']}\n"
            self.assertEqual(run(PYTHON, file, cwd=self.folder).stdout, expected)

    def test_manifest_lines(self):
        self.write("a #1.cert", DRAWN)
        lines = [
            (0, '../drawn.cert ../game.rules DRAW # a comment with a " in it'),
            (0, '"..\\a #1.cert"\t..\\game.rules\u3000draw#'),
            (0, "../after.cert ../game.rules draw After A1,b1"),
            (0, '../after.cert ../game.rules draw "a1 b1"'),
            (0, "../won.cert ../won.rules o-wins"),
            (0, "../after.cert ../game.rules draw after 1. a1 b1"),
            (0, "../won.cert ../won.rules o-wins WITHIN 0"),
            (0, f'"{SLIDING}" "{ROOT}/solver/games/sliding-three.rules" x-wins within 9 exact after'),
            (1, f'"{SLIDING}" "{ROOT}/solver/games/sliding-three.rules" x-wins exact within 8'),
            (2, "../won.cert ../won.rules o-wins 9"),
            (2, "../won.cert ../won.rules o-wins within"),
            (2, "../won.cert ../won.rules o-wins within 1 within 1"),
            (2, "../won.cert ../won.rules o-wins after within 1"),
            (2, "../drawn.cert ../game.rules draw within 9"),
            (1, "../won.cert ../won.rules o-wins exact"),
            (1, "../after.cert ../game.rules draw"),
            (1, "../drawn.cert ../won.rules draw"),
            (2, "drawn.cert ../game.rules draw"),
            (2, "../drawn.cert ../game.rules draw exact"),
            (2, "../drawn.cert ../game.rules tie"),
            (2, "../drawn.cert ../game.rules"),
            (2, '"../drawn.cert ../game.rules draw'),
            (2, '../after.cert ../game.rules draw "a1 b1'),
        ]
        (self.folder / "list").mkdir()
        for encoding, ending in ("utf-8", "\n"), ("utf-8-sig", "\r\n\r\n"), ("utf-16", "\r"):
            manifest = self.write("list/MANIFEST", ending.join(line for _, line in lines).encode(encoding))
            self.assertEqual(self.statuses("--manifest", manifest), [status for status, _ in lines])

    def test_a_manifest_that_verifies_nothing_fails(self):
        for status, content in (2, b""), (2, b"# nothing\n"), (2, b"\xe9"), (3, b"#" * 262_145):
            self.assertEqual(self.statuses("--manifest", self.write("MANIFEST", content)), [status])

    def test_a_manifest_that_could_hide_a_line_verifies_nothing(self):
        for hidden in "# \x1b[1A", "# \u202e", "# \x9b", "#\rdrawn.cert game.rules draw":
            manifest = self.write("MANIFEST", f"drawn.cert game.rules draw\n{hidden}\n")
            self.assertEqual(self.statuses("--manifest", manifest), [2])

    def test_a_capture_may_be_a_word_of_its_own(self):
        rules = b"board O . O\nhand X 1\ncapture AB A. rows\nlose-below 1\nblocked draws\n"
        name = self.write("taken.cert", certificate(rules, [(0, 0, b"")], claim=0, opening=b"b1xa1xc1", version=2))
        for status, record in (0, "1. b1 xa1 XC1"), (0, "b1xa1 xc1"), (1, "b1 xa1"), (1, "b1 xc1 xa1"):
            self.assertEqual(self.statuses(name, "--after", record), [status])

    def test_a_damaged_download_is_rejected(self):
        for cause, content in [
            ("cut short", b""),
            ("cut short", DRAWN[:-1]),
            ("trailing bytes", DRAWN + b"\n"),
            ("SHA-256 does not match", DRAWN[:-1] + bytes([DRAWN[-1] ^ 1])),
            ("not a Sanzi certificate", DRAWN.replace(b"\r\n", b"\n")),
            ("not a Sanzi certificate", b"\n<!DOCTYPE html>\n<html>"),
            ("not a Sanzi certificate", b"version https://git-lfs.github.com/spec/v1\n"),
            ("not a Sanzi certificate", RULES),
        ]:
            [verdict] = self.agreed(self.write("damaged.cert", content))
            self.assertEqual(verdict["status"], 1)
            self.assertIn(cause, verdict["reason"])

    def test_limits(self):
        points = [f"{column}{row}" for column in "abcdefgh" for row in range(1, 9)]
        spelled_out = "board ........\n" * 8 + f"blocked draws\nonly {','.join(map(str, range(1, 256)))} "
        spelled_out += " ".join(f"a1-{p} {p}-a1 a2-{p}" for p in points[2:])
        for content in [
            certificate(RULES + b"#" * 262_144, []),
            certificate(spelled_out.encode(), []),
            certificate(RULES, [], opening=b"a" * 65_537),
        ]:
            self.assertEqual(self.statuses(self.write("big.cert", content)), [3])
        self.assertEqual(self.statuses("/dev/zero", "--rules", "game.rules"), [3])
        self.assertEqual(self.statuses("drawn.cert", "--rules", "/dev/zero"), [3])

    def test_the_limits_on_counts_are_for_both_strategies_together(self):
        def draw(version, first, second):
            return certificate(RULES, [(*first, b""), (*second, b"")], version=version)

        # On two points with N = 1,000. Within a limit, the empty strings are then rejected.
        files = []
        for version, most in (2, 24_000 // 3), (3, 24_000 // 402):
            for more in 0, 1:
                files += [draw(version, (most - 1, 9), (1 + more, 9)), draw(version, (1, 23_991), (1, 9 + more))]
        names = [self.write(f"{n}.cert", data) for n, data in enumerate(files)]
        self.assertEqual(self.statuses("--max-positions", 1000, *names), [1, 1, 3, 3] * 2)

    def test_a_false_symmetry_is_found_only_after_the_limits_on_the_fields(self):
        symmetries = b"\x08", b"\x09", b"\x04", b"\0\x01\0\x02\0"
        for kept, status in (0, 1), (2**60, 3):
            files = [certificate(RULES, [(kept, 1, b"")] * 2, version=3, symmetries=[each]) for each in symmetries]
            for verdict in self.agreed_on(files):
                self.assertEqual((verdict["status"], "no permutation" in verdict["reason"]), (status, status == 1))

    def test_a_name_or_comment_is_never_printed(self):
        for fault, status in (b"", 0), (b"name SECRET\n", 1), (b"hand SIDE # SECRET\n", 1), (b"# SECRET\x0c", 1):
            rules = b"name SECRET \x1b[2J # SECRET\n" + RULES + fault
            name = self.write("named.cert", certificate(rules, [(1, b"\0"), (2, b"")]))
            for options in [], ["--json"]:
                done = run(PYTHON, name, *options, cwd=self.folder)
                self.assertEqual(done.returncode, status)
                self.assertNotRegex(done.stdout + done.stderr, "(?i)secret|\x1b")

    def test_a_file_name_stays_text(self):
        name = self.write(os.fsdecode(b"\x1b[2J\xff\xe4\xb8\x89.cert"), DRAWN)
        environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
        done = subprocess.run([*PYTHON, name], cwd=self.folder, env=environment, capture_output=True, check=True)
        self.assertTrue(done.stdout.startswith(rb"\x1b[2J\udcff\u4e09.cert: verified"))

    def test_a_verdict_that_cannot_be_written_is_no_success(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run([*PYTHON, "drawn.cert"], cwd=self.folder, stdout=writer, stderr=subprocess.PIPE)
        os.close(writer)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, b"^cannot write the verdict: .*\n$")

    def test_running_out_of_memory_is_a_limit(self):
        def cap_memory():
            resource.setrlimit(resource.RLIMIT_DATA, (40 << 20, 40 << 20))

        # Without lines any choices hold, and there are far too many replies.
        rules = b"board ........\n" * 8 + b"hand 32\nblocked draws\n"
        wide = self.write("wide.cert", certificate(rules, [(10**7, bytes(10**6)), (0, b"")]))
        command = [*PYTHON, wide, "drawn.cert"]
        done = subprocess.run(command, cwd=self.folder, preexec_fn=cap_memory, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (3, "wide.cert: NOT CHECKED: the memory ran out\n"))
        self.assertIn("drawn.cert: verified", done.stdout)

    def test_a_deep_proof_needs_no_recursion(self):
        depth, proof = 100_000, Certificate(WON, 0)
        nodes = [proof.key(proof.root), *((n,) for n in range(depth))]
        edges = {node: [nodes[-1], target] for node, target in zip(nodes, nodes[1:])} | {nodes[-1]: []}
        proof.plies, proof.demand = depth, Mock()
        proof.check_length(edges)
        proof.demand.assert_called_once_with(True, ANY, *nodes)
