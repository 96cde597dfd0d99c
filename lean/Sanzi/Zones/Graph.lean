import Sanzi.Theory.Arena
/-! A zone proof as anyone may offer it, and the ways in which it may fail. -/

namespace Sanzi.Zones

structure Link where
  step : Nat
  /-- The step's lemma is not needed again. -/
  isLast : Bool
  deriving DecidableEq

/-- Replies that one step answers. -/
structure Case (N : Nat) where
  replies : List (Point N)
  next : Link

inductive Step (N : Nat)
  /-- The points of a line, and those beside it. -/
  | won (line : List (Point N) × List (Point N))
  | paired (pairs : List (Point N × Point N))
  | move (target : Point N) (next : Link)
  | cases (cases : List (Case N)) (pass : Link)
  /-- The step `next` proves the image under the symmetry of this number. -/
  | image (symmetry : Nat) (next : Link)

/-- The theorem holds whatever the function does. -/
structure Graph (N : Nat) where
  (root size : Nat)
  step : Nat → Option (Step N)

inductive Fault (N : Nat)
  | unreadable | outOfTurn | pairedWin
  | notEarlier (step : Nat)
  | freed (step : Nat)
  | noLine (points : List (Point N))
  | overlap (point : Point N)
  | twice (reply : Point N)
  | uncovered (reply : Point N)
  /-- A lemma does not allow this on the point. -/
  | forbidden (point : Point N) (owner : Owner)
  | short (threat : List (Point N)) (margin : Nat)

@[inline] def ensure {ε : Type} (P : Prop) [Decidable P] (otherwise : ε) : Except ε (PLift P) :=
  if h : P then pure ⟨h⟩ else throw otherwise

end Sanzi.Zones
