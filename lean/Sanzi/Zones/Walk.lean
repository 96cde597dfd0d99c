import Sanzi.Zones.Steps
import Std.Data.HashMap
/-! The walk through a graph of steps. Each returns a `Lemma`, which carries its proof, so the walk needs none. -/

namespace Sanzi.Zones
variable {N : Nat}

structure Kept (t : Tables N) where
  cells : Bytes N
  toMove : Bool
  known : Lemma t cells toMove
  usesLeft : Nat

/-- Where the walk has stopped, and why. -/
structure Failure (N : Nat) where
  cells : Bytes N
  fault : Fault N

/-- The state is the lemmas that will be used again, by step. -/
abbrev Walk (t : Tables N) := EStateM (Failure N) (Std.HashMap Nat (Kept t))

/-- Is given a step, a position, how to count its threats if that is needed, and the prover's last move. -/
abbrev Prover (t : Tables N) :=
  (step : Nat) → (cells : Bytes N) → (toMove : Bool) → (Unit → Counts t cells) → (last : Nat) →
    Walk t (Lemma t cells toMove)

variable {t : Tables N} {cells : Bytes N}

@[inline] def orFail {α : Type} (cells : Bytes N) : Except (Fault N) α → Walk t α
  | .ok value => pure value
  | .error fault => throw ⟨cells, fault⟩

@[inline] def coverOf (next : Prover t) (counts : Counts t cells) (last : Nat) (case : Case N) :
    Walk t (Cover t cells) := do
  let narrow ← match case.reply with
    | none => Cover.ofPass <$> next case.next cells true (fun _ => counts) last
    | some p =>
      if free : cells.get p = 0 then
        Cover.ofReply p free <$> next case.next _ true (fun _ => counts.afterReply p free) last
      else throw ⟨cells, .taken p⟩
  return if case.isWide then narrow.widen else narrow

@[inline] def infer (next : Prover t) (counts : Counts t cells) (last : Nat) :
    (toMove : Bool) → Step N → Walk t (Lemma t cells toMove)
  | toMove, .won => orFail cells (won counts toMove last)
  | toMove, .paired pairs => orFail cells (paired counts toMove pairs)
  | true, .move p step =>
    if free : cells.get p = 0 then Lemma.beforeMove free <$> next step _ false (fun _ => counts.afterMove p) p
    else throw ⟨cells, .taken p⟩
  | false, .cases [] => throw ⟨cells, .noCase⟩
  | false, .cases (first :: rest) => do
    let cover ← rest.foldlM (fun cover case => cover.join <$> coverOf next counts last case)
      (← coverOf next counts last first)
    orFail cells cover.close
  | false, .move .. | true, .cases _ => throw ⟨cells, .outOfTurn⟩
  | toMove, .image number step =>
    match t.mirrors[number]? with
    | some m => Lemma.beforeImage m <$> next step _ toMove (fun _ => .of t _) N
    | none => throw ⟨cells, .unreadable⟩
  | _, .unreadable => throw ⟨cells, .unreadable⟩

/-- Compares whole positions, never hashes of them. -/
def recall (step : Nat) (cells : Bytes N) (toMove : Bool) : Walk t (Option (Lemma t cells toMove)) := do
  let some kept := (← get)[step]? | return none
  modify fun all =>
    if kept.usesLeft ≤ 1 then all.erase step else all.insert step { kept with usesLeft := kept.usesLeft - 1 }
  if same : kept.cells.same cells ∧ kept.toMove = toMove then
    return some (Bytes.eq_of_same same.1 ▸ same.2 ▸ kept.known)
  else return none

/-- A graph that goes round in a circle runs out of `depth`. -/
def prove (t : Tables N) (graph : Graph N) : (depth : Nat) → Prover t
  | 0, _, cells, _, _, _ => throw ⟨cells, .circle⟩
  | depth + 1, step, cells, toMove, counts, last => do
    let uses := graph.uses step
    if uses > 1 then
      if let some known ← recall step cells toMove then return known
    let known ← infer (prove t graph depth) (counts ()) last toMove (graph.step step)
    if uses > 1 then modify (·.insert step ⟨cells, toMove, known, uses - 1⟩)
    return known

end Sanzi.Zones
