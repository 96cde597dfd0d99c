import Sanzi.Theory.Sets
/-! Permutations of the points, and what they do to sets, moves and positions. -/

namespace Sanzi
variable {N : Nat}

structure Renaming (N : Nat) where
  (forth back : Point N → Point N)
  back_forth : ∀ p, back (forth p) = p
  forth_back : ∀ p, forth (back p) = p

attribute [simp] Renaming.back_forth Renaming.forth_back

namespace Renaming
variable (σ : Renaming N)

def inverse : Renaming N := ⟨σ.back, σ.forth, σ.forth_back, σ.back_forth⟩

def points (a : Points N) : Points N := ⟨fun p => a.has (σ.back p)⟩

def play (m : Play N) : Play N := ⟨m.source.map σ.forth, σ.forth m.target, σ.points m.captures⟩

def move : Move N → Move N
  | .pass => .pass
  | .play m => .play (σ.play m)

def pattern (c : Pattern N) : Pattern N :=
  ⟨σ.forth c.target, σ.points c.own, σ.points c.enemy, σ.points c.occupied, σ.points c.empty, σ.points c.captures⟩

def line (l : Line N) : Line N := ⟨σ.points l.points, σ.points l.beside⟩

def position (p : Position N) : Position N := { p with pieces := fun side => σ.points (p.pieces side) }

variable {σ} {a b : Points N} {p q : Point N}

@[simp] theorem inverse_forth : σ.inverse.forth = σ.back := rfl
@[simp] theorem inverse_back : σ.inverse.back = σ.forth := rfl
@[simp] theorem forth_inj : σ.forth p = σ.forth q ↔ p = q := ⟨fun h => by simpa using congrArg σ.back h, congrArg _⟩
@[simp] theorem mem_points : p ∈ σ.points a ↔ σ.back p ∈ a := Iff.rfl

theorem forall_forth {P : Point N → Prop} (σ : Renaming N) : (∀ p, P p) ↔ ∀ p, P (σ.forth p) :=
  ⟨fun h _ => h _, fun h p => by simpa using h (σ.back p)⟩

@[simp] theorem inverse_points : σ.inverse.points (σ.points a) = a := by ext; simp
@[simp] theorem points_empty : σ.points ∅ = ∅ := rfl
theorem points_union : σ.points (a ∪ b) = σ.points a ∪ σ.points b := rfl
theorem points_sdiff : σ.points (a \ b) = σ.points a \ σ.points b := rfl
theorem points_singleton : σ.points {p} = {σ.forth p} := Points.ext ((forall_forth σ).2 (by simp))

@[simp] theorem points_subset : σ.points a ⊆ σ.points b ↔ a ⊆ b := (forall_forth σ).trans (by simp [Points.subset_def])

@[simp] theorem points_eq_empty : σ.points a = ∅ ↔ a = ∅ :=
  ⟨fun h => by simpa using congrArg σ.inverse.points h, fun h => by simp [h]⟩

@[simp] theorem size_points : (σ.points a).size = a.size := by
  rw [Points.size_eq_length (list := a.toList.map σ.forth), List.length_map, Points.size]
  · exact List.pairwise_map.2 (a.nodup_toList.imp (by simp))
  · exact (forall_forth σ).2 (by simp)

@[simp] theorem inverse_play {m : Play N} : σ.inverse.play (σ.play m) = m := by
  obtain ⟨_ | _, _, _⟩ := m <;> simp [play]

@[simp] theorem inverse_move {m : Move N} : σ.inverse.move (σ.move m) = m := by cases m <;> simp [move]
@[simp] theorem inverse_pattern {c : Pattern N} : σ.inverse.pattern (σ.pattern c) = c := by simp [pattern]
@[simp] theorem inverse_position {p : Position N} : σ.inverse.position (σ.position p) = p := by simp [position]

@[simp] theorem turn_position {p : Position N} : (σ.position p).turn = p.turn := rfl
@[simp] theorem hand_position {p : Position N} : (σ.position p).hand = p.hand := rfl
@[simp] theorem ply_position {p : Position N} : (σ.position p).ply = p.ply := rfl
@[simp] theorem winner_position {p : Position N} : (σ.position p).winner = p.winner := rfl
@[simp] theorem mine_position {p : Position N} : (σ.position p).mine = σ.points p.mine := rfl
@[simp] theorem theirs_position {p : Position N} : (σ.position p).theirs = σ.points p.theirs := rfl
@[simp] theorem source_play {m : Play N} : (σ.play m).source = m.source.map σ.forth := rfl
@[simp] theorem target_play {m : Play N} : (σ.play m).target = σ.forth m.target := rfl
@[simp] theorem captures_play {m : Play N} : (σ.play m).captures = σ.points m.captures := rfl

@[simp] theorem moved_play {m : Play N} : (σ.play m).moved (σ.points a) = σ.points (m.moved a) := by
  obtain ⟨_ | _, _, _⟩ := m <;> simp [play, Play.moved, points_union, points_sdiff, points_singleton]

theorem fits_pattern {c : Pattern N} : (σ.pattern c).Fits (σ.points a) (σ.points b) ↔ c.Fits a b := by
  simp only [Pattern.Fits, pattern, ← points_union, points_subset]
  rw [forall_forth σ]
  simp

end Renaming
end Sanzi
