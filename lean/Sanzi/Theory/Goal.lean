import Sanzi.Theory.Results
/-! What one side, the prover, must show; and how that follows from the positions one ply later. -/

namespace Sanzi
variable {N : Nat}

/-- With a rank `n`: to win within `n` plies; never to lose; not to lose in fewer than `n` plies. -/
inductive Kind | wins | holds | lasts
  deriving DecidableEq

structure Goal where
  prover : Side
  kind : Kind

namespace Goal

/-- Whether a game that ends so meets the goal. -/
@[inline] def accepts (goal : Goal) (result : Option Side) : Bool :=
  match result with
  | some side => side = goal.prover
  | none => goal.kind ≠ .wins

/-- Whether the goal with one rank follows from the goal with another. -/
@[inline] def follows (goal : Goal) (wanted known : Nat) : Bool :=
  match goal.kind with
  | .wins => known ≤ wanted
  | .holds => true
  | .lasts => wanted ≤ known

/-- The goal is met as far as wins of fewer than `depth` plies can tell. Soundness is an induction on `depth`,
which is how positions that vouch for each other in a circle can prove a draw, but not a win. -/
def Met (goal : Goal) (r : Rules N) (depth rank : Nat) (p : Position N) : Prop :=
  match goal.kind with
  | .wins => rank < depth → r.WinsWithin goal.prover rank p
  | .holds => ∀ n < depth, ¬r.WinsWithin goal.prover.other n p
  | .lasts => ∀ n < depth, n < rank → ¬r.WinsWithin goal.prover.other n p

variable {goal : Goal} {r : Rules N} {depth rank : Nat} {p : Position N}

theorem met_zero : goal.Met r 0 rank p := by
  unfold Met; split <;> simp

theorem Met.shallower (met : goal.Met r (depth + 1) rank p) : goal.Met r depth rank p := by
  unfold Met at *; grind

theorem Met.weaken {known : Nat} (met : goal.Met r depth known p) (h : goal.follows rank known) :
    goal.Met r depth rank p := by
  have := @Rules.WinsWithin.mono N r p goal.prover known rank
  unfold Met follows at *; grind

theorem Met.congr {q : Position N} (met : goal.Met r depth rank q)
    (same : ∀ side n, r.WinsWithin side n q ↔ r.WinsWithin side n p) : goal.Met r depth rank p := by
  simpa only [Met, same] using met

theorem met_of_no_plies (kind : goal.kind = .lasts) : goal.Met r depth 0 p := by
  simp [Met, kind]

theorem met_of_last_ply (kind : goal.kind = .lasts) (going : r.moves p ≠ []) : goal.Met r depth 1 p := by
  simp +contextual [Met, kind, Rules.WinsWithin, going]

theorem met_of_over (over : r.moves p = []) (good : goal.accepts (r.result p)) : goal.Met r depth rank p := by
  have := goal.prover.other_ne
  simp only [Met, Rules.winsWithin_of_over over]
  unfold accepts at good; grind

/-- The prover has a move that meets the goal, or the opponent has moves and all do. -/
theorem met_of_moves (going : r.moves p ≠ []) (time : goal.kind = .wins → rank > 0)
    (later : if p.turn = goal.prover then ∃ m ∈ r.moves p, goal.Met r depth (rank - 1) (r.play p m)
      else ∀ m ∈ r.moves p, goal.Met r depth (rank - 1) (r.play p m)) : goal.Met r (depth + 1) rank p := by
  have turn := Side.eq_other (s := p.turn) (t := goal.prover)
  cases kind : goal.kind <;> simp only [Met, kind] at later ⊢
  · obtain ⟨n, rfl⟩ : ∃ n, rank = n + 1 := ⟨rank - 1, by have := time kind; omega⟩
    simp only [Rules.WinsWithin, Nat.add_sub_cancel] at later ⊢
    grind
  all_goals
    intro n
    cases n <;> simp only [Rules.WinsWithin] <;> grind

end Goal

/-- Who must show what, and with which rank. So evidence cannot offer half a draw, or the wrong side's strategy. -/
def Claim.goals : Claim → List (Goal × Nat)
  | .wins side plies false => [(⟨side, .wins⟩, plies)]
  | .wins side plies true => [(⟨side, .wins⟩, plies), (⟨side.other, .lasts⟩, plies)]
  | .draw => [(⟨.X, .holds⟩, 0), (⟨.O, .holds⟩, 0)]

theorem Claim.true_of_goals {claim : Claim} {r : Rules N} {p : Position N}
    (met : ∀ task ∈ claim.goals, ∀ depth, task.1.Met r depth task.2 p) : claim.TrueAt r p := by
  match claim with
  | .wins side plies false =>
    simp [goals, Goal.Met] at met
    exact ⟨met _ (Nat.lt_succ_self _), by simp⟩
  | .wins side plies true =>
    simp [goals, Goal.Met] at met
    exact ⟨met.1 _ (Nat.lt_succ_self _), fun _ n less => met.2 plies n less less⟩
  | .draw =>
    simp [goals, Goal.Met] at met
    exact ⟨fun ⟨n, h⟩ => met.1 _ n (Nat.lt_succ_self _) h, fun ⟨n, h⟩ => met.2 _ n (Nat.lt_succ_self _) h⟩

end Sanzi
