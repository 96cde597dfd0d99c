import Sanzi.Theory.Safety
import Sanzi.Zones.Walk
/-! From the lemma at the root of a graph to the goal, as the specification has it. -/

namespace Sanzi.Zones
variable {N : Nat}

inductive Refusal (N : Nat)
  | notPlacing (directive : String)
  | exact
  | root
  | symmetry (number : Nat)
  | step (number : Nat) (fault : Fault N)
  /-- The root does not fit the lemma of the whole proof. -/
  | misfit (fault : Fault N)
  | slower (plies : Nat)

theorem met_of_meets {r : Rules N} {goal : Goal} {root : Position N} {plies rank} (placing : r.OnlyPlaces)
    (later : r.Later goal root root) (alive : root.winner ≠ some goal.prover.other) (inexact : goal.kind ≠ .lasts)
    (meets : (Arena.of r goal root).Meets (r.owners goal.prover root) (root.turn = goal.prover) plies)
    (time : goal.kind = .wins → plies ≤ rank) (depth : Nat) : goal.Met r depth rank root := by
  have met (k) (time : goal.kind = .wins → plies ≤ k) :=
    placing.safe_sound later alive (meets k (by simpa [Arena.of] using time))
  unfold Goal.Met
  split <;> rename_i kind
  · exact fun _ => by simpa [kind] using met rank time
  · exact fun n _ => by simpa [kind] using met n (by simp [kind])
  · contradiction

/-- The prover has not lost, nor a line that the game has overlooked; and no point has two pieces. -/
abbrev IsProper (r : Rules N) (prover : Side) (root : Position N) : Prop :=
  root.winner ≠ some prover.other ∧ (∀ q ∈ (root.pieces prover.other).toList, q ∉ root.pieces prover) ∧
    (root.winner = none → ∀ line ∈ r.lines prover,
      ¬(line.points ⊆ root.pieces prover ∧ ∀ q ∈ line.beside, q ∉ root.pieces prover))

/-- Returns the proof that the goal is met, or the reason why the graph does not show it. -/
def checkGraph (r : Rules N) (symmetries : List (Renaming N)) (root : Position N) (goal : Goal) (rank : Nat)
    (graph : Graph N) : Except (Refusal N) (PLift (∀ depth, goal.Met r depth rank root)) := do
  let ⟨placing⟩ ← ensure (r.notPlacingBy root = none) (.notPlacing ((r.notPlacingBy root).getD ""))
  let ⟨inexact⟩ ← ensure (goal.kind ≠ .lasts) .exact
  let ⟨alive, apart, noLine⟩ ← ensure (IsProper r goal.prover root) .root
  let t := Tables.of (.of r goal root)
  let mirrors ← symmetries.zipIdx.mapM fun (σ, number) => (Mirror.of t σ).elim (throw (.symmetry number)) pure
  let known ← (walk t mirrors.toArray graph).mapError fun (number, fault) => .step number fault
  let ⟨meets⟩ ← (known.apply (r.owners goal.prover root) (root.turn = goal.prover)).mapError .misfit
  let ⟨time⟩ ← ensure (goal.kind = .wins → known.plies ≤ rank) (.slower known.plies)
  have ⟨placing, fills⟩ := Rules.onlyPlaces_of_tests placing
  have later : r.Later goal root root := ⟨fills, fun _ => id, by simpa using apart, fun going line =>
    have ⟨line, listed, full⟩ := Rules.hasLine_iff.1 line
    noLine going line listed full⟩
  return ⟨met_of_meets placing later alive inexact meets time⟩

end Sanzi.Zones
