import Sanzi.Theory.Arena
/-! The zone rule: what a lemma says, and the steps by which one follows from others. -/

namespace Sanzi
variable {N : Nat}

/-- For each point, the least `i` such that it lies in the zone `Zᵢ`. From 255 on, it lies in none. -/
abbrev Slacks (N : Nat) := Point N → Nat

/-- The opponent's pieces in the zone `Zᵢ` that `actual` has and `b` has not. -/
def extra (b actual : Owners N) (slack : Slacks N) (i : Nat) : Points N :=
  ⟨fun q => actual q = .opponent ∧ b q = .nobody ∧ slack q ≤ i⟩

@[simp] theorem mem_extra {b actual : Owners N} {slack i q} :
    q ∈ extra b actual slack i ↔ actual q = .opponent ∧ b q = .nobody ∧ slack q ≤ i := decide_eq_true_iff

/-- The prover has the same pieces. The opponent may lack some, and has at most `i` more in each zone `Zᵢ`. -/
structure Near (b actual : Owners N) (slack : Slacks N) : Prop where
  same : ∀ q, actual q = .prover ↔ b q = .prover
  few : ∀ i < 255, (extra b actual slack i).size ≤ i

/-- A lemma: the prover meets the goal in every position that is near to this one. -/
def Arena.Proves (g : Arena N) (b : Owners N) (toMove : Bool) (slack : Slacks N) (plies : Nat) : Prop :=
  ∀ actual, Near b actual slack → ∀ k, (g.mustWin → plies ≤ k) → g.Safe k actual toMove

variable {g : Arena N} {b b' actual actual' : Owners N} {toMove : Bool} {slack slack' : Slacks N} {plies plies' : Nat}
  {p : Point N}

theorem Near.refl : Near b b slack :=
  ⟨fun _ => .rfl, fun i _ => Nat.le_trans (Points.size_mono (b := ∅) (by simp +contextual)) (by simp)⟩

theorem Near.imp (near : Near b actual slack) (same : ∀ q, actual' q = .prover ↔ b' q = .prover)
    (fewer : ∀ q, actual' q = .opponent → b' q = .nobody → actual q = .opponent ∧ b q = .nobody ∧ slack q ≤ slack' q) :
    Near b' actual' slack' :=
  ⟨same, fun i less => Nat.le_trans (Points.size_mono (by simp only [mem_extra]; grind)) (near.few i less)⟩

theorem Near.free (near : Near b actual slack) (free : b p = .nobody) (tight : slack p = 0) : actual p = .nobody := by
  have := near.same p
  have := near.few 0 (by omega)
  have := Points.size_erase (a := extra b actual slack 0) (p := p)
  cases h : actual p <;> simp_all

namespace Arena.Proves

theorem weaken (h : g.Proves b toMove slack plies) (less : ∀ q, slack' q ≤ slack q) (more : plies ≤ plies') :
    g.Proves b toMove slack' plies' :=
  fun actual near k time => h actual (near.imp near.same (by grind)) k (by grind)

/-- Each threat is blocked, or lacks more points than the zones let the opponent have of it. -/
theorem won (line : g.HasLine b) (threats : ∀ threat ∈ g.threats, (∃ q ∈ threat, b q = .prover) ∨
    ∃ i < 255, i < Points.size ⟨fun q => q ∈ threat ∧ b q ≠ .opponent⟩ ∧ ∀ q ∈ threat, b q = .nobody → slack q ≤ i) :
    g.Proves b toMove slack 0 := by
  refine fun actual near k _ => safe_of_line (fun threat listed => Classical.byContradiction fun full => ?_) ?_
  · have same := near.same
    obtain blocked | ⟨i, less, lacks, zoned⟩ := threats threat listed
    · grind
    refine Nat.not_le.2 lacks (Nat.le_trans (Points.size_mono fun q => ?_) (near.few i less))
    simp only [Points.mem_mk, decide_eq_true_eq, mem_extra]
    cases h : b q <;> grind
  · simpa only [HasLine, ne_eq, near.same] using line

theorem move (h : g.Proves (b.put p .prover) false slack plies) (free : b p = .nobody) (tight : slack p = 0) :
    g.Proves b true slack (plies + 1) := by
  intro actual near k time
  have free := near.free free tight
  have same := near.same
  have next := h (actual.put p .prover) (near.imp (by grind [Owners.put]) (by grind [Owners.put]))
  have unbeaten : g.Unbeaten actual := fun threat listed => by
    have := (next plies (by simp)).unbeaten threat listed
    grind [Owners.put]
  cases k with
  | zero => exact ⟨unbeaten, .inr (by simpa using time)⟩
  | succ k => exact ⟨unbeaten, .inr (.inr ⟨p, free, next k (by simpa using time)⟩)⟩

/-- The case of a reply is also one of a pass. -/
theorem without (h : g.Proves (b.put p .opponent) toMove slack plies) (free : b p = .nobody) :
    g.Proves b toMove slack plies := fun actual near =>
  have same := near.same
  h actual (near.imp (by grind [Owners.put]) (by grind [Owners.put]))

/-- A wide case covers each reply outside its `Z₀`, and pays with one of every slack. -/
theorem wide (h : g.Proves b toMove slack plies) (free : b p = .nobody) (loose : slack p ≠ 0)
    (less : ∀ q, slack' q ≤ slack q - 1) : g.Proves (b.put p .opponent) toMove slack' plies := by
  refine fun actual near => h actual ⟨by have := near.same; grind [Owners.put], fun i small => ?_⟩
  cases i with
  | zero => exact Nat.le_trans (Points.size_mono (by simp only [mem_extra]; grind [Owners.put])) (near.few 0 small)
  | succ i =>
    refine Nat.le_trans (Points.size_le_succ p ?_) (Nat.succ_le_succ (near.few i (by omega)))
    simp only [mem_extra]
    grind [Owners.put]

/-- The pass answers a reply on a point that only the lemma fills, and settles a board that only `actual` fills. -/
theorem cases (pass : g.Proves b true slack plies)
    (replies : ∀ p, b p = .nobody → g.Proves (b.put p .opponent) true slack plies) :
    g.Proves b false slack (plies + 1) := by
  intro actual near k time
  have passed := pass actual near plies (by simp)
  have same := near.same
  cases k with
  | zero => exact ⟨passed.unbeaten, .inr (by simpa using time)⟩
  | succ k =>
    refine ⟨passed.unbeaten, ?_⟩
    by_cases full : ∀ p, actual p ≠ .nobody
    · exact (passed.of_full full).imp_right (.inl ⟨·, full⟩)
    refine .inr (.inr ⟨by simpa using full, fun p free => ?_⟩)
    by_cases known : b p = .nobody
    · exact replies p known _ (near.imp (by grind [Owners.put]) (by grind [Owners.put])) k (by simpa using time)
    · exact pass _ (near.imp (by grind [Owners.put]) (by grind [Owners.put])) k (by simpa using time)

theorem image {σ : Renaming N} (kept : g.KeptBy σ) (h : g.Proves (b ∘ σ.back) toMove slack plies) :
    g.Proves b toMove (slack ∘ σ.forth) plies := by
  refine fun actual near k time => (h _ ⟨fun _ => near.same _, fun i less => ?_⟩ k time).of_image kept
  exact Nat.le_trans (Points.size_mono (by simp)) (Renaming.size_points (σ := σ) ▸ near.few i less)

end Arena.Proves
end Sanzi
