"""The Python checker against the two Rust programs, on seeded random input. SANZI_SEED chooses other input."""

from collections import Counter

import test_zones
from random_rules import DIRECTIVES, SHAPES, mangle, random_opening, random_placing, random_rules, save
from second_checker.certificate import Certificate
from second_checker.game import Game
from second_checker.points import CLAIMS
from second_checker.refusal import RefusalError
from support import ROOT, RUST, SANZI, CheckerTest, alter, run, seal, string

TINY = [(width, height) for width, height in SHAPES if width * height <= 6]
PLACING = [(5, 1), (3, 2), (3, 3), (4, 3), (4, 4), (8, 8), (13, 5), (9, 8), (20, 20)]
# The solver does not write format 1, so the released samples stand for it.
FORMAT_1 = [path.read_bytes() for path in sorted((ROOT / "tests" / "frozen" / "v1").glob("*.cert"))]


def rules_of(data):
    return data[32 : 32 + int.from_bytes(data[24:32], "little")]


class RandomProofs(test_zones.RandomProofs):
    count, questions = 150, test_zones.QUESTIONS


class Differential(CheckerTest):
    def prove(self, rules, name, *options):
        done = run(SANZI, "prove", rules, "-o", name, "--threads", 1, *options, cwd=self.folder)
        self.assertEqual(done.returncode, 0, f"{done.stderr}{(self.folder / rules).read_bytes()} {options}")
        return (self.folder / name).read_bytes()

    def proofs(self, count, shapes, placing=0.25):
        """Writes N.rules and N.cert for each N below the count. Returns the texts and the certificates.

        That share of the tries is for a placing game, which is large only if the shapes are not TINY."""
        proofs = []
        while len(proofs) < count:
            if self.rng.random() < placing:
                text = random_placing(self.rng, *self.rng.choice(shapes if shapes is TINY else PLACING), empty=12)
            else:
                text = random_rules(self.rng, shapes, wide=self.rng.random() < 0.6)
            rules, name = self.write(f"{len(proofs)}.rules", text), f"{len(proofs)}.cert"
            try:
                game = Game(text)
            except RefusalError:
                self.assertEqual(run(SANZI, "prove", rules, "-o", name, cwd=self.folder).returncode, 2, text)
                continue
            small = [["--exact"], ["--exact"], ["--format", 2]] if len(game.names) <= 64 else []
            options = self.rng.choice([[], [], *small])
            options += self.rng.choice([[], ["--after", random_opening(self.rng, game)]])
            proofs.append((text, self.prove(rules, name, *options)))
        return proofs

    def test_proofs_of_random_games_give_equal_json(self):
        proofs = self.proofs(600, SHAPES)
        verdicts = self.agreed(*(f"{n}.cert" for n in range(len(proofs))))
        self.assertTrue(all(verdict["verified"] for verdict in verdicts))
        used = {line.split()[0] for text, _ in proofs for line in text.splitlines() if line}
        self.assertEqual(used, set(DIRECTIVES))
        kinds = {(each["format"], each["result"], each["exact"], bool(each["after"])) for each in verdicts}
        # Every claim, exact if it can be or not, after an opening or not.
        self.assertEqual(Counter(version for version, *_ in kinds), {2: 10, 3: 6})
        self.assertEqual({each["format"] for each in verdicts if "exactly" in each["rules"]}, {2, 3})
        self.assertEqual(max(each["rules"].count("board") for each in verdicts), 20)
        self.assertTrue(any("x" in move for verdict in verdicts for move in verdict["after"]), "no capture")
        symmetric = {data[8] for _, data in proofs if len(Certificate(data, 10**6).group.members) >= 8}
        self.assertEqual(symmetric, {2, 3})

    def test_altered_and_resealed_certificates_get_the_same_status(self):
        proofs = FORMAT_1 + [data for _, data in self.proofs(80, SHAPES)]
        verdicts = self.agreed_on([alter(self.rng, data) for data in proofs for _ in range(40)])
        self.assertEqual({verdict.get("status", 0) for verdict in verdicts}, {0, 1, 3})
        self.assertGreater(sum("strategy" in verdict.get("reason", "") for verdict in verdicts), 300)

    def test_a_limit_on_positions_stops_both_at_the_same_proofs(self):
        names = [f"{n}.cert" for n in range(len(self.proofs(60, TINY)))]
        names += [self.write(f"old-{n}.cert", data) for n, data in enumerate(FORMAT_1)]
        for limit in 0, 1, 2, 3, 5, 8, 13:
            # The manual leaves the count of work to each checker, and this one has none.
            refusals = run(RUST, "--max-positions", limit, *names, cwd=self.folder).stderr.splitlines()
            laborious = {line.partition(":")[0] for line in refusals if "more work" in line}
            self.assertLess(len(laborious), len(names) // 4)
            verdicts = self.agreed("--max-positions", limit, *(name for name in names if name not in laborious))
            self.assertEqual({verdict.get("status", 0) for verdict in verdicts}, {0, 3})

    def test_mangled_rules_files_get_the_same_status_and_canonical_text(self):
        entries = []
        for n, (text, data) in enumerate(self.proofs(50, TINY)):
            proof = Certificate(data, 10**6)
            statement = f"{CLAIMS[proof.claim]} {' '.join(proof.opening)}"
            for _ in range(40):
                rules = self.write(f"m{len(entries)}.rules", save(self.rng, mangle(self.rng, text)))
                entries.append(f"{n}.cert {rules} {statement}\n")
        verdicts = self.agreed("--manifest", self.write("MANIFEST", "".join(entries)))
        statuses = Counter(verdict.get("status", 0) for verdict in verdicts)
        self.assertGreater(min(statuses[0], statuses[1], statuses[2]), 50, statuses)
        # Where the game has changed, both must read the same new game.
        changed = [n for n, verdict in enumerate(verdicts) if verdict.get("status") == 1]
        for n in changed:
            self.prove(f"m{n}.rules", f"m{n}.cert")
        self.assertTrue(all(verdict["verified"] for verdict in self.agreed(*(f"m{n}.cert" for n in changed))))

    def test_mangled_rules_within_a_certificate_get_the_same_status(self):
        names = []
        for data in FORMAT_1 + [data for _, data in self.proofs(40, TINY)]:
            text, rest = rules_of(data).decode(), data[32 + len(rules_of(data)) : -32]
            for _ in range(40):
                mangled = seal(string(save(self.rng, mangle(self.rng, text))) + rest, data[8])
                names.append(self.write(f"{len(names)}.bad", mangled))
        statuses = Counter(verdict.get("status", 0) for verdict in self.agreed(*names))
        self.assertGreater(min(statuses[0], statuses[1]), 100, statuses)
