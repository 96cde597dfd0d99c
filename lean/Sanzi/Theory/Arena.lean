import Sanzi.Theory.Renaming
/-! A placing game as the prover sees it. `Safety` shows that what is safe here is won or held by the specification. -/

namespace Sanzi
variable {N : Nat}

inductive Owner | nobody | prover | opponent
  deriving DecidableEq

/-- Who holds each point. -/
abbrev Owners (N : Nat) := Point N → Owner

def Owners.put (b : Owners N) (p : Point N) (owner : Owner) : Owners N := fun q => if q = p then owner else b q

structure Arena (N : Nat) where
  /-- If not, a draw will do. -/
  mustWin : Bool
  /-- The prover's lines: the points of each, and those beside it. -/
  lines : List (List (Point N) × List (Point N))
  /-- The opponent's lines, as plain sets. -/
  threats : List (List (Point N))

namespace Arena
variable (g : Arena N)

def HasLine (b : Owners N) : Prop := ∃ line ∈ g.lines, (∀ q ∈ line.1, b q = .prover) ∧ ∀ q ∈ line.2, b q ≠ .prover

def Unbeaten (b : Owners N) : Prop := ∀ threat ∈ g.threats, ∃ q ∈ threat, b q ≠ .opponent

/-- The prover, who is to move or not, wins within so many plies; or, if a draw will do, lasts for so many. -/
def Safe : Nat → Owners N → Bool → Prop
  | 0, b, _ => g.Unbeaten b ∧ (g.HasLine b ∨ g.mustWin = false)
  | k + 1, b, toMove => g.Unbeaten b ∧ (g.HasLine b ∨ g.mustWin = false ∧ (∀ p, b p ≠ .nobody) ∨
      if toMove then ∃ p, b p = .nobody ∧ Safe k (b.put p .prover) false
      else (∃ p, b p = .nobody) ∧ ∀ p, b p = .nobody → Safe k (b.put p .opponent) true)

/-- Seen through the renaming, the prover gains no line and the opponent loses none. -/
structure KeptBy (σ : Renaming N) : Prop where
  lines : ∀ b : Owners N, g.HasLine (b ∘ σ.back) → g.HasLine b
  threats : ∀ b : Owners N, g.Unbeaten (b ∘ σ.back) → g.Unbeaten b

variable {g} {k : Nat} {b : Owners N} {toMove : Bool}

theorem Safe.unbeaten (safe : g.Safe k b toMove) : g.Unbeaten b := by cases k <;> exact safe.1

theorem safe_of_line (unbeaten : g.Unbeaten b) (line : g.HasLine b) : g.Safe k b toMove := by
  cases k <;> exact ⟨unbeaten, .inl line⟩

theorem Safe.of_full (safe : g.Safe k b toMove) (full : ∀ p, b p ≠ .nobody) : g.HasLine b ∨ g.mustWin = false := by
  cases k <;> simp only [Safe] at safe <;> grind

theorem Safe.of_image {σ : Renaming N} (kept : g.KeptBy σ) (safe : g.Safe k (b ∘ σ.back) toMove) :
    g.Safe k b toMove := by
  induction k generalizing b toMove with
  | zero => exact ⟨kept.threats _ safe.1, safe.2.imp_left (kept.lines _)⟩
  | succ k ih =>
    have put (p owner) : Owners.put (b ∘ σ.back) (σ.forth p) owner = b.put p owner ∘ σ.back :=
      funext ((Renaming.forall_forth σ).2 (by simp [Owners.put]))
    refine ⟨kept.threats _ safe.1, safe.2.imp (kept.lines _) (.imp (.imp_right fun full p => ?_) fun later => ?_)⟩
    · simpa using full (σ.forth p)
    cases toMove
    · obtain ⟨⟨p, free⟩, each⟩ := later
      exact ⟨⟨_, free⟩, fun p free => ih (put .. ▸ each (σ.forth p) (by simpa using free))⟩
    · obtain ⟨p, free, safe⟩ := later
      exact ⟨σ.back p, free, ih (by rwa [← put, σ.forth_back])⟩

end Arena
end Sanzi
