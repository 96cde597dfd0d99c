"""The published certificates that test_published.py leaves out verify too, but for the largest, which are named."""

import os
import sys

from support import ROOT
from test_published import QUICK, ManifestTest

MOST_WORK = int(os.environ.get("SANZI_MOST_CHOICES", "300000"))


class Published(ManifestTest):
    def test_larger_published_certificates(self):
        _, larger = self.verify(ROOT / "certs" / "MANIFEST", range(QUICK, MOST_WORK + 1))
        print(f"\nLeft out, as over SANZI_MOST_CHOICES={MOST_WORK}: {' '.join(larger) or 'none'}")

    def test_larger_frozen_certificates_keep_their_verdicts(self):
        self.assertGreater(self.verify_frozen(range(QUICK, sys.maxsize)), 0)
