"""What docs/rules.md refuses is refused, and the nearest file that it allows is read."""

from support import CheckerTest, certificate

BREAKS = "\0\v\f\x85\u2028\u2029"
CONTROLS = "\x01\x08\x0e\x1b\x1f\x7f\x80\x9b\x9f\u061c\u200e\u200f\u202a\u202e\u2066\u2069"
GAME = "board . . .\nboard . X -\nblocked loses\n"
# Each is added to GAME: first what is refused, then what is allowed.
ADDITIONS = [
    ("jump 1", "name jump"),
    ("name", "name \u4e09 # \u5b50"),
    ("name # only a comment", "NAME 0"),
    ("board", "board ..."),
    ("board . .", "board - - -"),
    ("board . 0 .", "board . o ."),
    ("board . ? .", "board\u3000.\xa0.\t."),
    ("hand", "hand 0"),
    ("hand X", "hand X 0"),
    ("hand 0 1", "hand O 1"),
    ("hand 256", "hand 0255"),
    ("hand +1", "hand 1"),
    ("hand \uff11", "hand 1 # \uff11"),
    ("turn 0", "turn o"),
    ("turn X O", "turn X"),
    ("first-slide", "first-slide O"),
    ("on-line draws", "on-line captures"),
    ("fly-at 256", "fly-at 255"),
    ("fly-at X 1\nfly-at 1", "fly-at X 1\nfly-at O 1"),
    ("lose-below 256\nhand 255", "lose-below 255\nhand 255"),
    ("lose-below 1", "lose-below 1\nhand O 1"),
    ("slide", "slide anywhere"),
    ("slide X", "slide X rows"),
    ("slide a1", "slide a1-c2"),
    ("slide a1-a1", "slide a1-b1-a1"),
    ("slide a1-c1", "slide A1-B1"),
    ("slide a01-b1", "slide a1-b1"),
    ("slide anywhere rows", "slide anywhere\nslide rows"),
    ("line 2", "line 2 rows"),
    ("line 0 rows", "line O 1 rows"),
    ("line 65 rows", "line 64 rows"),
    ("line 2 anywhere", "line 2 diagonals"),
    ("line 3 a1-b1", "line 2 a1-b1"),
    ("line 3 a1-b1-a1", "line 3 a1-b1-a2-a1"),
    ("line 1 b1", "line 1 b1\non-line captures"),
    ("line 1 b1\non-line loses", "except b1\nline 1 b1"),
    ("line 2 rows\nexcept a1-a2", "line 2 rows\nexcept b1-a1\nexcept a1-b1"),
    ("line 2 rows\nexcept a1-b1-a1", "line 2 rows\nexcept rows"),
    ("line O 1 b1\nexcept a1-a1", "line O 1 b1\nexcept b1"),
    ("line 2 rows\nexcept columns", "line 2 columns\nexcept columns"),
    ("line X 2 rows\nexcept O a1-b1", "line X 2 rows\nexcept a1-b1"),
    ("only 1", "only 1 pass"),
    ("only a1", "only 1 a1 a1"),
    ("only 0 a1", "only 01 a1"),
    ("only 256 a1", "only 255 a1"),
    ("only 1,1 a1", "only 1,2 3 a1,a2"),
    ("only 1 a1 2", "only 1 2 a1"),
    ("only 1 rows", "only 1 a1-b1"),
    ("only 1 a1-a1", "only 1 a1-a2 a2-a1"),
    ("only 1 a1-b1-a2", "only 1 a1-c2"),
    ("only 1 a1xb1", "only 1 a1"),
    ("only 1 a1\nonly 1 a1", "only 1 a1\nonly 2 a1"),
    ("hand 1\nhand X 1", "hand O 1\nhand X 1"),
    ("blocked loses", "# blocked loses"),
    ("blocked X wins", "on-line X loses"),
    ("lose-below O 1", "lose-below X 1"),
    ("line 1 b1\non-line O captures", "line 1 b1\non-line X captures"),
    ("placing last", "placing OPTIONAL"),
    ("placing X optional", "placing first"),
    ("placing first\nplacing first", "placing first"),
    ("slide a1>b1-b2", "slide a1>b1>b2"),
    ("slide a1>a1", "slide a1>b1>a1"),
    ("slide anywhere up", "slide up-left"),
    ("line 2 up\nexcept left", "line 2 up\nexcept down a2>a1"),
    ("only 1 a1>b1", "only 1 b1-a1"),
    ("only 1 up", "only 1 a2"),
    ("drop", "drop down"),
    ("drop columns", "drop down up"),
    ("drop X down", "drop left"),
    ("drop a1", "drop a1>b1"),
    ("drop a1-b1", "drop a1>b1 b1>a1"),
    ("drop a1>b1>a1", "drop a1>b1>a2"),
    ("move A. .A", "move X a. .a rows"),
    ("move A. .A anywhere", "move A. .A up"),
    ("move A. ..A rows", "move A.. ..A rows"),
    ("move A?. .?A rows", "move A*. .*A rows"),
    ("move A*. ..A rows", "move AB. ..A rows"),
    ("move A|. .|A rows", "move |A.| |.A| rows"),
    ("move A.| .A. rows", "move A.| .A| rows"),
    ("move A. AA rows", "move AB .A rows"),
    ("move AA.. ..AA rows", "move AA.. .AA. rows"),
    ("move A.. .AB rows", "move A.B .AB rows"),
    ("move A.. ..A a1-b1", "move A.| .A| a1-b1"),
    ("move A.. ..A a1-b1-a1", "move A.. ..A a1-b1-a2-a1"),
    ("move A.| .A| a1>b1>a1", "move A. .A a1>b1>a1"),
    ("capture B. .. rows", "capture BA .A rows"),
    ("capture AB AB rows", "capture ABB AB. rows"),
    ("capture AB AA rows", "capture AB| A.| rows"),
    ("capture AB .. rows", "capture AB A. a1>c2"),
    ("capture AB A. rows\non-line captures", "capture X AB A. rows\non-line O captures"),
    ("capture ABBB A... rows\non-line captures", "capture ABBB A... rows"),
    ("on-line X captures\nmove AB .A rows", "on-line X captures\nmove AB. .BA rows"),
    *((f"{once}\n{once}", once) for once in ("name A", "turn X", "on-line wins", "first-slide X", "fly-at 0")),
    ("lose-below 0\nlose-below 0", "lose-below 0"),
    *((f"# {odd}", "# \t~\xa0\u061b\u200d\u2065\u206a") for odd in BREAKS + CONTROLS),
    ("name a\x1b[8m", "name a[8m"),
    ("# seen\rhand 1", "# seen\r\r\nhand 1\r"),
    ("line exactly 2 rows", "line exactly 2 columns"),
    ("line X exactly 2 a1-a2-b2", "line X exactly 2 a1-a2-b2\nexcept a1-a2 a2-b2"),
]
PLACING = "board . . . .\nboard . . X .\nblocked draws\nhand X 4\nhand O 3\n"
EXACT = PLACING + "line exactly 2 rows\n"
LARGE = "board .............\n" * 5 + "blocked draws\nhand X 33\nhand O 32\n"
# These are added to PLACING.
EXACTLY = [
    ("line exactly", "line exactly 2 rows"),
    ("line exactly 2", "LINE O EXACTLY 02 Rows"),
    ("line 2 exactly rows", "line exactly 2 up-left"),
    ("line exactly X 2 rows", "line X exactly 2 rows"),
    ("line exactly 65 rows", "line exactly 64 rows"),
    ("line exactly 2 a1-b1-a1", "line exactly 2 a1-b1-a2-a1"),
    ("line exactly 2 (a1)-b1-a1", "line exactly 2 (a1)-b1-a2-(a1)"),
    ("line exactly 2 (a1)-b1", "line exactly 1 (a1)-b1"),
    ("line exactly 1 (a1)-(b1)", "line exactly 1 a1>(b1)"),
    ("line exactly 1 (a1)", "line exactly 1 a1"),
    ("line exactly 1 a1-(b1)-a2", "line exactly 1 (a1)-b1-(a2)"),
    ("line exactly 1 (a1-b1)", "line exactly 1 (A1)-B1"),
    ("line exactly 1 ((a1))-b1", "line exactly 1 (a1)>b1"),
    ("line exactly 2 (up)-left", "line exactly 2 up-left"),
    ("line 1 (a1)-b1", "line 1 a1-b1"),
    ("line exactly 1 (a1)-b1\nexcept (a1)-b1", "line exactly 1 (a1)-b1\nexcept b1"),
    ("line exactly 1 (a1)-c1", "line exactly 1 (a1)-b1"),
    ("line exactly 2 rows\nboard . . . -", "line exactly 2 rows\nplacing optional"),
]
# Each makes a game no placing game; the last ones only by their words, which matters on a large board.
NO_PLACING = ["slide X a1>b1", "drop down", "move A*. .*A rows", "capture AB A. rows", "only 9 a1", "first-slide X"]
NO_PLACING += ["on-line O loses", "on-line captures", "lose-below X 1", "fly-at O 1", "turn O"]
IDLE = ["move A............. .............A rows", "capture ABBBBBBBBBBBBB A............. rows"]
FILES = [
    ("board .\nblocked X loses", "board .\nblocked X loses\nblocked O wins"),
    ("blocked loses", "blocked loses\rboard ."),
    ("board .", "board .\r\nblocked passes"),
    ("blocked loses\nboard -", "blocked loses\nboard -."),
    ("blocked loses\n" + "board .....\n" * 13, "blocked loses\n" + "board ........\n" * 8),
    ("blocked loses\nboard ." + "-" * 26, "blocked loses\nboard ." + "-" * 25),
    ("blocked loses\nboard .\n" + "board -\n" * 26, "blocked loses\nboard .\n" + "board -\n" * 25),
    ((GAME + "# \xe9").encode("cp1252"), (GAME + "# \xe9").encode("utf-8-sig")),
    (GAME.encode("utf-16-le"), GAME.encode("utf-16")),
    (GAME.encode("utf-16-be"), GAME.replace("\n", "\r") + "\n"),
    *((PLACING + refused, PLACING + allowed) for refused, allowed in EXACTLY),
    *((game + words, game) for game in (EXACT, LARGE) for words in NO_PLACING),
    *((game.replace("draws", "loses"), game) for game in (EXACT, LARGE)),
    *((LARGE + words, EXACT + words) for words in IDLE),
    (EXACT.replace("O 3", "O 2"), EXACT.replace("X 4", "X 3").replace("O 3", "O 4") + "turn O"),
    (PLACING.replace("X .", "X X") + "line exactly 2 rows", PLACING.replace("X .", "X X") + "line exactly 1 rows"),
    (
        "blocked draws\nhand 255\n" + "board .....................\n" * 19 + "board ..-------------------",
        "blocked draws\nhand 200\n" + "board ....................\n" * 20,
    ),
    (GAME.encode("utf-32"), ("\ufeff" + GAME).encode("utf-16-be")),
]


class Refusals(CheckerTest):
    def test_each_fault_is_refused_and_its_neighbour_is_read(self):
        self.write("other.cert", certificate(b"board O\nblocked loses\n", [(0, b"")], claim=1))
        pairs = [(GAME + refused, GAME + allowed) for refused, allowed in ADDITIONS] + FILES
        texts = [text for pair in pairs for text in pair]
        manifest = "".join(f"other.cert {self.write(f'{n}.rules', text)} o-wins\n" for n, text in enumerate(texts))
        verdicts = self.agreed("--manifest", self.write("MANIFEST", manifest))
        for pair, refused, allowed in zip(pairs, verdicts[::2], verdicts[1::2]):
            with self.subTest(pair):
                self.assertEqual((refused["status"], allowed["reason"]), (2, "it is about another game"))

    def test_a_stored_certificate_may_hold_controls_but_no_unusual_line_break(self):
        texts = [f"name a{odd}\n# {odd}\rboard O\nblocked loses\n" for odd in CONTROLS + BREAKS]
        files = [self.write(f"{n}.cert", certificate(t.encode(), [(0, b"")], claim=1)) for n, t in enumerate(texts)]
        statuses = [verdict.get("status", 0) for verdict in self.agreed(*files)]
        self.assertEqual(statuses, [0] * len(CONTROLS) + [1] * len(BREAKS))

    def test_only_format_2_holds_the_wider_words_even_where_they_change_nothing(self):
        wider = ["drop up", "move A. .A rows", "capture AB A. rows", "placing first", "slide up", "line 2 left"]
        wider += ["line exactly 1 a1"]
        wider += ["line 1 up\nexcept rows", "line 1 a1\nexcept up", "on-line X wins", "lose-below O 0", "fly-at X 0"]
        texts = [f"board .\nblocked draws\n{words}" for words in wider]
        texts += ["board .\nblocked X draws\nblocked O draws", "board . .\nblocked draws\nslide a1>b1"]
        for text, claim in [*((text, 2) for text in texts), ("board .\nblocked wins", 0)]:
            with self.subTest(text):
                count = 2 if claim == 2 else 1
                old = certificate(text.encode(), [(0, b"")] * count, claim)
                new = certificate(text.encode(), [(0, 0, b"")] * count, claim, version=2)
                verdicts = self.agreed(self.write("1.cert", old), self.write("2.cert", new))
                self.assertEqual([verdict.get("status", 0) for verdict in verdicts], [1, 0])
                self.assertIn("only format 2", verdicts[0]["reason"])
