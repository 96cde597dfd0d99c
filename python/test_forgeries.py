"""Each forgery of the gallery is refused, with the status and the reason that its index gives."""

import json
import re

from sanzi_check import Certificate
from second_checker.points import DRAW, SIDES
from support import PYTHON, ROOT, CheckerTest, run

GALLERY = ROOT / "tests" / "forgeries"
IN_PLAY = re.compile(r"([XO])'s strategy fails: (.*), (?:after (.*)|at the start)$")
LABELS = {1: "REJECTED", 3: "NOT CHECKED"}


class Forgeries(CheckerTest):
    @classmethod
    def setUpClass(cls):
        cls.index = json.loads((GALLERY / "index.json").read_text(encoding="utf-8"))
        cls.messages = {}
        for status, args in {(forgery["status"], tuple(forgery["args"])) for forgery in cls.index}:
            files = [each["file"] for each in cls.index if (each["status"], tuple(each["args"])) == (status, args)]
            done = run(PYTHON, *files, *args, cwd=GALLERY)
            *lines, _ = done.stderr.split("\n")
            assert len(lines) == len(files), done.stderr
            cls.messages |= {file: (done, line) for file, line in zip(files, lines)}

    def test_every_forgery_has_an_expected_reason(self):
        expected = {forgery["file"] for forgery in self.index if forgery["reason"] and forgery["status"]}
        self.assertEqual({path.name for path in GALLERY.glob("*.cert")}, expected)

    def test_each_is_refused_for_its_reason_in_one_printable_line(self):
        for forgery in self.index:
            with self.subTest(forgery["name"]):
                done, message = self.messages[forgery["file"]]
                self.assertEqual((done.returncode, done.stdout), (forgery["status"], ""))
                file, label, reason = message.split(": ", 2)
                self.assertEqual((file, label), (forgery["file"], LABELS[forgery["status"]]))
                self.assertIn(forgery["reason"], reason)
                self.assertTrue(message.isprintable())

    def test_the_moves_of_a_rejection_lead_to_its_cause_on_the_real_board(self):
        causes = set()
        for forgery in self.index:
            if found := IN_PLAY.search(self.messages[forgery["file"]][1]):
                with self.subTest(forgery["name"]):
                    proof = Certificate((GALLERY / forgery["file"]).read_bytes(), 10**6)
                    causes.add(self.replay(proof, SIDES.index(found[1]), found[2], (found[3] or "").split()))
        self.assertEqual(causes, {"ending", "circle", "length", "choice"})

    def replay(self, proof, prover, reason, names):
        game, play = proof.game, [proof.game.start]
        for name in names:
            play.append(dict(game.named_moves(play[-1]))[name])
        *earlier, last = play[len(proof.opening) :]
        moves, result = game.moves(last)
        if "circle" in reason:
            self.assertIn(proof.key(last), map(proof.key, earlier))
            return "circle"
        if "choice" in reason:
            self.assertTrue(moves and last[4] == prover)
            return "choice"
        self.assertEqual(moves, [])
        if "longest" in reason:
            self.assertIn(f"takes {len(earlier)} plies", reason)
            return "length"
        self.assertEqual(result, DRAW if "draw" in reason else 1 - prover)
        return "ending"
