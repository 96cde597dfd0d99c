import Sanzi.Spec
/-! A zone proof as anyone may offer it, and the ways in which it may fail. -/

namespace Sanzi.Zones

structure Case (N : Nat) where
  /-- `none` is a pass. -/
  reply : Option (Point N)
  isWide : Bool
  next : Nat

inductive Step (N : Nat)
  | won
  | paired (pairs : List (Point N × Point N))
  | move (target : Point N) (next : Nat)
  | cases (cases : List (Case N))
  /-- The image of this position under the symmetry of this number is proved by the step `next`. -/
  | image (symmetry next : Nat)
  | unreadable

/-- The theorem holds whatever these functions do. -/
structure Graph (N : Nat) where
  root : Nat
  step : Nat → Step N
  /-- How many steps lead to a step. Its lemma is kept until the last of them has used it. -/
  uses : Nat → Nat

inductive Fault (N : Nat)
  | unreadable | circle | outOfTurn | noLine | noCase | pairedWin | overlap
  | taken (point : Point N)
  | uncovered (point : Point N)
  | beaten (threat : List (Point N))
  | unpaired (threat : List (Point N))

end Sanzi.Zones
