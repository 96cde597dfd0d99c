#!/usr/bin/env python3
"""Verifies certificates of who wins a board game. A second checker, written from docs/rules.md and docs/format.md.

Exit status: 0 verified, 1 rejected, 2 wrong usage or a faulty file, 3 a limit was reached and nothing is known.
Example: python3 sanzi_check.py corner.cert --rules placing-three.rules --expect draw --after a1"""

import argparse
import os
import sys

from second_checker.certificate import Certificate
from second_checker.command import Command
from second_checker.refusal import FAULTY, RefusalError

__all__ = ["Certificate", "RefusalError"]

if __name__ == "__main__":
    try:
        sys.exit(Command(description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False).run())
    except OSError as error:
        print(f"cannot write the verdict: {error}", file=sys.stderr, flush=True)
        os._exit(FAULTY)  # An ordinary exit would try to write it again.
