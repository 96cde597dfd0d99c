"""The published certificates that test_published.py leaves out verify too, but for the largest, which are named."""

import os

from support import ROOT
from test_published import QUICK, ManifestTest

MOST_WORK = int(os.environ.get("SANZI_MOST_CHOICES", "300000"))


class Published(ManifestTest):
    def test_larger_published_certificates(self):
        larger = self.verify(ROOT / "certs" / "MANIFEST", range(QUICK, MOST_WORK + 1))
        print(f"\nLeft out, as over SANZI_MOST_CHOICES={MOST_WORK}: {' '.join(larger) or 'none'}")
