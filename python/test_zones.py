"""Format 3 without the solver: random proofs against sanzi-check and against plain minimax, and the longest proof."""

from functools import cache

from random_proofs import RandomWalk, random_proofs
from second_checker.certificate import Certificate
from second_checker.lines import Line
from second_checker.points import DRAW
from second_checker.zones import ZoneTest
from support import CheckerTest, alter, certificate

QUESTIONS = ["cited", "kept", "reused", "won", "paired", "block", "later", "another pair"]


def best_play(game, root):
    """The result, and how many plies it takes."""

    @cache
    def outcome(position):
        def worth(option):
            result, plies = option
            return 0 if result == DRAW else (1000 - plies) * (1 if result == position[4] else -1)

        moves, result = game.moves(position)
        if not moves:
            return result, 0
        result, plies = max((outcome(game.play(position, move)) for move in moves), key=worth)
        return result, plies + 1

    return outcome(root)


class RandomProofs(CheckerTest):
    count, questions = 20, []  # So many proofs, and as many more as answer these questions both ways.

    def test_random_proofs_are_true_and_give_equal_json_and_altered_ones_the_same_status(self):
        proofs = random_proofs(self.rng, self.count, {(q, yes) for q in self.questions for yes in (0, 1)})
        verdicts = self.agreed_on(proofs)
        self.assertEqual({verdict.get("result") for verdict in verdicts}, {"x-wins", "o-wins", "draw"})

        solved = 0
        for proof in (Certificate(data, 10**6) for data in proofs):
            if bin(proof.game.board - proof.root[0] - proof.root[1]).count("1") <= 7:
                result, plies = best_play(proof.game, proof.root)
                self.assertEqual(result, proof.claim, proof.game.text)
                self.assertTrue(result == DRAW or plies <= proof.plies, proof.game.text)
                solved += 1
        self.assertGreater(solved, self.count // 4)

        verdicts = self.agreed_on([alter(self.rng, data) for data in proofs for _ in range(10)])
        self.assertGreater(sum("strategy" in verdict.get("reason", "") for verdict in verdicts), self.count)


class Steps(CheckerTest):
    def test_a_faulty_step_that_no_walk_would_make_is_refused(self):
        rules = b"board ....\nhand 2\nline X exactly 2 rows\nline O 3 rows\nblocked draws\n"
        test = ZoneTest(Certificate(certificate(rules, [(0, 1, b"")] * 2, version=3), 10**6), 0, "holds")
        a, b, c, d = 1, 2, 4, 8
        won, won_earlier = (test.won(Line(a | b, c), is_my_turn) for is_my_turn in (False, True))
        finish = test.move(a, won)
        for reason, step, *arguments in [
            ("no line", test.won, Line(a | b, 0), False),
            ("not two points", test.paired, [a], True),
            ("in two pairs", test.paired, [a | b, b | c], True),
            ("a move misses", test.move, c, won),
            ("a move misses", test.move, a, won_earlier),
            ("a case misses", test.cases, {a: finish}, finish),
            ("a case misses", test.cases, {d: won}, won_earlier),
            ("a pass misses", test.cases, {}, won),
            ("has no case", test.cases, {d: finish}, finish),
            ("no symmetry", test.image, (1, 0, 2, 3), finish),
            ("does not fit", test.conclude, finish),
            ("does not fit", test.conclude, test.paired([a | b], True)),
            ("does not fit", test.conclude, test.paired([b | c], False)),
        ]:
            with self.subTest(reason), self.assertRaisesRegex(ValueError, reason):
                step(*arguments)
        test.conclude(test.paired([b | c], True))


class Depth(CheckerTest):
    def test_the_deepest_walk_ends_in_a_verdict(self):
        class Filling(RandomWalk):
            def chance(self, kind, context):
                return kind == "block"

        rules = b"board ....................\n" * 20 + b"hand 200\nline O 1 rows\nblocked draws\n"
        blank = Certificate(certificate(rules, [(0, 999, b"")] * 2, version=3), 10**6)
        walk = Filling(self.rng, blank, blank.strategies[0])
        with self.assertRaisesRegex(ValueError, "the board is full"):
            walk.write()
        [verdict] = self.agreed_on([certificate(rules, [(0, 999, walk.coded()), (0, 1, b"")], version=3)])
        self.assertRegex(verdict["reason"], "^X's strategy fails: the board is full")
