import Sanzi.Text.Parse
/-! From the specification's `Rules` back to the canonical text, and from a statement to a sentence. -/

namespace Sanzi.Text

variable {N : Nat}

abbrev Track (N : Nat) := List (Point N)

def sideName : Side → String
  | .X => "X"
  | .O => "O"

/-- What both sides have, what only X has and what only O has; each with how many that makes in all. -/
def sharedThenOwn {α : Type} [BEq α] (own : Side → List α) : List (String × List α × Nat) :=
  let (x, o) := (own .X, own .O)
  let shared := x.filter o.contains
  [("", shared, shared.length), (" X", x.removeAll o, x.length), (" O", o.removeAll x, o.length)]

/-- One row if the sides agree, and else one for each. -/
def bySide (directive : String) (value : Side → String) : List String :=
  if value .X = value .O then [s!"{directive} {value .X}"]
  else [s!"{directive} X {value .X}", s!"{directive} O {value .O}"]

def wordFor {α : Type} [DecidableEq α] (values : List (String × α)) (value : α) : String :=
  (values.find? (·.2 = value)).elim "" (·.1)

/-- Eight tracks to a row. -/
def inRows (head : String) (names : List String) : List String :=
  let names := names.toArray
  (List.range ((names.size + 7) / 8)).map fun row =>
    " ".intercalate (head :: (names.extract (8 * row) (8 * row + 8)).toList)

def Board.listing (board : Board) (head joint : String) (tracks : List (Track board.room)) : List String :=
  inRows head ((sorted tracks).map fun track => joint.intercalate (track.map board.name))

/-- The plain lines and then those of `exactly`, each by length. -/
def Board.lineRows (board : Board) (lines : Side → List (Line board.room)) : List String :=
  let name (line : Track board.room × Track board.room) :=
    let beside := line.2.map (s!"({board.name ·})")
    "-".intercalate (beside.take 1 ++ line.1.map board.name ++ beside.drop 1)
  let listed (side : Side) := sortedLines ((lines side).map fun line => (line.points.toList, line.beside.toList))
  (sharedThenOwn listed).flatMap fun (side, own, _) =>
    [("", own.filter (·.2 = [])), (" exactly", own.filter (·.2 ≠ []))].flatMap fun (kind, own) =>
      (sorted (own.map (·.1.length))).flatMap fun length =>
        inRows s!"line{side}{kind} {length}" ((own.filter (·.1.length = length)).map name)

def Board.grouped {α : Type} [Ord α] [BEq α] [ToString α] (board : Board) (directive joint : String)
    (tracks : Side → List (α × Track board.room)) : List String :=
  (sharedThenOwn tracks).flatMap fun (side, own, _) => (sorted (own.map (·.1))).flatMap fun key =>
    board.listing s!"{directive}{side} {key}" joint ((own.filter (·.1 == key)).map (·.2))

/-- Whole stacks, if every point that needs others rests on one that needs just the rest. Otherwise pairs. -/
def dropTracks (r : Rules N) : List (Track N) :=
  let next (p : Point N) := (r.supports p).toList.find? fun low => r.supports low ∪ {low} = r.supports p
  let resting := r.points.toList.filter (r.supports · ≠ ∅)
  if resting.any (next · = none) then resting.flatMap fun p => (r.supports p).toList.map ([p, ·])
  else (resting.removeAll (resting.filterMap next)).map fun top =>
    (List.range N).filterMap fun depth => depth.repeat (·.bind next) (some top)

/-- `BEFORE AFTER`, and the track. The points rise or fall: so that a move goes forward, or a capture sorts first. -/
def spelled (source : Option (Point N)) (c : Pattern N) : String × Track N :=
  let before (p : Point N) := if p ∈ c.own then 'A' else if p ∈ c.enemy then 'B' else if p ∈ c.empty then '.' else '*'
  let after (p : Point N) :=
    if source ≠ none ∧ p = c.target then 'A' else if source = p ∨ p ∈ c.captures then '.' else before p
  let along (track : Track N) := (String.ofList (track.map before ++ ' ' :: track.map after), track)
  let points := (c.own ∪ c.enemy ∪ c.occupied ∪ c.empty).toList
  let (rising, falling) := (along points, along points.reverse)
  if source.elim (decide (rising.1 ≤ falling.1)) (· < c.target) then rising else falling

/-- It takes the rules apart field by field, so a new field does not compile until it is printed. -/
def NamedRules.canonical : NamedRules → List String := fun ⟨board, r@⟨points, startPieces, startHand, startTurn,
    steps, _, movePatterns, capturePatterns, lines, onLine, blocked, placingIsOptional, firstSlide, only, loseBelow,
    flyAt⟩⟩ =>
  let points := points.toList
  let slides (bothWays : Bool) := sharedThenOwn fun side => points.flatMap fun p =>
    ((steps side p).toList.filter fun q => if p ∈ steps side q then bothWays && p < q else !bothWays).map ([p, ·])
  let order : Move board.room → List Nat
    | .pass => []
    | .play m => [m.source.elim 0 (· + 1), m.target]
  let names (list : List (Move board.room)) := @sorted _ (.on inferInstance order) list |>.map board.moveName
  List.flatten [
    (board.rows startPieces).map ("board " ++ ·),
    [s!"hand X {startHand .X}", s!"hand O {startHand .O}", s!"turn {sideName startTurn}"],
    if placingIsOptional then ["placing optional"] else [],
    board.listing "drop" ">" (dropTracks r),
    (slides true).flatMap fun (side, own, all) =>
      if own ≠ [] ∧ 2 * all = points.length * (points.length - 1) then [s!"slide{side} anywhere"]
      else board.listing s!"slide{side}" "-" own,
    (slides false).flatMap fun (side, own, _) => board.listing s!"slide{side}" ">" own,
    board.grouped "move" ">" fun side => points.flatMap fun p => (movePatterns side p).map (spelled p),
    board.grouped "capture" ">" fun side => (capturePatterns side).map (spelled none),
    board.lineRows lines,
    bySide "on-line" (wordFor onLineWords ∘ onLine),
    bySide "blocked" (wordFor blockedWords ∘ blocked),
    firstSlide.toList.map (s!"first-slide {sideName ·}"),
    (only.zipIdx 1).filterMap fun (entry, ply) => entry.map fun list =>
      " ".intercalate (s!"only {ply}" :: names list),
    bySide "lose-below" (toString ∘ loseBelow),
    bySide "fly-at" (toString ∘ flyAt)]

/-- As in `.O./.X./... X 2 2`: the rows, the side to move and the hands. -/
def Board.positionName (board : Board) (p : Position board.room) : String :=
  s!"{("/".intercalate (board.rows p.pieces)).replace " " ""} {sideName p.turn} {p.hand .X} {p.hand .O}"

def place (opening : List String) : String :=
  if opening = [] then "from the start" else " ".intercalate ("after" :: opening)

def claimName : Claim → String
  | .wins side _ _ => wordFor sideWords side ++ "-wins"
  | .draw => "draw"

def Board.sentence (board : Board) (s : Statement board.room) : String :=
  Text.place (s.opening.map board.moveName) ++ ", " ++ match s.claim with
    | .wins side n exact =>
      s!"{sideName side} wins in {if exact then "exactly" else "at most"} {n} {if n = 1 then "ply" else "plies"}"
    | .draw => "the game is a draw: neither side can force a win"

end Sanzi.Text
