import Sanzi.Spec
/-! Plain facts about sets of points and about sides. -/

namespace Sanzi.Points
variable {N : Nat} {a b : Points N} {p q : Point N}

@[simp] theorem mem_mk {f : Point N → Bool} : p ∈ Points.mk f ↔ f p = true := Iff.rfl
@[simp] theorem not_mem_empty : p ∉ (∅ : Points N) := Bool.false_ne_true
@[simp] theorem mem_singleton : p ∈ ({q} : Points N) ↔ p = q := decide_eq_true_iff
@[simp] theorem mem_union : p ∈ a ∪ b ↔ p ∈ a ∨ p ∈ b := decide_eq_true_iff
@[simp] theorem mem_sdiff : p ∈ a \ b ↔ p ∈ a ∧ p ∉ b := decide_eq_true_iff
@[simp] theorem mem_toList : p ∈ a.toList ↔ p ∈ a := by simp [toList]
theorem subset_def : a ⊆ b ↔ ∀ p ∈ a, p ∈ b := Iff.rfl

@[ext] theorem ext (h : ∀ p, p ∈ a ↔ p ∈ b) : a = b := by
  cases a; cases b
  exact congrArg _ (funext fun p => Bool.eq_iff_iff.2 (h p))

theorem nodup_toList (a : Points N) : a.toList.Nodup := (List.nodup_finRange N).filter _

theorem size_eq_length {list : List (Point N)} (distinct : list.Nodup) (same : ∀ p, p ∈ a ↔ p ∈ list) :
    a.size = list.length :=
  ((List.perm_ext_iff_of_nodup a.nodup_toList distinct).2 (by simpa using same)).length_eq

@[simp] theorem size_empty : (∅ : Points N).size = 0 := size_eq_length .nil (by simp)

theorem size_le (a : Points N) : a.size ≤ N :=
  Nat.le_trans (List.length_filter_le ..) (by simp)

theorem size_mono (h : ∀ p ∈ a, p ∈ b) : a.size ≤ b.size := by
  simp only [size, toList, ← List.countP_eq_length_filter]
  exact List.countP_mono_left (by simpa using h)

theorem size_erase (h : p ∈ a) : a.size = (a \ {p}).size + 1 :=
  size_eq_length (list := p :: (a \ {p}).toList) (by simp [nodup_toList]) (by simp; grind)

theorem size_le_succ (p : Point N) (h : ∀ q ∈ a, q ≠ p → q ∈ b) : a.size ≤ b.size + 1 := by
  have rest : (a \ {p}).size ≤ b.size := size_mono (by simpa using h)
  by_cases has : p ∈ a
  · exact size_erase has ▸ Nat.succ_le_succ rest
  · exact Nat.le_succ_of_le (size_mono (by grind))

end Points

@[simp] theorem Side.other_other (s : Side) : s.other.other = s := by cases s <;> rfl
@[simp] theorem Side.other_ne (s : Side) : s.other ≠ s := by cases s <;> simp [other]
@[simp] theorem Side.ne_other (s : Side) : s ≠ s.other := by cases s <;> simp [other]
theorem Side.eq_other {s t : Side} : s = t.other ↔ s ≠ t := by cases s <;> cases t <;> simp [other]

instance {P : Side → Prop} [DecidablePred P] : Decidable (∀ side, P side) :=
  decidable_of_iff (P .X ∧ P .O) ⟨fun h side => by cases side <;> simp [h], fun h => ⟨h _, h _⟩⟩

end Sanzi
