"""The certificates in the repository verify, with the JSON that sanzi-check gives."""

import json
import sys
from pathlib import Path

from second_checker.certificate import Certificate
from second_checker.demands import ENTRY
from support import ROOT, CheckerTest

QUICK = 3000  # the most work of a certificate that is verified here, and not in slow_published.py


def work(proof):
    """In moves of format 2. A step of format 3 takes about as long as one for each point."""
    stated = sum(strategy.counts[-1] for strategy in proof.strategies)
    return stated * len(proof.game.names) // 4 if proof.version == 3 else stated


class ManifestTest(CheckerTest):
    def verify(self, manifest, amounts):
        """Gives the verdicts of the certificates whose work is in that range, and the names of those with more."""
        lines, larger = [], []
        for line in manifest.read_text(encoding="utf-8").splitlines():
            if line.partition("#")[0].strip():
                entry = ENTRY.fullmatch(line)
                file, rules = (manifest.parent / name.strip('"') for name in entry.group(1, 2))
                if (amount := work(Certificate(file.read_bytes(), sys.maxsize))) in amounts:
                    lines.append(f'"{file}" "{rules}" {line[entry.start(3) :]}\n')
                elif amount >= amounts.stop:
                    larger.append(file.name)
        verdicts = self.agreed("--manifest", self.write("MANIFEST", "".join(lines))) if lines else []
        self.assertEqual(len(verdicts), len(lines))
        self.assertEqual([verdict for verdict in verdicts if not verdict["verified"]], [])
        return verdicts, larger

    def verify_frozen(self, amounts):
        """Compares the frozen certificates whose work is in that range with their release. Gives how many there are."""
        count = 0
        for manifest in (ROOT / "tests" / "frozen").rglob("MANIFEST"):
            frozen = manifest.with_name("verdicts.jsonl").read_text(encoding="utf-8").splitlines()
            released = {verdict.pop("file"): verdict for verdict in map(json.loads, frozen)}
            for verdict in self.verify(manifest, amounts)[0]:
                expected = released[Path(verdict["file"]).name]
                self.assertEqual({field: verdict[field] for field in expected}, expected)  # Fields may be added.
                count += 1
        return count


class Published(ManifestTest):
    def test_small_published_certificates(self):
        self.assertGreater(len(self.verify(ROOT / "certs" / "MANIFEST", range(QUICK))[0]), 40)

    def test_small_frozen_certificates_keep_their_verdicts(self):
        self.assertGreater(self.verify_frozen(range(QUICK)), 25)
