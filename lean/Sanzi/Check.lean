import Sanzi.Check.Opening
import Sanzi.Check.Whole
import Sanzi.Zones.Root
/-! The check, and the theorem that it is sound. -/

namespace Sanzi
variable {E : Type} [Evidence E] {N : Nat}

/-- What a certificate offers for the goals of its claim: strategies in formats 1 and 2, graphs in format 3. -/
inductive Proof (E : Type) : Nat → Type
  | strategies (symmetries : List (Renaming 64)) (list : List E) (parts : Nat) : Proof E 64
  | zones {N : Nat} (symmetries : List (Renaming N)) (list : List (Zones.Graph N)) : Proof E N

/-- Each goal of the claim has its item. All tests are begun before any is waited for. -/
@[inline] def eachGoal {α : Type} (claim : Claim) (list : List α) (test : Goal → Nat → α → Task Bool) : Bool :=
  claim.goals.length = list.length &&
    ((claim.goals.zip list).map fun ((goal, rank), item) => test goal rank item).all (·.get)

@[specialize] def checkAt (claim : Claim) : {N : Nat} → Proof E N → Rules N → Position N → Bool
  | _, .strategies symmetries list parts, r, root => symmetries.all r.isSymmetry &&
    eachGoal claim list fun goal rank evidence => .pure (checkStrategy r symmetries root goal rank evidence parts)
  | _, .zones symmetries list, r, root =>
    eachGoal claim list fun goal rank graph => .spawn fun _ => (Zones.checkGraph r symmetries root goal rank graph).isOk

/-- The opening is legal, and the proof shows the claim of the position that it reaches. -/
@[specialize] def check (s : Statement N) (proof : Proof E N) : Bool :=
  (s.rules.root s.opening).any (checkAt s.claim proof s.rules)

theorem true_of_eachGoal {α : Type} {claim : Claim} {list : List α} {test} {r : Rules N} {root : Position N}
    (h : eachGoal claim list test)
    (sound : ∀ goal rank item, (test goal rank item).get → ∀ depth, goal.Met r depth rank root) :
    claim.TrueAt r root := by
  simp only [eachGoal, Bool.and_eq_true, List.all_map, List.all_eq_true, decide_eq_true_eq] at h
  refine Claim.true_of_goals fun task listed => ?_
  rw [← List.map_fst_zip (Nat.le_of_eq h.1)] at listed
  obtain ⟨pair, paired, rfl⟩ := List.mem_map.1 listed
  exact sound _ _ _ (h.2 pair paired)

/-- **Soundness.** Whatever the proof is, a statement that the check accepts is true. -/
theorem check_sound {s : Statement N} {proof : Proof E N} (h : check s proof = true) : s.IsTrue := by
  obtain ⟨root, reached, h⟩ := (Option.any_eq_true _ _).1 h
  refine ⟨root, Rules.after_of_root reached, ?_⟩
  cases proof with
  | strategies symmetries list parts =>
    obtain ⟨valid, each⟩ := Bool.and_eq_true_iff.1 h
    exact true_of_eachGoal each fun _ _ _ =>
      checkStrategy_sound fun σ listed => Rules.symmetry_of_isSymmetry (List.all_eq_true.1 valid σ listed)
  | zones symmetries list =>
    rw [checkAt] at h
    refine true_of_eachGoal h fun goal rank graph accepted => ?_
    match result : Zones.checkGraph s.rules symmetries root goal rank graph with
    | .ok met => exact met.down
    | .error _ => simp [Task.spawn, result, Except.isOk, Except.toBool] at accepted

end Sanzi
