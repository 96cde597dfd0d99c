import Sanzi.Theory.Pairing
import Sanzi.Zones.Lemma
/-! The lemmas that rest on no other: the prover has a line, or a pairing. -/

namespace Sanzi.Zones
variable {N : Nat} {t : Tables N}

/-- The margins of 1 stop a win that the opponent has forestalled. -/
def won (t : Tables N) (line : List (Point N) × List (Point N)) : Except (Fault N) (Lemma t) := do
  let ⟨listed⟩ ← ensure (line ∈ t.arena.lines) (.noLine line.1)
  let allowed := (Bytes.filled N 0).map fun p _ => (if p ∈ line.1 then 2 else 7) &&& (if p ∈ line.2 then 5 else 7)
  return ⟨allowed, .filled _ 1, none, 0, fun _ fits _ _ => by
    have points := fits.points
    simp only [allowed, Bytes.get_map, allows_and] at points
    refine Arena.safe_of_line (fun threat listed => ?_)
      ⟨line, listed, fun q has => by simpa [has] using (points q).1, fun q has => by simpa [has] using (points q).2⟩
    obtain ⟨i, rfl⟩ := (t.mem_threats _).1 listed
    exact Keeps.unbeaten (by simpa using fits.threats i)⟩

/-- The pairs so far are apart, their points must be empty, and a threat that has none of them must be blocked. -/
structure Pairing (t : Tables N) where
  allowed : Bytes N
  margins : Bytes t.count
  isTrue : ∃ partner : Point N → Point N, (∀ q, partner (partner q) = q) ∧ (∀ q, partner q ≠ q → allowed.get q = 1) ∧
    ∀ i : Fin t.count, margins.get i = 255 ∨ ∃ q ∈ t.threats[i], partner q ≠ q ∧ partner q ∈ t.threats[i]

/-- Stops a pairing that asks one piece to answer two. -/
def Pairing.add : Pairing t → Point N × Point N → Except (Fault N) (Pairing t)
  | ⟨allowed, margins, isTrue⟩, (p, q) => do
    let ⟨first⟩ ← ensure (allowed.get p ≠ 1) (.overlap p)
    let ⟨second, apart⟩ ← ensure (allowed.get q ≠ 1 ∧ q ≠ p) (.overlap q)
    let margins' := t.through p margins fun i old => if t.threats[i].any (· = q) then 0 else old
    return ⟨(allowed.set p 1).set q 1, margins', by
      obtain ⟨partner, twice, free, served⟩ := isTrue
      have single : partner p = p ∧ partner q = q := ⟨by grind, by grind⟩
      refine ⟨fun x => if x = p then q else if x = q then p else partner x, fun x => ?_, fun x => ?_, fun i => ?_⟩
      · have := twice x
        clear twice free served
        grind
      · have := free x
        clear twice free served
        simp only [Bytes.get_set]
        grind
      have old := served i
      clear twice free served
      simp only [margins', Tables.get_through, List.any_eq_true, decide_eq_true_eq, exists_eq_right]
      generalize t.threats[i] = threat at old ⊢
      by_cases both : p ∈ threat ∧ q ∈ threat
      · exact .inr ⟨p, by simp [both, apart]⟩
      exact old.imp (by grind) (.imp (by grind))⟩

def paired (t : Tables N) (pairs : List (Point N × Point N)) : Except (Fault N) (Lemma t) := do
  let ⟨draws⟩ ← ensure (t.arena.mustWin = false) .pairedWin
  let ⟨allowed, margins, valid⟩ ← pairs.foldlM (Pairing.add (t := t)) ⟨.filled _ 7, .filled _ 255, id, by simp⟩
  return ⟨allowed, margins, none, 0, fun {b _} _ fits => by
    obtain ⟨partner, twice, free, served⟩ := valid
    have free (q) (h : partner q ≠ q) : b q = .nobody := by simpa [free q h] using fits.points q
    refine .paired draws twice fun threat listed => ?_
    obtain ⟨i, rfl⟩ := (t.mem_threats _).1 listed
    obtain blocked | ⟨q, has, apart, inside⟩ := served i
    · exact ((fits.threats i).resolve_right (by simp [blocked])).imp fun _ => .imp_right .inl
    · exact ⟨q, has, .inr ⟨apart, inside, free _ apart, free _ (by rw [twice]; exact apart.symm)⟩⟩⟩

end Sanzi.Zones
