import Sanzi.Theory.Arena
import Sanzi.Theory.Goal
import Sanzi.Theory.Placing
/-! In a placing game, a position that is safe in the prover's `Arena` meets the goal by the specification. -/

namespace Sanzi
variable {N : Nat}

/-- A number that is no point of the board counts as the opponent's: nobody can play there. -/
def Rules.owners (r : Rules N) (prover : Side) (p : Position N) : Owners N := fun q =>
  if q ∈ p.pieces prover then .prover else if q ∈ r.vacant p then .nobody else .opponent

/-- A line of the opponent is no threat if he holds a point beside it at the root, since he will hold it for ever. -/
def Arena.of (r : Rules N) (goal : Goal) (root : Position N) : Arena N where
  mustWin := goal.kind = .wins
  lines := (r.lines goal.prover).map fun line => (line.points.toList, line.beside.toList)
  threats := ((r.lines goal.prover.other).filter fun line =>
    line.beside.toList.all (· ∉ root.pieces goal.prover.other)).map (·.points.toList)

/-- What stays true of the positions after the root, for as long as the game goes on. -/
structure Rules.Later (r : Rules N) (goal : Goal) (root p : Position N) : Prop where
  fills : r.Fills p
  kept : ∀ q ∈ root.pieces goal.prover.other, q ∈ p.pieces goal.prover.other
  apart : ∀ q ∈ p.pieces goal.prover.other, q ∉ p.pieces goal.prover
  noLine : p.winner = none → ¬(Arena.of r goal root).HasLine (r.owners goal.prover p)

namespace Rules
variable {r : Rules N} {goal : Goal} {root p : Position N} {prover : Side} {q t : Point N}

@[simp] theorem owners_nobody : r.owners prover p q = .nobody ↔ q ∈ r.vacant p := by
  have := mem_vacant (r := r) (p := p) (q := q) prover
  grind [owners]

@[simp] theorem owners_prover : r.owners prover p q = .prover ↔ q ∈ p.pieces prover := by grind [owners]

theorem hasLine_iff : (Arena.of r goal root).HasLine (r.owners goal.prover p) ↔
    ∃ line ∈ r.lines goal.prover, line.points ⊆ p.pieces goal.prover ∧ ∀ q ∈ line.beside, q ∉ p.pieces goal.prover := by
  simp only [Arena.HasLine, Arena.of, List.mem_map, ne_eq, owners_prover]
  exact ⟨fun ⟨_, ⟨line, listed, rfl⟩, full⟩ => ⟨line, listed, by simpa [Points.subset_def] using full⟩,
    fun ⟨line, listed, full⟩ => ⟨_, ⟨line, listed, rfl⟩, by simpa [Points.subset_def] using full⟩⟩

theorem owners_place (free : t ∈ r.vacant p) :
    r.owners prover (r.place p t) = (r.owners prover p).put t (if p.turn = prover then .prover else .opponent) := by
  funext q
  have := (mem_vacant prover).1 free
  simp only [owners, Owners.put, mem_place, vacant_place, Points.mem_sdiff, Points.mem_singleton]
  grind

namespace OnlyPlaces
variable (placing : r.OnlyPlaces)
include placing

theorem later_place (later : r.Later goal root p) (going : p.winner = none) (free : t ∈ r.vacant p) :
    r.Later goal root (r.place p t) where
  fills := placing.fills_place later.fills free
  kept q h := mem_place.2 (.inl (later.kept q h))
  apart q := by
    have := later.apart q
    have := (mem_vacant goal.prover).1 free
    have := goal.prover.other_ne
    simp only [mem_place]
    grind
  noLine still line := by
    obtain ⟨line, listed, full, apart⟩ := hasLine_iff.1 line
    by_cases made : goal.prover = p.turn ∧ t ∈ line.points
    · rw [placing.winner_place, if_pos (made.1 ▸ ⟨line, listed, made.2, full, apart⟩)] at still
      cases still
    simp only [Points.subset_def, mem_place] at full apart
    exact later.noLine going (hasLine_iff.2 ⟨line, listed, fun q => by grind, by grind⟩)

theorem not_lost (later : r.Later goal root (r.place p t))
    (unbeaten : (Arena.of r goal root).Unbeaten (r.owners goal.prover (r.place p t))) :
    (r.place p t).winner ≠ some goal.prover.other := by
  simp only [placing.winner_place, ne_eq, Option.ite_none_right_eq_some, Option.some.injEq]
  rintro ⟨⟨line, listed, _, full, apart⟩, turn⟩
  rw [turn] at listed full apart
  obtain ⟨q, has, open_⟩ := unbeaten line.points.toList <| List.mem_map.2
    ⟨line, List.mem_filter.2 ⟨listed, by simpa using fun q h => mt (later.kept q) (apart q h)⟩, rfl⟩
  have held := full q (Points.mem_toList.1 has)
  simp [owners, later.apart q held, mem_vacant goal.prover, held] at open_

/-- For a win, `k` is the plies that are left. For a draw, it is how far the goal is met. -/
theorem safe_sound {k : Nat} (later : r.Later goal root p) (alive : p.winner ≠ some goal.prover.other)
    (safe : (Arena.of r goal root).Safe k (r.owners goal.prover p) (p.turn = goal.prover)) :
    if goal.kind = .wins then r.WinsWithin goal.prover k p else ¬r.WinsWithin goal.prover.other k p := by
  induction k using Nat.strongRecOn generalizing p with | ind k ih
  by_cases going : p.winner ≠ none
  · have won : p.winner = some goal.prover := by
      revert going alive; rcases p.winner with _ | _ | _ <;> cases goal.prover <;> simp [Side.other]
    simp [winsWithin_of_over (moves_eq_nil.2 (.inl going)), result, won]
  have going := Decidable.not_not.1 going
  have moves := @mem_moves N r p placing (fills := later.fills) (going := going)
  have drawn : r.result p = none := by simp [result, going, placing.blocked]
  have mustWin : (Arena.of r goal root).mustWin = false ↔ goal.kind ≠ .wins := by simp [Arena.of]
  cases k with
  | zero => simp [WinsWithin, drawn, mustWin.1 (safe.2.resolve_left (later.noLine going))]
  | succ k =>
    have step {t} (free : t ∈ r.vacant p) (safe : (Arena.of r goal root).Safe k
        ((r.owners goal.prover p).put t (if p.turn = goal.prover then .prover else .opponent))
        (p.turn ≠ goal.prover)) :=
      have next := placing.later_place later going free
      ih k (Nat.lt_succ_self k) next (placing.not_lost next (owners_place free ▸ safe.unbeaten)) <| by
        rw [owners_place free, placing.turn_place]
        exact (show decide (p.turn ≠ goal.prover) = decide (p.turn.other = goal.prover) by
          cases p.turn <;> cases goal.prover <;> rfl) ▸ safe
    have rest := safe.2.resolve_left (later.noLine going)
    simp only [mustWin, ne_eq, owners_nobody, decide_eq_true_eq] at rest
    have turn := Side.eq_other (s := p.turn) (t := goal.prover)
    obtain ⟨draws, full⟩ | rest := rest
    · have over : r.moves p = [] := List.eq_nil_iff_forall_not_mem.2 (by simp [moves, full])
      simp [draws, winsWithin_of_over over, drawn]
    have legal {t} (free : t ∈ r.vacant p) := (moves _).2 ⟨t, free, rfl⟩
    by_cases mine : p.turn = goal.prover <;> simp only [mine, if_true, if_false] at rest
    · obtain ⟨t, free, safe⟩ := rest
      have met := step free (by simpa [mine] using safe)
      simp only [WinsWithin, List.ne_nil_of_mem (legal free), mine, Side.ne_other, if_true, if_false]
      split <;> rename_i kind <;> simp only [kind, if_true, if_false] at met
      · exact ⟨_, legal free, met⟩
      · exact fun all => met (all _ (legal free))
    · obtain ⟨⟨t, free⟩, each⟩ := rest
      have met {t} (free : t ∈ r.vacant p) := step free (by simpa [mine] using each t free)
      simp only [WinsWithin, List.ne_nil_of_mem (legal free), if_false, if_neg mine, if_pos (turn.2 mine), moves]
      split <;> rename_i kind <;> simp only [kind, if_true, if_false] at met
      · exact fun _ ⟨_, free, same⟩ => same ▸ met free
      · exact fun ⟨_, ⟨_, free, same⟩, wins⟩ => met free (by rwa [same] at wins)

end OnlyPlaces
end Rules
end Sanzi
