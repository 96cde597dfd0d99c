import Sanzi.Text.Directives
import Sanzi.Text.Placing
import Sanzi.Text.Tracks
/-! From the text of a rules file to the specification's `Rules`. -/

namespace Sanzi.Text

/-- Rules, with the board that names their points. -/
structure NamedRules where
  board : Board
  rules : Rules board.room

instance {N : Nat} : Ord (Pattern N) :=
  .on inferInstance fun c => [c.target] :: [c.own, c.enemy, c.occupied, c.empty, c.captures].map (·.toList)

/-- Lines with the points beside them, in rising order within and without. -/
def sortedLines {N : Nat} (lines : List (List (Point N) × List (Point N))) : List (List (Point N) × List (Point N)) :=
  @sorted _ lexOrd (lines.map (·.map sorted sorted))

variable (board : Board) (file : List Directive)

/-- For each point, the items that are paired with it. -/
def byPoint {N : Nat} {α : Type} [Ord α] (pairs : List (Point N × α)) : Vector (List α) N :=
  .ofFn fun p => sorted ((pairs.filter (·.1 = p)).map (·.2))

def readSteps : Read (List (Point board.room × Point board.room)) := gather file "slide" fun
  | ["anywhere"] => pure (board.points.flatMap fun p => (board.points.erase p).map (p, ·))
  | words => (·.flatMap fun step => step.zip step.tail) <$> board.stretches 2 words

def readPatterns (name : String) (onLine : OnLine) : Read (List (Laid board.room)) := gather file name fun
  | before :: after :: first :: rest => do
    let shape ← readShape (name = "move") before after
    demand (onLine ≠ .captures ∨ !shape.any takes) "a side has `on-line captures` and a pattern that captures"
    board.lay shape (first :: rest)
  | _ => throw s!"expected `{name} [SIDE] BEFORE AFTER TRACK...`"

/-- Each point with each that must be occupied before it. -/
def readDrops : Read (List (Point board.room × Point board.room)) := gather file "drop" fun words => do
  demand (words.all isOneWay) "`drop` takes one-way tracks"
  let stacks ← (← words.flatMapM (board.tracks 2)).mapM distinct
  return stacks.flatMap fun stack => stack.zipIdx.flatMap fun (p, index) => (stack.drop (index + 1)).map (p, ·)

def readLines : Read (Side → List (Line board.room)) := do
  let given ← eachSide file fun own => sortedLines <$> gather own "line" fun
    | "exactly" :: length :: first :: rest => do (first :: rest).flatMapM (board.exactStretches (← number length 1 64))
    | length :: first :: rest => do return (← board.stretches (← number length 1 64) (first :: rest)).map (·, [])
    | _ => throw "expected `line [SIDE] [exactly] N TRACK...`"
  let linesOf (word : String) : Read (List (List (Point board.room))) := do
    (← board.tracks 1 word).mapM (sorted <$> distinct ·)
  for directive in named file "except" do
    for word in directive.words do
      onLine directive.line do
        demand ((← linesOf word).any fun line => directive.sides.any fun side => (given side).any (·.1 = line))
          s!"`except {word}` names no line"
  let excepted ← eachSide file (gather · "except" (·.flatMapM linesOf))
  let left (side : Side) : List (Line board.room) :=
    ((given side).filter (·.1 ∉ excepted side)).map fun (points, beside) => ⟨setOf points, setOf beside⟩
  let (x, o) := (left .X, left .O)
  return fun | .X => x | .O => o

def readOnly : Read (List (Option (List (Move board.room)))) := do
  let lists ← gather file "only" fun given => do
    let (plies, names) := (words ((" ".intercalate given).replace "," " ")).span (·.front.isDigit)
    demand (plies ≠ [] ∧ names ≠ []) "expected `only PLY,PLY... MOVE...`"
    let moves ← names.mapM board.moveNamed
    demand (moves.all fun | .pass => true | .play m => m.captures = ∅ ∧ m.source ≠ some m.target)
      "`only` takes moves such as b2 and a1-a2, without a capture"
    plies.mapM fun ply => (·, moves) <$> number ply 1 255
  demand (lists.map (·.1)).Nodup "a ply of `only` is given twice"
  return (List.range' 1 ((lists.map (·.1)).foldl max 0)).map (lists.lookup ·)

def parse (text : String) : Read NamedRules := do
  let file ← readDirectives text
  demand ((named file "name").length ≤ 1) "`name` is given twice"
  let ⟨board, pieces⟩ ← Board.read ((named file "board").map fun row => (String.join row.words, row.line))
  let count (name : String) := eachSide file fun own => (·.getD 0) <$> once own name (number · 0 255)
  let readOnLine (own : List Directive) := (·.getD OnLine.wins) <$> once own "on-line" (oneOf onLineWords)
  let ways ← eachSide file fun own => do
    let moves := (← readPatterns board own "move" (← readOnLine own)).flatMap Laid.moves
    -- A pattern that asks for no more than a step does is one.
    let (plain, shaped) := moves.partition fun (source, c) => c = ⟨c.target, {source}, ∅, ∅, {c.target}, ∅⟩
    return ((byPoint ((← readSteps board own) ++ plain.map (·.map id (·.target)))).map setOf, byPoint shaped)
  let supports := (byPoint (← readDrops board file)).map setOf
  let r : Rules board.room := {
    points := setOf board.points
    startPieces := pieces
    startHand := ← count "hand"
    startTurn := (← once file "turn" (oneOf sideWords)).getD .X
    steps := fun side p => (ways side).1[p]
    supports := fun p => supports[p]
    movePatterns := fun side p => (ways side).2[p]
    capturePatterns := ← eachSide file fun own => do
      return sorted ((← readPatterns board own "capture" (← readOnLine own)).flatMap Laid.captures)
    lines := ← readLines board file
    onLine := ← eachSide file readOnLine
    blocked := ← eachSide file fun own => do
      orRefuse (← once own "blocked" (oneOf blockedWords)) "`blocked` is missing: each side needs one"
    placingIsOptional := (← once file "placing" (oneOf [("first", false), ("optional", true)])).getD false
    firstSlide := ← once file "first-slide" (oneOf sideWords)
    only := ← readOnly board file
    loseBelow := ← count "lose-below"
    flyAt := ← count "fly-at" }
  for side in [Side.X, .O] do
    demand (r.loseBelow side ≤ (pieces side).size + r.startHand side ∧
      (r.onLine side = .captures ∨ (pieces side).toList.all (¬r.InLine side (pieces side) ·)))
      "the start is already decided"
  if board.places.size > 64 ∨ (r.lines .X ++ r.lines .O).any (·.beside.toList ≠ []) then
    if let some directive := r.notPlacingBy r.start then
      throw s!"only a placing game may have over 64 points or `line exactly`, and `{directive}` makes this one none"
  return ⟨board, r⟩

end Sanzi.Text
