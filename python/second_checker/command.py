"""The command line: what each certificate is expected to state, and the verdicts."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable
from hashlib import sha256
from typing import NoReturn, Optional

from .certificate import Certificate
from .demands import Demands, describe, read_entry, read_moves
from .game import Game
from .points import CLAIMS
from .refusal import FAULTY, LIMIT, MAX_FILE, MAX_POSITIONS, REJECTED, RefusalError, need, within
from .text import number, numbered_lines, printable, read_file, read_text


class Command(argparse.ArgumentParser):
    def run(self) -> int:
        self.add_argument("certs", nargs="*", metavar="CERT", help="a certificate")
        self.add_argument("--rules", metavar="FILE", help="it must be about the game of this rules file")
        self.add_argument("--expect", type=str.lower, choices=CLAIMS, help="it must prove this result")
        self.add_argument("--after", metavar="MOVES", help="it must be about this opening; with --expect, default none")
        self.add_argument("--within", metavar="N", type=number, help="it must prove a win in at most N plies")
        self.add_argument("--exact", action="store_true", help="it must prove a win, and that none is faster")
        self.add_argument("--manifest", metavar="FILE", help="verify each certificate that it lists, as it says")
        self.add_argument("--max-positions", metavar="N", type=number, default=MAX_POSITIONS, help="default 50000000")
        self.add_argument("--json", action="store_true", help="print one JSON object a certificate")
        self.add_argument("-V", "--version", action="version", version="%(prog)s 0.1.0")
        # Otherwise a file named -h among the certificates would exit with 0, and nothing checked.
        if len(sys.argv) > 2 and any(re.match("-[hV]|--help|--version", word) for word in sys.argv[1:]):
            self.error("--help and --version stand alone")
        self.args = args = self.parse_intermixed_args()
        self.failures: set[int] = set()
        flags = [word.partition("=")[0] for word in sys.argv if re.match("--(?!json$|exact$)", word)]
        if len(set(flags)) < len(flags):
            self.error("an option is given twice")
        try:
            asked = Demands(
                args.expect, None if args.after is None else read_moves(args.after), args.exact, args.within
            )
        except RefusalError as error:
            self.error(error.reason)
        if args.manifest is not None and not args.certs and args.rules is None and asked == Demands():
            self.attempt(self.check_manifest, args.manifest)
        elif args.manifest is not None or not args.certs:
            self.error(
                "give either certificates, or --manifest without --rules, --expect, --after, --within and --exact"
            )
        for file in args.certs:
            self.attempt(self.check_demands, file, args.rules, asked)
        return min(self.failures, default=0)

    def check_manifest(self, path: str) -> None:
        with within("the manifest", FAULTY):
            lines = [(place, line) for place, line in numbered_lines(read_text(path)) if re.match(" *[^ #]", line)]
            need(lines, "it lists no certificate")
        for place, line in lines:
            self.attempt(self.check_entry, path, place, line)

    def check_entry(self, manifest: str, place: str, line: str) -> None:
        with within(place, FAULTY):
            *names, asked = read_entry(line)
        file, rules = (os.path.join(os.path.dirname(manifest), name) for name in names)
        self.attempt(self.check_demands, file, rules, asked)

    def check_demands(self, file: str, rules: Optional[str], asked: Demands) -> None:
        with within(rules, FAULTY):
            wanted = None if rules is None else Game(read_text(rules)).text
        data = read_file(file, max(MAX_FILE, 2 * self.args.max_positions))
        proof = Certificate(data, self.args.max_positions)
        # If the memory runs out, Python complains of each generator that it cannot close.
        errors, sys.stderr = sys.stderr, None
        try:
            proof.verify()
        finally:
            sys.stderr = errors
        result, text = CLAIMS[proof.claim], proof.game.text
        need(wanted in (None, text), "it is about another game")
        asked.check(proof)
        fingerprint, plies = sha256(text.encode()).hexdigest(), None if result == "draw" else proof.plies
        if self.args.json:
            verdict = {"file": file, "verified": True, "result": result, "plies": plies, "exact": bool(proof.exact)}
            verdict |= {"after": proof.opening, "choices": proof.choices, "format": proof.version}
            verdict |= {"positions": proof.positions, "rules": text, "rules_sha256": fingerprint}
            print(json.dumps(verdict | {"sha256": sha256(data).hexdigest()}), flush=True)
        else:
            bound = "" if plies is None else f" in {'exactly' if proof.exact else 'at most'} {plies} plies"
            print(printable(f"{file}: verified: {describe(proof.opening)}, {result}{bound}"))
            print(f"{text if rules is None else ''}Rules fingerprint: {fingerprint}", flush=True)

    def attempt(self, job: Callable[..., None], file: str, *expected: object) -> None:
        try:
            return job(file, *expected)
        except RefusalError as error:
            reason, status = error.reason, error.status
        except (MemoryError, SystemError):  # CPython can lose the first for lack of memory, and then raises the second
            reason, status = "the memory ran out", LIMIT
        self.refuse(file, reason, status)  # only now is the job's memory free

    def refuse(self, file: str, reason: str, status: int) -> None:
        self.failures.add(status)
        if self.args.json:
            print(json.dumps({"file": file, "verified": False, "reason": reason, "status": status}), flush=True)
        else:
            label = "REJECTED" if status == REJECTED else "NOT CHECKED"
            print(printable(f"{file}: {label}: {reason}"), file=sys.stderr)

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))
