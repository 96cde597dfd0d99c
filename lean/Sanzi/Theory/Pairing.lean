import Sanzi.Theory.Zones
/-! A pairing holds: the prover answers a piece on one point of a pair with a piece on the other. -/

namespace Sanzi.Arena
variable {N : Nat} {g : Arena N} {b : Owners N} {partner : Point N → Point N} {toMove : Bool}

/-- Each threat has a piece of the prover, or a pair of empty points. A point with no pair is its own partner. -/
def Paired (g : Arena N) (partner : Point N → Point N) (b : Owners N) : Prop :=
  ∀ threat ∈ g.threats, ∃ q ∈ threat,
    b q = .prover ∨ partner q ≠ q ∧ partner q ∈ threat ∧ b q = .nobody ∧ b (partner q) = .nobody

/-- The second half is for the moment when the opponent has just played `p`. -/
private theorem safe_of_paired (draws : g.mustWin = false) (twice : ∀ q, partner (partner q) = q) (k : Nat) :
    ∀ b, g.Paired partner b →
      (∀ toMove, g.Safe k b toMove) ∧ ∀ p, b p = .nobody → g.Safe k (b.put p .opponent) true := by
  have unbeaten {b} (paired : g.Paired partner b) : g.Unbeaten b := fun threat listed => by
    have := paired threat listed
    grind
  have still {b p} (paired : g.Paired partner b) (free : b p = .nobody) : g.Unbeaten (b.put p .opponent) := by
    intro threat listed
    obtain ⟨q, has, h⟩ := paired threat listed
    by_cases same : q = p
    · exact ⟨partner q, by grind [Owners.put]⟩
    · exact ⟨q, by grind [Owners.put]⟩
  induction k with
  | zero =>
    exact fun b paired => ⟨fun _ => ⟨unbeaten paired, .inr draws⟩, fun _ free => ⟨still paired free, .inr draws⟩⟩
  | succ k ih =>
    have any {b} (paired : g.Paired partner b) (toMove) : g.Safe (k + 1) b toMove := by
      refine ⟨unbeaten paired, .inr ?_⟩
      by_cases full : ∀ p, b p ≠ .nobody
      · exact .inl ⟨draws, full⟩
      obtain ⟨p, free⟩ : ∃ p, b p = .nobody := by simpa using full
      cases toMove
      · exact .inr ⟨⟨p, free⟩, (ih b paired).2⟩
      refine .inr ⟨p, free, (ih _ fun threat listed => ?_).1 _⟩
      obtain ⟨q, has, h⟩ := paired threat listed
      by_cases hit : p ∈ threat
      · exact ⟨p, hit, by simp [Owners.put]⟩
      · exact ⟨q, has, by grind [Owners.put]⟩
    refine fun b paired => ⟨any paired, fun p free => ?_⟩
    by_cases split : partner p ≠ p ∧ b (partner p) = .nobody
    · refine ⟨still paired free, .inr (.inr ⟨partner p, by simp [Owners.put, split],
        (ih _ fun threat listed => ?_).1 _⟩)⟩
      obtain ⟨q, has, h⟩ := paired threat listed
      have := twice q
      by_cases hit : partner p ∈ threat
      · exact ⟨_, hit, by simp [Owners.put]⟩
      · exact ⟨q, has, by clear twice; grind [Owners.put]⟩
    · refine any (fun threat listed => ?_) _
      obtain ⟨q, has, h⟩ := paired threat listed
      have := twice q
      exact ⟨q, has, by clear twice; grind [Owners.put]⟩

theorem Meets.paired (draws : g.mustWin = false) (twice : ∀ q, partner (partner q) = q) (paired : g.Paired partner b) :
    g.Meets b toMove 0 := fun k _ => (safe_of_paired draws twice k b paired).1 _

end Sanzi.Arena
