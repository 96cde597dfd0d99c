import Sanzi.Theory.Moves
import Sanzi.Theory.Renaming
/-! A symmetry of the rules changes no result. -/

namespace Sanzi
variable {N : Nat}

/-- The renaming takes each rule that names a point to a rule. The start is no rule of play. -/
structure Rules.KeptBy (r : Rules N) (σ : Renaming N) : Prop where
  points : ∀ p ∈ r.points, σ.forth p ∈ r.points
  steps : ∀ side p, ∀ q ∈ r.steps side p, σ.forth q ∈ r.steps side (σ.forth p)
  supports : ∀ p, r.supports (σ.forth p) ⊆ σ.points (r.supports p)
  movePatterns : ∀ side p, ∀ c ∈ r.movePatterns side p, σ.pattern c ∈ r.movePatterns side (σ.forth p)
  capturePatterns : ∀ side, ∀ c ∈ r.capturePatterns side, σ.pattern c ∈ r.capturePatterns side
  lines : ∀ side, ∀ line ∈ r.lines side, σ.line line ∈ r.lines side
  only : ∀ entry ∈ r.only, ∀ list ∈ entry, ∀ m ∈ list, σ.move m ∈ list

structure Rules.Symmetry (r : Rules N) (σ : Renaming N) : Prop where
  forth : r.KeptBy σ
  back : r.KeptBy σ.inverse

namespace Rules
open Renaming
variable {r : Rules N} {σ : Renaming N} {p : Position N} {side : Side} {a b : Points N} {q : Point N}

theorem KeptBy.inLine (kept : r.KeptBy σ) : r.InLine side a q → r.InLine side (σ.points a) (σ.forth q) :=
  fun ⟨l, listed, has, full, apart⟩ =>
    ⟨σ.line l, kept.lines _ _ listed, by simpa [line] using has, points_subset.2 full, fun _ => apart _⟩

theorem KeptBy.flanked (kept : r.KeptBy σ) {target : Point N} (h : q ∈ r.flanked side a b target) :
    σ.forth q ∈ r.flanked side (σ.points a) (σ.points b) (σ.forth target) := by
  obtain ⟨c, listed, rfl, fits, takes⟩ := mem_flanked.1 h
  exact mem_flanked.2 ⟨_, kept.capturePatterns _ _ listed, rfl, fits_pattern.2 fits, by simpa [pattern] using takes⟩

theorem KeptBy.allows (kept : r.KeptBy σ) {ply source} (h : r.allows ply source q) :
    r.allows ply (source.map σ.forth) (σ.forth q) := by
  unfold Rules.allows at *
  split
  · rename_i list entry
    simp only [entry, decide_eq_true_eq] at h ⊢
    exact kept.only _ (List.mem_of_getElem? entry) list rfl _ h
  · rfl

theorem KeptBy.plainPlays (kept : r.KeptBy σ) {m : Play N} (h : m ∈ r.plainPlays p) :
    σ.play m ∈ r.plainPlays (σ.position p) := by
  have vacant {q} (h : q ∈ r.vacant p) : σ.forth q ∈ r.vacant (σ.position p) := by
    have := kept.points q
    simp_all [Rules.vacant]
  rw [mem_plainPlays] at *
  refine ⟨h.1.imp (.imp_right ?_) (.imp_right ?_), kept.allows h.2⟩
  · rintro ⟨target, free, rests, rfl⟩
    exact ⟨_, vacant free, fun q h => rests _ (kept.supports _ q h), rfl⟩
  · rintro ⟨source, own, way⟩
    refine ⟨σ.forth source, by simpa using own, way.imp ?_ ?_⟩
    · rintro ⟨target, free, reach, rfl⟩
      exact ⟨_, vacant free, reach.imp (by simp [Flies]) (kept.steps _ _ _), rfl⟩
    · rintro ⟨c, listed, fits, rfl⟩
      exact ⟨_, kept.movePatterns _ _ _ listed, fits_pattern.2 fits, rfl⟩

namespace Symmetry
variable (sym : r.Symmetry σ)
include sym

theorem inverse : r.Symmetry σ.inverse := ⟨sym.back, sym.forth⟩

theorem inLine : r.InLine side (σ.points a) (σ.forth q) ↔ r.InLine side a q :=
  ⟨fun h => by simpa using sym.back.inLine h, sym.forth.inLine⟩

theorem taken {m : Play N} : r.taken (σ.position p) (σ.play m) = σ.points (r.taken p m) := by
  have flanked {side a b q} : r.flanked side (σ.points a) (σ.points b) (σ.forth q) = σ.points (r.flanked side a b q) :=
    Points.ext fun _ => ⟨fun h => by simpa using sym.back.flanked h, fun h => by simpa using sym.forth.flanked h⟩
  simp [Rules.taken, ← points_sdiff, flanked, points_union]

theorem prey : σ.forth q ∈ r.prey side (σ.points a) ↔ q ∈ r.prey side a := by
  rw [mem_prey, mem_prey, forall_forth σ]
  simp only [sym.inLine, mem_points, back_forth]

theorem plays {m : Play N} (h : m ∈ r.plays p) : σ.play m ∈ r.plays (σ.position p) := by
  obtain ⟨plain, legal, full⟩ := mem_plays.1 h
  refine mem_plays.2 ⟨_, sym.forth.plainPlays legal, ?_⟩
  have hunts : r.Hunts (σ.position p) (σ.play plain) ↔ r.Hunts p plain := by
    simp only [Hunts, sym.taken, turn_position, mine_position, theirs_position, moved_play, target_play, sym.inLine,
      ← points_sdiff, ne_eq, points_eq_empty]
  rw [mem_completions] at *
  rw [hunts, sym.taken]
  refine full.imp (.imp_right ?_) (.imp_right (by rintro rfl; rfl))
  rintro ⟨q, prey, rfl⟩
  exact ⟨σ.forth q, sym.prey.2 prey, by simp [Renaming.play, points_union, points_singleton]⟩

theorem moves {m : Move N} (h : m ∈ r.moves p) : σ.move m ∈ r.moves (σ.position p) := by
  cases m with
  | play m => exact play_mem_moves.2 ((play_mem_moves.1 h).imp_right sym.plays)
  | pass =>
    obtain ⟨going, none, passes⟩ := pass_mem_moves.1 h
    refine pass_mem_moves.2 ⟨going, List.eq_nil_iff_forall_not_mem.2 fun m legal => ?_, passes⟩
    simpa [none] using sym.inverse.plays legal

theorem play {m : Move N} : r.play (σ.position p) (σ.move m) = σ.position (r.play p m) := by
  cases m with
  | pass => rfl
  | play m =>
    simp only [move, Rules.play, turn_position, mine_position, theirs_position, moved_play, target_play, sym.inLine,
      captures_play, ← points_sdiff, size_points, source_play, Option.map_eq_none_iff, hand_position, ply_position]
    simp only [position, apply_ite σ.points]

theorem winsWithin {n : Nat} : r.WinsWithin side n (σ.position p) ↔ r.WinsWithin side n p := by
  have moves {p m} : m ∈ r.moves (σ.position p) ↔ ∃ m' ∈ r.moves p, σ.move m' = m :=
    ⟨fun h => ⟨_, by simpa using sym.inverse.moves h, inverse_move (σ := σ.inverse)⟩, fun ⟨_, h, e⟩ => e ▸ sym.moves h⟩
  have over {p} : r.moves (σ.position p) = [] ↔ r.moves p = [] := by
    simp only [List.eq_nil_iff_forall_not_mem, moves]
    exact ⟨fun h m legal => h _ ⟨m, legal, rfl⟩, fun h _ ⟨m, legal, _⟩ => h m legal⟩
  have result {p} : r.result (σ.position p) = r.result p := rfl
  induction n generalizing p with
  | zero => simp only [WinsWithin, over, result]
  | succ n ih =>
    have step m : r.WinsWithin side n (r.play (σ.position p) (σ.move m)) ↔ r.WinsWithin side n (r.play p m) := by
      exact sym.play ▸ ih
    simp only [WinsWithin, over, result, moves, turn_position]
    clear ih moves over result
    grind

end Symmetry
end Rules
end Sanzi
