import Sanzi.Check.Strategy
import Sanzi.Check.PlayProofs
/-! If the members meet the goal to some depth, so does what `meets` accepts; a member that passes meets it deeper. -/

namespace Sanzi.Test
open Bits Goal
variable {E : Type} [Evidence E] {evidence : E} {r : Rules 64} {symmetries : List (Renaming 64)} {goal : Goal}
    {depth rank : Nat}
  {s : State} {next : State → Nat → Bool} {notes : Memo}

def MembersMeet (evidence : E) (r : Rules 64) (goal : Goal) (depth : Nat) : Prop :=
  ∀ slot < Evidence.slots evidence, ∀ member, Evidence.member evidence slot = some member →
    goal.Met r depth member.rank member.state.position

@[local simp] theorem game_of : (of r symmetries goal).game = .of r := (rfl)
@[local simp] theorem goal_of : (of r symmetries goal).goal = goal := (rfl)

theorem met_of_decided {p : Position 64} {side : Side} (won : p.winner = some side)
    (h : (of r symmetries goal).decided side rank) : goal.Met r depth rank p := by
  obtain rfl | ⟨kind, rfl⟩ : side = goal.prover ∨ goal.kind = .lasts ∧ rank = 0 := by simpa [decided] using h
  · exact met_of_over (by simp [Rules.moves, won]) (by simp [Rules.result, won, accepts])
  · exact met_of_no_plies kind

theorem time_of (h : (of r symmetries goal).hasTime rank) (kind : goal.kind = .wins) : rank > 0 := by
  simpa [hasTime, kind] using h

section
variable (sound : ∀ s rank, next s rank → goal.Met r depth rank s.position)
include sound

theorem met_of_attempt {starts ends mustEnd}
    (h : ((of r symmetries goal).attempt next s rank starts ends mustEnd).stops) :
    ∃ m ∈ r.moves s.position, goal.Met r depth rank (r.play s.position m) := by
  refine have ⟨m, ⟨plain, legal, _, _, full⟩, met⟩ := (Game.visits_plays (P := fun _ => True)
    (S := fun m => goal.Met r depth rank (r.play s.position (.play m))) ?_ starts ends 0 rfl).1 h
    ⟨.play m, Rules.play_mem_moves.2 ⟨rfl, Rules.mem_plays.2 ⟨plain, legal, full⟩⟩, met⟩
  refine fun source target captures memo going => ⟨fun stops => ⟨_, rfl, ?_⟩, by simp⟩
  simp only [Game.play_of, game_of] at stops ⊢
  cases won : (Game.of r).winner s source target captures <;> simp only [won] at stops <;>
    split at stops <;> rename_i good
  · exact sound _ _ (Bool.and_eq_true_iff.1 good).2
  · simp [going] at stops
  · exact met_of_decided rfl good
  · simp [going] at stops

theorem met_of_answer (h : ((of r symmetries goal).answer next s rank notes).stops) :
    ∃ m ∈ r.moves s.position, goal.Met r depth rank (r.play s.position m) := by
  refine Classical.byContradiction fun none => ?_
  have fails (starts ends mustEnd) : ((of r symmetries goal).attempt next s rank starts ends mustEnd).stops = false :=
    Bool.eq_false_iff.2 fun h => none (met_of_attempt sound h)
  have noPass : ((Game.of r).mustPass s && next ((Game.of r).pass s) rank) = false := Bool.eq_false_iff.2 fun h =>
    have h := Bool.and_eq_true_iff.1 h
    none ⟨.pass, Game.mustPass_of.1 h.1, Game.pass_of ▸ sound _ _ h.2⟩
  simp only [answer, game_of, noPass, apply_ite Memo.stops, fails, ite_self, Bool.false_eq_true, if_false,
    Memo.stops_go] at h

end

variable (valid : ∀ σ ∈ symmetries, r.Symmetry σ) (members : MembersMeet evidence r goal depth)
include valid members

theorem met_of_isMember (h : (of r symmetries goal).isMember evidence s rank) : goal.Met r depth rank s.position := by
  simp only [isMember, Bool.and_eq_true, Option.any_eq_true, decide_eq_true_eq] at h
  obtain ⟨⟨_, slot⟩, member, stored, follows, same⟩ := h
  have met := (members _ slot _ stored).weaken follows
  rw [same] at met
  split at met
  · simp only [of, List.getElem_toArray, List.getElem_map, Images.position_state] at met
    exact met.congr fun _ _ => (valid _ (List.getElem_mem _)).winsWithin
  · exact met

theorem met_of_stands (s : State) (rank : Nat) (h : (of r symmetries goal).stands evidence s rank) :
    goal.Met r depth rank s.position := by
  simp only [stands, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, Bool.not_eq_true', ← Bool.not_eq_true] at h
  obtain (⟨kind, rfl | ⟨rfl, going⟩⟩ | ⟨_, member⟩) | ⟨good, over⟩ := h
  · exact met_of_no_plies kind
  · exact met_of_last_ply kind (mt Game.isOver_of.2 going)
  · exact met_of_isMember valid members member
  · exact met_of_over (Game.isOver_of.1 over) (Game.result_of ▸ good)

theorem met_of_meetsBy (sound : ∀ s rank, next s rank → goal.Met r depth rank s.position)
    (h : ((of r symmetries goal).meetsBy evidence next s rank notes).stops) : goal.Met r depth rank s.position := by
  by_cases stands : (of r symmetries goal).stands evidence s rank
  · exact met_of_stands valid members _ _ stands
  obtain ⟨⟨turn, time⟩, answered⟩ : (s.turn = goal.prover ∧ (of r symmetries goal).hasTime rank) ∧
      ((of r symmetries goal).answer next s (rank - 1) notes).stops := by
    simpa [meetsBy, stands, apply_ite Memo.stops] using h
  have ⟨m, legal, met⟩ := met_of_answer sound answered
  exact (met_of_moves (List.ne_nil_of_mem legal) (time_of time) (by simpa [turn] using ⟨m, legal, met⟩)).shallower

theorem met_of_meets (h : ((of r symmetries goal).meets evidence s rank notes).stops) :
    goal.Met r depth rank s.position :=
  met_of_meetsBy valid members (fun _ _ => met_of_meetsBy valid members (met_of_stands valid members)) h

theorem met_of_rootMeets {root : Position 64} (h : (of r symmetries goal).rootMeets evidence root rank) :
    goal.Met r depth rank root := by
  unfold rootMeets at h
  split at h <;> rename_i won
  · exact met_of_decided won h
  · exact State.position_of root ▸ won ▸ met_of_meets valid members h

theorem met_of_passes {member : Member} (h : (of r symmetries goal).passes evidence member) :
    goal.Met r (depth + 1) member.rank member.state.position := by
  simp only [passes, Bool.and_eq_true, Bool.or_eq_true, Bool.not_eq_true', decide_eq_true_eq, goal_of, game_of] at h
  obtain ⟨⟨⟨⟨turn, time⟩, going⟩, plays⟩, pass⟩ := h
  refine met_of_moves (mt Game.isOver_of.2 (by simp [going])) (time_of time) ?_
  rw [if_neg (show member.state.position.turn ≠ goal.prover from turn)]
  rintro (_ | m) legal
  · exact Game.pass_of ▸ met_of_meets valid members (pass.resolve_left (by simp [Game.mustPass_of.2 legal]))
  refine (Game.visits_all (S := fun _ => True)
    (P := fun m => goal.Met r depth (member.rank - 1) (r.play member.state.position (.play m))) ?_ 0 rfl).2 plays m
    (Rules.play_mem_moves.1 legal).2
  refine fun source target captures memo _ => ⟨by simp, ?_⟩
  rintro goes _ rfl
  simp only [Game.play_of]
  cases won : (Game.of r).winner member.state source target captures <;> simp only [won] at goes <;>
    split at goes <;> rename_i good
  · exact met_of_meets valid members good
  · simp at goes
  · exact met_of_decided rfl good
  · simp at goes

end Sanzi.Test
