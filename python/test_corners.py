"""One test for each game in tests/corners. The comment in its rules file works out the result."""

import re

from support import ROOT, CheckerTest, number, seal

CORNERS = ROOT / "tests" / "corners"


class Corners(CheckerTest):
    def check(self, rules):
        [(winner, plies)] = re.findall(r"([XO]) wins in (\d+)\.|a draw\.", rules.read_text(encoding="utf-8"))
        expected = (f"{winner.lower()}-wins", int(plies), True) if winner else ("draw", None, False)
        cert = rules.with_suffix(".cert")
        [verdict] = self.agreed(cert, "--rules", rules, "--after", "")
        self.assertEqual((verdict["result"], verdict["plies"], verdict["exact"]), expected)

        # The same strategies prove no other winner and no other length.
        version, fields = cert.read_bytes()[8], cert.read_bytes()[24:-32]
        start = int.from_bytes(fields[:8], "little") + 16  # past the rules and the empty opening
        claims = {bytes([side, 1]) + number(length) for side in (0, 1) for length in range(9)}
        false_claims = sorted((claims | {bytes([2, 0]) + number(0)}) - {fields[start : start + 10]})
        forged = [seal(fields[:start] + claim + fields[start + 10 :], version) for claim in false_claims]
        verdicts = self.agreed(*(self.write(f"{n}.cert", data) for n, data in enumerate(forged)))
        self.assertEqual([verdict.get("status") for verdict in verdicts], [1] * 18)

    def test_the_manifest_verifies_every_game(self):
        verdicts = self.agreed("--manifest", "MANIFEST", cwd=CORNERS)
        verified = {verdict["file"] for verdict in verdicts if verdict["verified"]}
        self.assertEqual(verified, {f"{rules.stem}.cert" for rules in CORNERS.glob("*.rules")})


for path in CORNERS.glob("*.rules"):
    setattr(Corners, f"test_{path.stem.replace('-', '_')}", lambda self, rules=path: self.check(rules))
