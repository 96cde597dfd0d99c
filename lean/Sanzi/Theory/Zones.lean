import Sanzi.Theory.Arena
/-! The two halves of the zone rule: how a goal follows from those a ply later, and what a ply does to a margin. -/

namespace Sanzi
variable {N : Nat} {g : Arena N} {b : Owners N} {toMove : Bool} {plies plies' : Nat} {p : Point N}

/-- The prover wins within so many plies; or, if a draw will do, never loses. -/
def Arena.Meets (g : Arena N) (b : Owners N) (toMove : Bool) (plies : Nat) : Prop :=
  ∀ k, (g.mustWin → plies ≤ k) → g.Safe k b toMove

namespace Arena.Meets

theorem mono (h : g.Meets b toMove plies) (more : plies ≤ plies') : g.Meets b toMove plies' :=
  fun k time => h k (by grind)

theorem unbeaten (h : g.Meets b toMove plies) : g.Unbeaten b := (h plies (by simp)).unbeaten

theorem move (next : g.Meets (b.put p .prover) false plies) (free : b p = .nobody) : g.Meets b true (plies + 1) := by
  intro k time
  have unbeaten : g.Unbeaten b := fun threat listed => by
    have := next.unbeaten threat listed
    grind [Owners.put]
  cases k with
  | zero => exact ⟨unbeaten, .inr (by simpa using time)⟩
  | succ k => exact ⟨unbeaten, .inr (.inr ⟨p, free, next k (by simpa using time)⟩)⟩

/-- The pass settles a full board, where there is no reply. -/
theorem cases (pass : g.Meets b true plies) (replies : ∀ p, b p = .nobody → g.Meets (b.put p .opponent) true plies) :
    g.Meets b false (plies + 1) := by
  intro k time
  cases k with
  | zero => exact ⟨pass.unbeaten, .inr (by simpa using time)⟩
  | succ k =>
    refine ⟨pass.unbeaten, ?_⟩
    by_cases full : ∀ p, b p ≠ .nobody
    · exact ((pass plies (by simp)).of_full full).imp_right (.inl ⟨·, full⟩)
    exact .inr (.inr ⟨by simpa using full, fun p free => replies p free k (by simpa using time)⟩)

end Arena.Meets

def empties (b : Owners N) (threat : List (Point N)) : Points N := ⟨fun q => q ∈ threat ∧ b q = .nobody⟩

@[simp] theorem mem_empties {threat} : p ∈ empties b threat ↔ p ∈ threat ∧ b p = .nobody := decide_eq_true_iff

/-- The prover has blocked the threat, or enough of its points are empty. No number is enough for a margin of 255. -/
def Keeps (b : Owners N) (threat : List (Point N)) (margin : UInt8) : Prop :=
  (∃ q ∈ threat, b q = .prover) ∨ margin.toNat < 255 ∧ margin.toNat ≤ (empties b threat).size

@[inline] def raised (margin : UInt8) : UInt8 := if margin = 0 ∨ margin = 255 then margin else margin + 1

theorem toNat_raised (margin : UInt8) :
    (raised margin).toNat = if margin.toNat = 0 then 0 else min 255 (margin.toNat + 1) := by
  have := margin.toNat_lt
  simp only [raised, ← UInt8.toNat_inj, apply_ite UInt8.toNat, UInt8.toNat_add, UInt8.toNat_ofNat]
  grind

namespace Keeps
variable {threat image : List (Point N)} {margin margin' : UInt8} {owner : Owner}

instance : Decidable (Keeps b threat margin) := inferInstanceAs (Decidable (_ ∨ _))

theorem mono (h : Keeps b threat margin) (less : margin'.toNat ≤ margin.toNat) : Keeps b threat margin' :=
  h.imp_right (by omega)

theorem unbeaten (h : Keeps b threat 1) : ∃ q ∈ threat, b q ≠ .opponent := by
  obtain blocked | ⟨_, some⟩ := h
  · grind
  obtain ⟨q, has⟩ := List.exists_mem_of_length_pos (l := (empties b threat).toList) some
  exact ⟨q, by simp at has; simp [has]⟩

/-- A piece on an empty point takes no block away. -/
theorem put (h : Keeps b threat margin) (free : b p = .nobody)
    (enough : margin.toNat < 255 → margin.toNat ≤ (empties b threat).size →
      margin'.toNat < 255 ∧ margin'.toNat ≤ (empties (b.put p owner) threat).size) :
    Keeps (b.put p owner) threat margin' :=
  h.imp (.imp (by grind [Owners.put])) fun h => enough h.1 h.2

theorem outside (h : Keeps b threat margin) (free : b p = .nobody) (apart : p ∉ threat) :
    Keeps (b.put p owner) threat margin :=
  h.put free fun small le =>
    ⟨small, Nat.le_trans le (Points.size_mono (by simp only [mem_empties]; grind [Owners.put]))⟩

theorem of_raised (h : Keeps b threat (raised margin)) : Keeps b threat margin :=
  h.mono (by have := margin.toNat_lt; grind [toNat_raised])

/-- A raised margin has a point to spare. -/
theorem reply (h : Keeps b threat (raised margin)) (free : b p = .nobody) : Keeps (b.put p owner) threat margin := by
  have : (empties b threat).size ≤ (empties (b.put p owner) threat).size + 1 :=
    Points.size_le_succ p (by simp only [mem_empties]; grind [Owners.put])
  exact h.put free (by grind [toNat_raised])

theorem renamed {σ : Renaming N} (h : Keeps b threat margin) (same : ∀ q, σ.forth q ∈ image ↔ q ∈ threat) :
    Keeps (b ∘ σ.back) image margin := by
  have : empties (b ∘ σ.back) image = σ.points (empties b threat) :=
    Points.ext ((Renaming.forall_forth σ).2 (by simp [same]))
  exact h.imp (fun ⟨q, h⟩ => ⟨σ.forth q, by simpa [same] using h⟩) (by simp +contextual [this])

end Keeps
end Sanzi
