import Sanzi.Check
/-! The two folk theorems. Lean's kernel runs the check itself, so these rest on no compiler. -/

namespace Sanzi.Folk

/-! The points of the three by three board are `0 1 2` in the bottom row, then `3 4 5`, then `6 7 8`. -/

def pointsOf (list : List (Point 64)) : Points 64 := ⟨(· ∈ list)⟩

def lines : List (List (Point 64)) :=
  [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]

def neighbours : List (List (Point 64)) :=
  [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7], [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]]

/-- Each side places three pieces, and then slides them along the rows and columns. Three in a line win. -/
def placingThree : Rules 64 where
  points := ⟨(· < 9)⟩
  startPieces _ := ∅
  startHand _ := 3
  startTurn := .X
  steps _ p := pointsOf (neighbours.getD p [])
  supports _ := ∅
  movePatterns _ _ := []
  capturePatterns _ := []
  lines _ := lines.map (⟨pointsOf ·, ∅⟩)
  onLine _ := .wins
  blocked _ := .loses
  placingIsOptional := false
  firstSlide := none
  only := []
  loseBelow _ := 0
  flyAt _ := 0

def home : Side → List (Point 64)
  | .X => [0, 1, 2]
  | .O => [6, 7, 8]

/-- The pieces start on the home rows, and a side's own home row is no line for it. -/
def slidingThree : Rules 64 :=
  { placingThree with
    startPieces := fun side => pointsOf (home side)
    startHand := fun _ => 0
    lines := fun side => (lines.erase (home side)).map (⟨pointsOf ·, ∅⟩) }

/-- X's strategy: positions with O to move, as X's pieces, O's pieces and the plies left. An octal digit is a row. -/
abbrev Plan := List (Nat × Nat × Nat)

instance : Evidence Plan where
  slots := List.length
  member plan slot := plan[slot]?.map fun (x, o, plies) =>
    let hand (pieces : Nat) := 3 - (List.range 9).countP pieces.testBit
    ⟨⟨.ofNat o, .ofNat x, hand o, hand x, 0, .O⟩, plies⟩
  find plan s := (plan.findIdx? fun (x, o, _) => x.beq s.theirs.toNat && o.beq s.mine.toNat).elim 0
    (.ofNat <| 2 ^ 16 * · + 2 ^ 16)

def slidingPlan : Plan :=
  [(0o025, 0o700, 8), (0o061, 0o610, 6), (0o034, 0o340, 6), (0o241, 0o510, 4), (0o214, 0o540, 4), (0o250, 0o520, 2)]

def placingPlan : Plan :=
  [(0o020, 0o000, 8), (0o220, 0o004, 6), (0o220, 0o001, 6), (0o120, 0o040, 6), (0o120, 0o002, 6), (0o024, 0o200, 6),
    (0o024, 0o010, 6), (0o022, 0o400, 6), (0o022, 0o100, 6), (0o520, 0o044, 4), (0o424, 0o300, 4), (0o422, 0o300, 4),
    (0o224, 0o003, 4), (0o221, 0o006, 4), (0o122, 0o600, 4), (0o121, 0o006, 4), (0o025, 0o110, 4), (0o430, 0o244, 2),
    (0o424, 0o301, 2), (0o424, 0o103, 2), (0o422, 0o340, 2), (0o221, 0o016, 2), (0o121, 0o604, 2), (0o121, 0o406, 2),
    (0o061, 0o112, 2)]

theorem wins_of_plan {r : Rules 64} {plies : Nat} (plan : Plan)
    (h : check ⟨r, [], .wins .X plies false⟩ (.strategies [] [plan] 0) = true) :
    r.WinsWithin .X plies r.start := by
  obtain ⟨_, ⟨⟩, wins, _⟩ := check_sound h
  exact wins

theorem x_wins_sliding_three : slidingThree.WinsWithin .X 9 slidingThree.start :=
  wins_of_plan slidingPlan (by decide +kernel)

theorem x_wins_placing_three : placingThree.WinsWithin .X 9 placingThree.start :=
  wins_of_plan placingPlan (by decide +kernel)

end Sanzi.Folk
