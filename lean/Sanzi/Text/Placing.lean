import Sanzi.Spec
/-! Which games are placing games. Only those may have over 64 points, `line exactly`, or a proof by zones. -/

namespace Sanzi
variable {N : Nat}

/-- The hands suffice to fill the board. -/
abbrev Rules.Fills (r : Rules N) (p : Position N) : Prop :=
  (r.vacant p).size ≤ 2 * p.hand p.turn ∧ (r.vacant p).size ≤ 2 * p.hand p.turn.other + 1

/-- Each directive, and whether it is as a placing game has it. -/
def Rules.placingTests (r : Rules N) (p : Position N) : List (String × Bool) :=
  let both (test : Side → Bool) := test .X && test .O
  let each (test : Point N → Bool) := (List.finRange N).all test
  [("slide", both fun side => each fun q => (r.steps side q).toList.isEmpty),
    ("move", both fun side => each fun q => (r.movePatterns side q).isEmpty),
    ("capture", both fun side => (r.capturePatterns side).isEmpty),
    ("drop", each fun q => (r.supports q).toList.isEmpty),
    ("only", r.only.isEmpty),
    ("first-slide", r.firstSlide.isNone),
    ("lose-below", both (r.loseBelow · = 0)),
    ("fly-at", both (r.flyAt · = 0)),
    ("on-line", both (r.onLine · = .wins)),
    ("blocked", both (r.blocked · = .draws)),
    ("hand", r.Fills p)]

/-- The directive for which the game from this position is no placing game. -/
def Rules.notPlacingBy (r : Rules N) (p : Position N) : Option String := ((r.placingTests p).find? (!·.2)).map (·.1)

end Sanzi
