"""The certificates in the repository verify, with the JSON that sanzi-check gives."""

import json
import sys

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
        """Verifies the certificates whose work is in that range. Gives the names of those with more."""
        lines, larger = [], []
        for line in manifest.read_text(encoding="utf-8").splitlines():
            if line.partition("#")[0].strip():
                entry = ENTRY.fullmatch(line)
                file, rules = (manifest.parent / name.strip('"') for name in entry.group(1, 2))
                if (amount := work(Certificate(file.read_bytes(), sys.maxsize))) in amounts:
                    lines.append(f'"{file}" "{rules}" {line[entry.start(3) :]}\n')
                elif amount >= amounts.stop:
                    larger.append(file.name)
        verdicts = self.agreed("--manifest", self.write("MANIFEST", "".join(lines)))
        self.assertEqual(len(verdicts), len(lines))
        self.assertEqual([verdict for verdict in verdicts if not verdict["verified"]], [])
        return larger


class Published(ManifestTest):
    def test_small_published_certificates(self):
        self.verify(ROOT / "certs" / "MANIFEST", range(QUICK))

    def test_frozen_certificates_keep_their_verdicts(self):
        manifests = list((ROOT / "tests" / "frozen").rglob("MANIFEST"))
        self.assertTrue(manifests)
        for manifest in manifests:
            frozen = manifest.with_name("verdicts.jsonl").read_text(encoding="utf-8").splitlines()
            verdicts = self.agreed("--manifest", "MANIFEST", cwd=manifest.parent)
            self.assertEqual(len(verdicts), len(frozen))
            for verdict, released in zip(verdicts, map(json.loads, frozen)):
                self.assertEqual({field: verdict[field] for field in released}, released)  # Fields may be added.
