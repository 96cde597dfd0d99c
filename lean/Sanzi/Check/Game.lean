import Sanzi.Check.Scan
/-! The rules once more, on machine words and filed by point. `GameProofs` shows that they are the specification's. -/

namespace Sanzi
open Bits

/-- A position that no move has decided. -/
structure State where
  (mine theirs : UInt64)
  (myHand theirHand ply : Nat)
  turn : Side
  deriving DecidableEq

structure Shape where
  target : Point 64
  (own enemy occupied empty captures : UInt64)

def Shape.of (c : Pattern 64) : Shape :=
  ⟨c.target, ofSet c.own, ofSet c.enemy, ofSet c.occupied, ofSet c.empty, ofSet c.captures⟩

@[inline] def Shape.fits (c : Shape) (mine theirs : UInt64) : Bool :=
  within c.own mine && within c.enemy theirs && within c.occupied (mine ||| theirs) &&
    within c.empty (~~~(mine ||| theirs))

structure Row where
  (points beside : UInt64)
  deriving DecidableEq

def Row.of (line : Line 64) : Row := ⟨ofSet line.points, ofSet line.beside⟩

@[inline] def Row.isFull (row : Row) (pieces : UInt64) : Bool :=
  within row.points pieces && within row.beside (~~~pieces)

/-- What concerns one side at one point. -/
structure Filed where
  (steps supports : UInt64)
  (moves captures : List Shape)
  lines : List Row

def Filed.of (r : Rules 64) (side : Side) (p : Point 64) : Filed where
  steps := ofSet (r.steps side p)
  supports := ofSet (r.supports p)
  moves := (r.movePatterns side p).map .of
  captures := ((r.capturePatterns side).filter (·.target = p)).map .of
  lines := ((r.lines side).filter (p ∈ ·.points)).map .of

structure Player where
  filed : Vector Filed 64
  lines : List Row
  onLine : OnLine
  blocked : Blocked
  (loseBelow flyAt : Nat)

def Player.of (r : Rules 64) (side : Side) : Player :=
  ⟨⟨((List.finRange 64).map (Filed.of r side)).toArray, by simp⟩, (r.lines side).map .of, r.onLine side,
    r.blocked side,
    r.loseBelow side, r.flyAt side⟩

structure Game where
  rules : Rules 64
  (x o : Player)
  points : UInt64
  lastPly : Nat

def Game.of (r : Rules 64) : Game := ⟨r, .of r .X, .of r .O, ofSet r.points, r.only.length⟩

@[inline] def moved (mine : UInt64) (source : Option (Point 64)) (target : Point 64) : UInt64 :=
  match source with
  | none => mine ||| bit target
  | some source => (mine &&& ~~~bit source) ||| bit target

def anyFull (pieces : UInt64) : List Row → Bool
  | [] => false
  | line :: rest => line.isFull pieces || anyFull pieces rest

def addFullLines (pieces all : UInt64) : List Row → UInt64
  | [] => all
  | line :: rest => addFullLines pieces (if line.isFull pieces then all ||| line.points else all) rest

def addFlanked (mine theirs all : UInt64) : List Shape → UInt64
  | [] => all
  | c :: rest => addFlanked mine theirs (if c.fits mine theirs then all ||| c.captures else all) rest

/-- Is given a play's source, target and captures. -/
abbrev Visitor := Option (Point 64) → Point 64 → UInt64 → Memo → Memo

namespace Game
variable (g : Game) (s : State)

@[inline] def player : Side → Player
  | .X => g.x
  | .O => g.o

@[inline] def filed (side : Side) (p : Point 64) : Filed := (g.player side).filed[p]

def prey (side : Side) (pieces : UInt64) : UInt64 :=
  let loose := pieces &&& ~~~addFullLines pieces 0 (g.player side).lines
  if loose = 0 then pieces else loose

@[inline] def allows (source : Option (Point 64)) (target : Point 64) : Bool :=
  g.lastPly ≤ s.ply || g.rules.allows s.ply source target

/-- Visits the ways to complete a plain play. -/
@[specialize] def complete (visit : Visitor) (source : Option (Point 64)) (target : Point 64) (takes : UInt64)
    (memo : Memo) : Memo :=
  if g.allows s source target then
    let mine := moved s.mine source target
    let taken := addFlanked mine (s.theirs &&& ~~~takes) takes (g.filed s.turn target).captures
    let left := s.theirs &&& ~~~taken
    if (g.player s.turn).onLine = .captures && anyFull mine (g.filed s.turn target).lines && left != 0 then
      scanBits (g.prey s.turn.other left) (fun q => visit source target (taken ||| bit q)) memo
    else visit source target taken memo
  else memo

/-- Visits the legal plays that go from `starts`, or from the hand, to `ends`. -/
@[inline] def scanPlays (starts ends : UInt64) (visit : Visitor) : Memo → Memo :=
  let all := s.mine ||| s.theirs
  let free := (g.points &&& ~~~all) &&& ends
  let flies := s.myHand = 0 && fewer ((g.player s.turn).flyAt + 1) s.mine
  let place target memo :=
    if within (g.filed s.turn target).supports all then g.complete s visit none target 0 memo else memo
  let leave source := andThen
    (scanBits (if flies then free else free &&& (g.filed s.turn source).steps) (g.complete s visit (some source) · 0))
    (scanList (fun c memo => if c.fits s.mine s.theirs && has ends c.target
      then g.complete s visit (some source) c.target c.captures memo else memo) (g.filed s.turn source).moves)
  andThen (fun memo => if s.myHand > 0 then scanBits free place memo else memo)
    (fun memo => if s.myHand = 0 || g.rules.placingIsOptional then scanBits (s.mine &&& starts) leave memo else memo)

def isBlocked : Bool := !(g.scanPlays s (~~~0) (~~~0) (fun _ _ _ memo => memo.stop) 0).stops
@[inline] def mustPass : Bool := (g.player s.turn).blocked = .passes && g.isBlocked s
@[inline] def isOver : Bool := (g.player s.turn).blocked ≠ .passes && g.isBlocked s

/-- The winner, if the side to move is blocked. -/
@[inline] def result : Option Side :=
  match (g.player s.turn).blocked with
  | .wins => some s.turn
  | .loses => some s.turn.other
  | _ => none

@[inline] def nextPly : Nat := if s.ply < g.lastPly then s.ply + 1 else g.lastPly

def pass : State := ⟨s.theirs, s.mine, s.theirHand, s.myHand, g.nextPly s, s.turn.other⟩

@[inline] def play (source : Option (Point 64)) (target : Point 64) (captures : UInt64) : State :=
  let mine := moved s.mine source target
  let theirs := s.theirs &&& ~~~captures
  let left := if source.isNone then s.myHand - 1 else s.myHand
  if source.isNone && left = 0 && s.theirHand = 0 && g.rules.firstSlide = some s.turn then
    ⟨mine, theirs, left, s.theirHand, g.nextPly s, s.turn⟩
  else ⟨theirs, mine, s.theirHand, left, g.nextPly s, s.turn.other⟩

/-- Who has won by this play. -/
@[inline] def winner (source : Option (Point 64)) (target : Point 64) (captures : UInt64) : Option Side :=
  if fewer ((g.player s.turn.other).loseBelow - s.theirHand) (s.theirs &&& ~~~captures) then some s.turn
  else if (g.player s.turn).onLine ≠ .captures &&
    anyFull (moved s.mine source target) (g.filed s.turn target).lines then
    some (if (g.player s.turn).onLine = .wins then s.turn else s.turn.other)
  else none

end Game
end Sanzi
