import Sanzi.Theory.Placing
/-! The position after the opening. The specification lists every move at every ply, which is slow on a large board. -/

namespace Sanzi.Rules
variable {N : Nat}

def afterPlacing (r : Rules N) (p : Position N) : List (Move N) → Option (Position N)
  | [] => some p
  | .pass :: _ => none
  | .play m :: rest =>
    if p.winner = none ∧ m.target ∈ r.vacant p ∧ m = ⟨none, m.target, ∅⟩ then r.afterPlacing (r.place p m.target) rest
    else none

def root (r : Rules N) (opening : List (Move N)) : Option (Position N) :=
  if r.notPlacingBy r.start = none then r.afterPlacing r.start opening else r.after r.start opening

theorem after_of_root {r : Rules N} {opening root} (h : r.root opening = some root) :
    r.after r.start opening = some root := by
  unfold Rules.root at h
  split at h
  case isFalse => exact h
  obtain ⟨placing, fills⟩ := onlyPlaces_of_tests ‹_›
  generalize r.start = p at h fills
  induction opening generalizing p with
  | nil => exact h
  | cons m rest ih =>
    cases m with
    | pass => cases h
    | play m =>
      obtain ⟨⟨going, free, plain⟩, h⟩ := Option.ite_none_right_eq_some.1 h
      rw [plain, after, if_pos ((placing.mem_moves fills going).2 ⟨_, free, rfl⟩)]
      exact ih _ h (placing.fills_place fills free)

end Sanzi.Rules
