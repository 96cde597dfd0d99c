import Sanzi.Check.Images
import Sanzi.Theory.Goal
/-! The test of a strategy: play from the root leads to a member, and from a member every move leads back to one. -/

namespace Sanzi
open Bits

/-- A position with the prover's opponent to move, said to meet the goal with this rank. -/
structure Member where
  state : State
  rank : Nat

/-- A strategy as anyone may offer it. The theorem holds whatever these functions do. -/
class Evidence (E : Type) where
  slots : E → Nat
  member : E → Nat → Option Member
  /-- 0, or a hint: `2 ^ 16 * (slot + 1)`, plus the number of a symmetry that leads to that slot's member. -/
  find : E → State → UInt64

structure Test where
  game : Game
  images : Array Images
  goal : Goal

def Test.of (r : Rules 64) (symmetries : List (Renaming 64)) (goal : Goal) : Test :=
  ⟨.of r, (symmetries.map .of).toArray, goal⟩

namespace Test
variable {E : Type} [Evidence E] (t : Test) (evidence : E)

/-- Compares whole positions, never hashes of them. -/
@[inline] def isMember (s : State) (rank : Nat) : Bool :=
  let hint := Evidence.find evidence s
  let slot := ((hint >>> 16) - 1).toNat
  let number := hint.toUInt16.toNat
  hint != 0 && slot < Evidence.slots evidence && (Evidence.member evidence slot).any fun member =>
    t.goal.follows rank member.rank && member.state = if h : number < t.images.size then t.images[number].state s else s

/-- Whether a position meets the goal with no move played. Stops a loss, or a draw, passed off as something better. -/
@[specialize] def stands (s : State) (rank : Nat) : Bool :=
  t.goal.kind = .lasts && (rank = 0 || rank = 1 && !t.game.isOver s) ||
    s.turn ≠ t.goal.prover && t.isMember evidence s rank ||
    t.goal.accepts (t.game.result s) && t.game.isOver s

/-- Whether a position that this side has won meets the goal. -/
@[inline] def decided (winner : Side) (rank : Nat) : Bool := winner = t.goal.prover || t.goal.kind = .lasts && rank = 0

@[inline] def noted (source : Option (Point 64)) (target : Point 64) : Memo :=
  UInt64.ofNat (source.getD 0).val <<< 8 ||| UInt64.ofNat target.val <<< 16

@[inline] def recall (notes : Memo) (place : UInt64) : UInt64 := (1 : UInt64) <<< (notes >>> place)

/-- Stops at a play from `starts` to `ends` after which the goal is met, and notes it. -/
@[specialize] def attempt (next : State → Nat → Bool) (s : State) (later : Nat) (starts ends : UInt64)
    (mustEnd : Bool) : Memo :=
  t.game.scanPlays s starts ends (fun source target captures memo =>
    let good := match t.game.winner s source target captures with
      | some side => t.decided side later
      | none => !mustEnd && next (t.game.play s source target captures) later
    if good then (noted source target).stop else memo) 0

/-- Stops if the prover has a move that meets the goal. Most replies to one position have the same answer, so the
notes hold the last two; and a line is quicker to see than a member is to look up. -/
@[specialize] def answer (next : State → Nat → Bool) (s : State) (later : Nat) (notes : Memo) : Memo :=
  if (t.attempt next s later (recall notes 8) (recall notes 16) false).stops then notes.stop else
  let found := t.attempt next s later (recall notes 24) (recall notes 32) false
  let found := if found.stops || t.goal.kind ≠ .wins then found else t.attempt next s later (~~~0) (~~~0) true
  let found := if found.stops then found else t.attempt next s later (~~~0) (~~~0) false
  if found.stops then Memo.stop (found ||| (notes >>> 8) <<< 24)
  else if t.game.mustPass s && next (t.game.pass s) later then notes.stop else notes.go

/-- A win that goes round in a circle runs out of plies. -/
@[inline] def hasTime (rank : Nat) : Bool := t.goal.kind ≠ .wins || rank > 0

/-- Stops if a position meets the goal, as it stands or after an answer that `next` accepts. -/
@[inline] def meetsBy (next : State → Nat → Bool) (s : State) (rank : Nat) (notes : Memo) : Memo :=
  let notes := if s.turn = t.goal.prover && t.hasTime rank then t.answer next s (rank - 1) notes else notes.go
  if notes.stops || t.stands evidence s rank then notes.stop else notes.go

/-- Under `first-slide` the prover may move twice running, but never more. -/
@[specialize] def meetsAgain (s : State) (rank : Nat) : Bool := (t.meetsBy evidence (t.stands evidence) s rank 0).stops

@[specialize] def meets (s : State) (rank : Nat) (notes : Memo) : Memo :=
  t.meetsBy evidence (t.meetsAgain evidence) s rank notes

/-- Every move of the opponent is tried, so no defence can be left out. -/
@[specialize] def passes (member : Member) : Bool :=
  let s := member.state
  let later := member.rank - 1
  let failure := t.game.scanPlays s (~~~0) (~~~0) (fun source target captures notes =>
    match t.game.winner s source target captures with
    | some side => if t.decided side later then notes else notes.stop
    | none =>
      let notes := t.meets evidence (t.game.play s source target captures) later notes
      if notes.stops then notes.go else notes.stop) 0
  s.turn ≠ t.goal.prover && t.hasTime member.rank && !t.game.isOver s && !failure.stops &&
    (!t.game.mustPass s || (t.meets evidence (t.game.pass s) later 0).stops)

/-- Tests so many slots from `first` on. -/
@[specialize] def allPass : (count first : Nat) → Bool
  | 0, _ => true
  | count + 1, first => (Evidence.member evidence first).all (t.passes evidence) && allPass count (first + 1)

@[inline] def rootMeets (root : Position 64) (rank : Nat) : Bool :=
  match root.winner with
  | some side => t.decided side rank
  | none => (t.meets evidence (.of root) rank 0).stops

end Test
end Sanzi
