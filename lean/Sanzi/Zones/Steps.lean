import Sanzi.Zones.Lemma
/-! The lemmas that follow from one other: by a move, and by an image. -/

namespace Sanzi.Zones
variable {N : Nat} {t : Tables N}

/-- The prover's piece blocks the threats through its point. -/
def Lemma.beforeMove (p : Point N) : Lemma t → Except (Fault N) (Lemma t)
  | ⟨allowed, margins, turn, plies, isTrue⟩ => do
    let ⟨turn⟩ ← ensure (turn ≠ some true) .outOfTurn
    let ⟨here⟩ ← ensure (Allows (allowed.get p) .prover) (.forbidden p .prover)
    return ⟨allowed.set p 1, t.through p margins fun _ _ => 0, true, plies + 1, fun {b toMove} mine fits => by
      obtain rfl : toMove = true := by simpa using mine
      have free : b p = .nobody := by simpa using fits.points p
      exact .move (free := free) <| isTrue turn <| .put free here (fun q other => by simpa [other] using fits.points q)
        (fun i apart => by simpa only [Tables.get_through, if_neg apart] using fits.threats i)
        fun i has => .inl ⟨p, has, by simp [Owners.put]⟩⟩

def Lemma.beforeImage (m : Mirror t) : Lemma t → Lemma t
  | ⟨allowed, margins, turn, plies, isTrue⟩ =>
    ⟨allowed.map fun p _ => allowed.get m.points[p], margins.map fun i _ => margins.get m.threats[i], turn, plies,
      fun {b _} turn fits k time => by
      obtain ⟨σ, kept, points, threats⟩ := m.kept
      refine (isTrue turn ⟨fun q => ?_, fun j => ?_⟩ k time).of_image kept
      · simpa only [Bytes.get_map, points, σ.forth_back, Function.comp] using fits.points (σ.back q)
      · obtain ⟨i, rfl⟩ := m.onto j
        simpa only [Bytes.get_map] using (fits.threats i).renamed (threats i)⟩

end Sanzi.Zones
