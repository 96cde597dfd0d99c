import Sanzi.Check.StrategyProofs
/-! The check of a whole strategy, on at most 64 points. -/

namespace Sanzi
variable {E : Type} [Evidence E]

/-- Tests a strategy in `parts + 1` tasks. Each makes its own tables: shared ones are slow to count references to. -/
@[specialize] def checkStrategy (r : Rules 64) (symmetries : List (Renaming 64)) (root : Position 64)
    (goal : Goal) (rank : Nat) (evidence : E) (parts : Nat) : Bool :=
  let slots := Evidence.slots evidence
  let share := slots / (parts + 1) + 1
  (Test.of r symmetries goal).rootMeets evidence root rank &&
    ((List.range (parts + 1)).map fun part => Task.spawn fun _ =>
      (Test.of r symmetries goal).allPass evidence (min share (slots - part * share)) (part * share)).all (·.get)

theorem Test.passes_of_allPass {t : Test} {evidence : E} {count first slot : Nat} (h : t.allPass evidence count first)
    (low : first ≤ slot) (high : slot < first + count) : (Evidence.member evidence slot).all (t.passes evidence) := by
  induction count generalizing first with
  | zero => omega
  | succ count ih =>
    have h := Bool.and_eq_true_iff.1 h
    by_cases same : first = slot
    · exact same ▸ h.1
    · exact ih h.2 (by omega) (by omega)

theorem checkStrategy_sound {r symmetries root goal rank parts} {evidence : E} (valid : ∀ σ ∈ symmetries, r.Symmetry σ)
    (h : checkStrategy r symmetries root goal rank evidence parts) (depth : Nat) : goal.Met r depth rank root := by
  simp only [checkStrategy, Bool.and_eq_true, List.all_map, List.all_eq_true, List.mem_range] at h
  refine Test.met_of_rootMeets valid ?_ h.1
  induction depth with
  | zero => exact fun _ _ _ _ => Goal.met_zero
  | succ depth ih =>
    intro slot less member stored
    have room := Nat.lt_mul_div_succ (Evidence.slots evidence) (Nat.succ_pos parts)
    have parts := h.2
    generalize share_eq : Evidence.slots evidence / _ + 1 = share at room parts
    have low := Nat.div_mul_le_self slot share
    have high := Nat.lt_div_mul_add (a := slot) (b := share) (share_eq ▸ Nat.succ_pos _)
    have part := parts (slot / share) (Nat.div_lt_of_lt_mul (Nat.mul_comm .. ▸ Nat.lt_trans less room))
    have passes := Test.passes_of_allPass part low (by omega)
    exact Test.met_of_passes valid ih (by simpa [stored] using passes)

end Sanzi
