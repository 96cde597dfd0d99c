import Sanzi.Check.GameProofs
/-! In `Game`, a move leads to the position of the specification, and the game ends when and as it says. -/

namespace Sanzi.Game
open Bits
variable {r : Rules 64} {s : State} {source : Option (Point 64)} {target : Point 64} {captures : UInt64}

theorem isBlocked_of : (of r).isBlocked s ↔ r.plays s.position = [] := by
  have := visits_all (r := r) (s := s) (S := fun _ => True) (P := fun _ => False) (visit := fun _ _ _ memo => memo.stop)
    (by simp [Visits]) 0 rfl
  simp only [isBlocked, List.eq_nil_iff_forall_not_mem]
  grind

theorem mustPass_of : (of r).mustPass s ↔ .pass ∈ r.moves s.position := by
  simp [mustPass, isBlocked_of, Rules.pass_mem_moves, Player.of, and_comm]

theorem isOver_of : (of r).isOver s ↔ r.moves s.position = [] := by
  simp [isOver, isBlocked_of, Rules.moves_eq_nil, Player.of, and_comm]

theorem result_of : (of r).result s = r.result s.position := by
  cases h : r.blocked s.turn <;> simp [result, Rules.result, Player.of, h]

theorem nextPly_of : (of r).nextPly s = min (s.ply + 1) r.only.length := by
  simp only [nextPly, of]; grind

theorem pass_of : r.play s.position .pass = ((of r).pass s).position := by
  simp only [Rules.play, pass, nextPly_of, State.position, Position.mk.injEq, and_true]
  constructor <;> funext side <;> cases side <;> cases s.turn <;> rfl

theorem winner_of : (of r).winner s source target captures =
    (r.play s.position (.play ⟨source, target, toSet captures⟩)).winner := by
  simp only [winner, Rules.play, player_of, filed_of, Player.of, fewer_iff, Bool.and_eq_true, anyFull_lines,
    set_and_not, set_moved (toSet captures), State.mine_position, State.theirs_position, State.turn_position,
    State.theirHand_position, Nat.lt_sub_iff_add_lt]
  cases r.onLine s.turn <;> simp

theorem play_of : r.play s.position (.play ⟨source, target, toSet captures⟩) =
    ((of r).play s source target captures).position ((of r).winner s source target captures) := by
  rw [winner_of, ← State.position_of (r.play _ _)]
  congr 1
  have again : r.firstSlide.getD s.turn.other = if r.firstSlide = some s.turn then s.turn else s.turn.other := by
    rcases r.firstSlide with _ | _ | _ <;> cases s.turn <;> rfl
  have word (a : UInt64) : ofSet (toSet a) = a := set_inj.1 set_ofSet
  simp only [Rules.play, play, again, nextPly_of, rules_of, State.mine_position, State.theirs_position,
    State.turn_position, State.theirHand_position, State.myHand_position, State.ply_position, ← set_moved,
    ← set_and_not, Bool.and_eq_true, decide_eq_true_eq, Option.isNone_iff_eq_none]
  generalize (if source = none then s.myHand - 1 else s.myHand) = left
  by_cases last : source = none ∧ left = 0 ∧ s.theirHand = 0 <;> by_cases first : r.firstSlide = some s.turn <;>
    simp [State.of, Position.mine, Position.theirs, and_assoc, last, first, word, -set_and_not]

end Sanzi.Game
