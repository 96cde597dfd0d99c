import Sanzi.Text.Placing
import Sanzi.Theory.Moves
/-! What the specification's moves come to in a placing game. -/

namespace Sanzi
variable {N : Nat}

/-- The sides take turns to place on any empty point, the first line wins, and a full board is a draw. -/
structure Rules.OnlyPlaces (r : Rules N) : Prop where
  steps : ∀ side p q, q ∉ r.steps side p
  supports : ∀ p q, q ∉ r.supports p
  movePatterns : ∀ side p, r.movePatterns side p = []
  capturePatterns : ∀ side, r.capturePatterns side = []
  onLine : ∀ side, r.onLine side = .wins
  blocked : ∀ side, r.blocked side = .draws
  firstSlide : r.firstSlide = none
  only : r.only = []
  loseBelow : ∀ side, r.loseBelow side = 0

theorem Rules.onlyPlaces_of_tests {r : Rules N} {p : Position N} (h : r.notPlacingBy p = none) :
    r.OnlyPlaces ∧ r.Fills p := by
  have both (test : Side → Bool) : (test .X && test .O) ↔ ∀ side, test side :=
    ⟨fun h side => by cases side <;> simp_all, fun h => by simp [h]⟩
  simp only [notPlacingBy, Option.map_eq_none_iff, List.find?_eq_none, placingTests, List.forall_mem_cons,
    Bool.not_eq_true', Bool.not_eq_false] at h
  obtain ⟨steps, moves, captures, supports, only, first, lose, _, line, blocked, fills, _⟩ := h
  refine ⟨⟨?_, ?_, ?_, ?_, ?_, ?_, ?_, ?_, ?_⟩, of_decide_eq_true fills⟩
  · simpa [List.eq_nil_iff_forall_not_mem] using
      (both fun side => (List.finRange N).all (r.steps side · |>.toList.isEmpty)).1 steps
  · simpa [List.eq_nil_iff_forall_not_mem] using supports
  · simpa using (both fun side => (List.finRange N).all (r.movePatterns side · |>.isEmpty)).1 moves
  · simpa using (both (r.capturePatterns · |>.isEmpty)).1 captures
  · simpa using (both (r.onLine · = .wins)).1 line
  · simpa using (both (r.blocked · = .draws)).1 blocked
  · simpa using first
  · simpa using only
  · simpa using (both (r.loseBelow · = 0)).1 lose

namespace Rules
variable {r : Rules N} {p : Position N} {q t : Point N}

theorem mem_vacant (side : Side) : q ∈ r.vacant p ↔ q ∈ r.points ∧ q ∉ p.pieces side ∧ q ∉ p.pieces side.other := by
  cases side <;> cases h : p.turn <;> simp [vacant, Position.mine, Position.theirs, Side.other, h, and_comm]

/-- The position after a placement. -/
def place (r : Rules N) (p : Position N) (t : Point N) : Position N := r.play p (.play ⟨none, t, ∅⟩)

theorem mem_place {side : Side} : q ∈ (r.place p t).pieces side ↔ q ∈ p.pieces side ∨ side = p.turn ∧ q = t := by
  cases side <;> cases h : p.turn <;> simp [place, play, Play.moved, Position.mine, Position.theirs, Side.other, h]

theorem vacant_place : r.vacant (r.place p t) = r.vacant p \ {t} := by
  ext q
  simp [mem_vacant p.turn, mem_place, and_assoc, and_comm, and_left_comm]

namespace OnlyPlaces
variable (placing : r.OnlyPlaces)
include placing

theorem mem_moves {m : Move N} (fills : r.Fills p) (going : p.winner = none) :
    m ∈ r.moves p ↔ ∃ t ∈ r.vacant p, m = .play ⟨none, t, ∅⟩ := by
  have hand {t} (free : t ∈ r.vacant p) : p.hand p.turn ≠ 0 := by have := Points.size_erase free; omega
  have plain {m} : m ∈ r.plainPlays p ↔ ∃ t ∈ r.vacant p, m = ⟨none, t, ∅⟩ := by
    simp only [mem_plainPlays, IsPlacement, IsSlide, IsPatternMove, Flies, allows, Points.subset_def, placing.steps,
      placing.supports, placing.movePatterns, placing.only, List.not_mem_nil, List.getElem?_nil]
    grind
  have whole (t) : r.completions p ⟨none, t, ∅⟩ = [⟨none, t, ∅⟩] := by
    simp [completions, placing.onLine, Points.ext_iff, mem_flanked, placing.capturePatterns]
  cases m with
  | pass => simp [pass_mem_moves, placing.blocked]
  | play m =>
    simp only [play_mem_moves, going, mem_plays, plain, Move.play.injEq, true_and]
    exact ⟨fun ⟨_, ⟨t, free, rfl⟩, h⟩ => ⟨t, free, by simpa [whole] using h⟩,
      fun ⟨t, free, h⟩ => ⟨_, ⟨t, free, rfl⟩, by simpa [whole] using h⟩⟩

theorem turn_place : (r.place p t).turn = p.turn.other := by simp [place, play, placing.firstSlide]

theorem winner_place :
    (r.place p t).winner = if r.InLine p.turn ((r.place p t).pieces p.turn) t then some p.turn else none := by
  simp [place, play, placing.loseBelow, placing.onLine]

theorem fills_place (fills : r.Fills p) (free : t ∈ r.vacant p) : r.Fills (r.place p t) := by
  have := Points.size_erase free
  simp only [Fills, vacant_place, placing.turn_place, Side.other_other]
  simp only [place, play, Side.other_ne, if_true, if_false]
  omega

end OnlyPlaces
end Rules
end Sanzi
