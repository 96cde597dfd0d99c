import Sanzi.Theory.Sets
/-! Which moves are legal, as propositions and not as lists. -/

namespace Sanzi.Rules
variable {N : Nat} {r : Rules N} {p : Position N} {m : Play N}

def IsPlacement (r : Rules N) (p : Position N) (m : Play N) : Prop :=
  ∃ target, target ∈ r.vacant p ∧ r.supports target ⊆ p.mine ∪ p.theirs ∧ m = ⟨none, target, ∅⟩

def IsSlide (r : Rules N) (p : Position N) (source : Point N) (m : Play N) : Prop :=
  ∃ target, target ∈ r.vacant p ∧ (r.Flies p ∨ target ∈ r.steps p.turn source) ∧ m = ⟨some source, target, ∅⟩

def IsPatternMove (r : Rules N) (p : Position N) (source : Point N) (m : Play N) : Prop :=
  ∃ c ∈ r.movePatterns p.turn source, c.Fits p.mine p.theirs ∧ m = ⟨some source, c.target, c.captures⟩

theorem mem_placements : m ∈ r.placements p ↔ r.IsPlacement p m := by
  simp [placements, IsPlacement, and_assoc, eq_comm (a := m)]

theorem mem_slides {source : Point N} : m ∈ r.slides p source ↔ r.IsSlide p source m := by
  simp only [slides, IsSlide, List.mem_map, List.mem_filter, Points.mem_toList, decide_eq_true_eq, and_assoc,
    eq_comm (a := m)]

theorem mem_patternMoves {source : Point N} : m ∈ r.patternMoves p source ↔ r.IsPatternMove p source m := by
  simp only [patternMoves, IsPatternMove, List.mem_map, List.mem_filter, decide_eq_true_eq]
  grind

theorem mem_plainPlays : m ∈ r.plainPlays p ↔
    (p.hand p.turn > 0 ∧ r.IsPlacement p m ∨
      (p.hand p.turn = 0 ∨ r.placingIsOptional) ∧ ∃ source ∈ p.mine,
        r.IsSlide p source m ∨ r.IsPatternMove p source m) ∧
    r.allows p.ply m.source m.target := by
  simp only [plainPlays, List.mem_filter, List.mem_append, List.mem_flatMap, List.mem_ite_nil_right, mem_placements,
    mem_slides, mem_patternMoves, Points.mem_toList, and_assoc, exists_and_left]

theorem mem_flanked {side mine theirs target q} : q ∈ r.flanked side mine theirs target ↔
    ∃ c ∈ r.capturePatterns side, c.target = target ∧ c.Fits mine theirs ∧ q ∈ c.captures := decide_eq_true_iff

theorem mem_prey {side pieces q} : q ∈ r.prey side pieces ↔
    q ∈ pieces ∧ (¬r.InLine side pieces q ∨ ∀ q' ∈ pieces, r.InLine side pieces q') := by
  simp only [prey, List.mem_filter, Points.mem_toList, decide_eq_true_eq]

/-- What a plain play takes by patterns. -/
def taken (r : Rules N) (p : Position N) (m : Play N) : Points N :=
  m.captures ∪ r.flanked p.turn (m.moved p.mine) (p.theirs \ m.captures) m.target

/-- The play goes on to capture by a line. -/
def Hunts (r : Rules N) (p : Position N) (m : Play N) : Prop :=
  r.onLine p.turn = .captures ∧ r.InLine p.turn (m.moved p.mine) m.target ∧ p.theirs \ r.taken p m ≠ ∅

theorem mem_completions {full : Play N} : full ∈ r.completions p m ↔
    r.Hunts p m ∧ (∃ q ∈ r.prey p.turn.other (p.theirs \ r.taken p m), full = ⟨m.source, m.target, r.taken p m ∪ {q}⟩) ∨
      ¬r.Hunts p m ∧ full = ⟨m.source, m.target, r.taken p m⟩ := by
  simp only [completions]
  split <;> rename_i h
  · have h : r.Hunts p m := h
    simp [h, taken, eq_comm (a := full)]
  · have h : ¬r.Hunts p m := h
    simp [h, taken]

theorem mem_plays : m ∈ r.plays p ↔ ∃ plain ∈ r.plainPlays p, m ∈ r.completions p plain := List.mem_flatMap

theorem play_mem_moves : .play m ∈ r.moves p ↔ p.winner = none ∧ m ∈ r.plays p := by
  unfold moves
  grind

theorem pass_mem_moves : .pass ∈ r.moves p ↔ p.winner = none ∧ r.plays p = [] ∧ r.blocked p.turn = .passes := by
  unfold moves
  grind

theorem moves_eq_nil : r.moves p = [] ↔ p.winner ≠ none ∨ r.plays p = [] ∧ r.blocked p.turn ≠ .passes := by
  unfold moves
  repeat' split
  all_goals simp_all

end Sanzi.Rules
