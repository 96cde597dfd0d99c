import Sanzi.Theory.Sets
/-! The specification is not vacuous: its three results exclude each other, and every position has one. -/

namespace Sanzi
variable {N : Nat}

namespace Rules
variable {r : Rules N} {p : Position N} {side : Side} {n k : Nat}

theorem winsWithin_of_over (over : r.moves p = []) : r.WinsWithin side n p ↔ r.result p = some side := by
  cases n <;> simp [WinsWithin, over]

theorem WinsWithin.mono (wins : r.WinsWithin side n p) (more : n ≤ k) : r.WinsWithin side k p := by
  induction k generalizing n p with
  | zero => exact Nat.le_zero.1 more ▸ wins
  | succ k ih =>
    cases n with
    | zero => exact (winsWithin_of_over wins.1).2 wins.2
    | succ n =>
      have step := fun m => ih (n := n) (p := r.play p m)
      simp only [WinsWithin] at wins ⊢
      grind

theorem WinsWithin.not_other (wins : r.WinsWithin side n p) : ¬r.WinsWithin side.other n p := by
  have := side.other_ne
  induction n generalizing p with
  | zero => simp only [WinsWithin] at wins ⊢; grind
  | succ n ih =>
    have := Side.eq_other (s := p.turn) (t := side)
    have step := fun m => ih (p := r.play p m)
    simp only [WinsWithin] at wins ⊢
    grind

theorem Wins.holds (wins : r.Wins side p) : r.Holds side p := fun ⟨k, loses⟩ =>
  have ⟨n, wins⟩ := wins
  (wins.mono (Nat.le_max_left n k)).not_other (loses.mono (Nat.le_max_right n k))

/-- Exactly one of the three results is true. -/
theorem one_result (r : Rules N) (p : Position N) :
    r.Wins .X p ∧ ¬r.Wins .O p ∧ ¬r.Drawn p ∨ ¬r.Wins .X p ∧ r.Wins .O p ∧ ¬r.Drawn p ∨
      ¬r.Wins .X p ∧ ¬r.Wins .O p ∧ r.Drawn p := by
  have := Wins.holds (r := r) (p := p) (side := .X)
  simp only [Drawn, Holds, Side.other] at *
  grind

/-- A forced win, said with no count of plies. -/
inductive Forces (r : Rules N) (side : Side) : Position N → Prop
  | won {p : Position N} : r.moves p = [] → r.result p = some side → Forces r side p
  | choose {p : Position N} {m : Move N} : p.turn = side → m ∈ r.moves p → Forces r side (r.play p m) → Forces r side p
  | answer {p : Position N} :
      p.turn ≠ side → r.moves p ≠ [] → (∀ m ∈ r.moves p, Forces r side (r.play p m)) → Forces r side p

private theorem common_bound (list : List (Move N)) (each : ∀ m ∈ list, r.Wins side (r.play p m)) :
    ∃ n, ∀ m ∈ list, r.WinsWithin side n (r.play p m) := by
  induction list with
  | nil => exact ⟨0, by simp⟩
  | cons head tail ih =>
    obtain ⟨⟨n, first⟩, rest⟩ := List.forall_mem_cons.1 each
    obtain ⟨k, rest⟩ := ih rest
    exact ⟨n + k, List.forall_mem_cons.2 ⟨first.mono (by omega), fun m h => (rest m h).mono (by omega)⟩⟩

/-- The bound in `Wins` leaves out no forced win, so `Drawn` is no weaker than it seems. -/
theorem wins_iff_forces : r.Wins side p ↔ r.Forces side p := by
  constructor
  · rintro ⟨n, wins⟩
    induction n generalizing p with
    | zero => exact .won wins.1 wins.2
    | succ n ih =>
      simp only [WinsWithin] at wins
      split at wins
      · exact .won ‹_› wins
      split at wins
      · obtain ⟨m, legal, wins⟩ := wins
        exact .choose ‹_› legal (ih wins)
      · exact .answer ‹_› ‹_› fun m legal => ih (wins m legal)
  · intro forces
    induction forces with
    | won over result => exact ⟨0, over, result⟩
    | choose turn legal _ ih =>
      obtain ⟨n, wins⟩ := ih
      exact ⟨n + 1, by simp only [WinsWithin]; grind⟩
    | answer turn going _ ih =>
      obtain ⟨n, wins⟩ := common_bound _ ih
      exact ⟨n + 1, by simpa [WinsWithin, turn, going] using wins⟩

end Rules

def Claim.winner : Claim → Option Side
  | .wins side _ _ => some side
  | .draw => none

/-- The three claims exclude each other. -/
theorem Claim.same_winner {r : Rules N} {p : Position N} {a b : Claim} (ha : a.TrueAt r p) (hb : b.TrueAt r p) :
    a.winner = b.winner := by
  have meaning (c : Claim) (h : c.TrueAt r p) (side : Side) : c.winner = some side ↔ r.Wins side p := by
    cases c with
    | draw => cases side <;> simp [winner] <;> first | exact h.1 | exact h.2
    | wins who n _ =>
      have wins : r.Wins who p := ⟨n, h.1⟩
      have holds := wins.holds
      cases side <;> cases who <;> simp_all [winner, Rules.Holds, Side.other]
  exact Option.ext fun side => (meaning a ha side).trans (meaning b hb side).symm

/-- An exact win has one length. -/
theorem Claim.same_length {r : Rules N} {p : Position N} {side : Side} {n k : Nat}
    (ha : (wins side n true).TrueAt r p) (hb : (wins side k true).TrueAt r p) : n = k :=
  Nat.le_antisymm (Nat.not_lt.1 fun h => ha.2 rfl k h hb.1) (Nat.not_lt.1 fun h => hb.2 rfl n h ha.1)

end Sanzi
