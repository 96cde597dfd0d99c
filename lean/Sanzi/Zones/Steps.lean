import Sanzi.Zones.Leaves
/-! The lemmas that follow from others: by a move, by cases, and by an image. -/

namespace Sanzi.Zones
variable {N : Nat} {t : Tables N} {cells : Bytes N} {toMove : Bool}

def Lemma.beforeMove {p : Point N} (free : cells.get p = 0) :
    Lemma t (cells.set p (byteOf .prover)) false → Lemma t cells true
  | ⟨slack, plies, isTrue⟩ => ⟨slack.set p 0, plies + 1,
    .move ((owners_set ▸ isTrue).weaken
        (fun q => by simp only [slacksOf, Bytes.get_set]; split <;> simp) (Nat.le_refl _))
      (owners_nobody.2 free) (by simp [slacksOf])⟩

def Mirror.image (m : Mirror t.arena) (cells : Bytes N) : Bytes N := cells.map fun p _ => cells.get m.back[p]

def Lemma.beforeImage (m : Mirror t.arena) (known : Lemma t (m.image cells) toMove) : Lemma t cells toMove :=
  ⟨t.perPoint.map fun p _ => known.slack.get m.forth[p], known.plies, by
    obtain ⟨σ, kept, same⟩ := m.kept
    have image : owners (m.image cells) = owners cells ∘ σ.back := by
      funext p; simp only [owners, Mirror.image, Bytes.get_map, (same p).2, Function.comp]
    exact (Arena.Proves.image kept (image ▸ known.isTrue)).weaken
      (fun p => by simp only [slacksOf, Bytes.get_map, (same p).1, Function.comp, Nat.le_refl]) (Nat.le_refl _)⟩

/-- What some cases, at least one, have shown. A point is `covered` if its byte is not 0. -/
structure Cover (t : Tables N) (cells : Bytes N) where
  (slack covered : Bytes N)
  plies : Nat
  pass : t.arena.Proves (owners cells) true (slacksOf slack) plies
  replies : ∀ p, cells.get p = 0 → covered.get p ≠ 0 →
    t.arena.Proves ((owners cells).put p .opponent) true (slacksOf slack) plies

namespace Cover

def ofPass (known : Lemma t cells true) : Cover t cells :=
  ⟨known.slack, cells, known.plies, known.isTrue, fun _ free taken => absurd free taken⟩

def ofReply (p : Point N) (free : cells.get p = 0) (known : Lemma t (cells.set p (byteOf .opponent)) true) :
    Cover t cells :=
  have isTrue := owners_set ▸ known.isTrue
  ⟨known.slack, cells.set p 1, known.plies, isTrue.without (owners_nobody.2 free), fun q free covered => by
    obtain rfl : q = p := by simpa [free] using covered
    exact isTrue⟩

def widen : Cover t cells → Cover t cells
  | ⟨slack, covered, plies, pass, replies⟩ =>
    let covered' := covered.map fun p old => old ||| slack.get p
    let slack' := slack.map fun _ old => if old = 0 then 0 else old - 1
    have less (q) : slacksOf slack' q = slacksOf slack q - 1 := by
      simp only [slacksOf, slack', Bytes.get_map]
      split
      · simp [*]
      · exact UInt8.toNat_sub_of_le _ _ (by grind)
    have le (q) : slacksOf slack' q ≤ slacksOf slack q := less q ▸ Nat.sub_le ..
    ⟨slack', covered', plies, pass.weaken le (Nat.le_refl _), fun p free h => by
      by_cases old : covered.get p = 0
      · refine pass.wide (owners_nobody.2 free) (fun zero => ?_) fun q => Nat.le_of_eq (less q)
        exact h (by simpa [covered', old] using UInt8.toNat_inj.1 (zero.trans UInt8.toNat_zero.symm))
      · exact (replies p free old).weaken le (Nat.le_refl _)⟩

def join : Cover t cells → Cover t cells → Cover t cells
  | ⟨slack, covered, plies, pass, replies⟩, new =>
    let slack' := slack.map fun p old => if new.slack.get p < old then new.slack.get p else old
    have le (q) : slacksOf slack' q ≤ slacksOf slack q ∧ slacksOf slack' q ≤ slacksOf new.slack q := by
      simp only [slacksOf, slack', Bytes.get_map, UInt8.lt_iff_toNat_lt]
      split <;> omega
    ⟨slack', covered.map fun p old => old ||| new.covered.get p, max plies new.plies,
      pass.weaken (le · |>.1) (Nat.le_max_left ..), fun p free h => by
      by_cases old : covered.get p = 0
      · exact (new.replies p free (by simpa [old] using h)).weaken (le · |>.2) (Nat.le_max_right ..)
      · exact (replies p free old).weaken (le · |>.1) (Nat.le_max_left ..)⟩

/-- Stops a proof that leaves out a reply. -/
def close (cover : Cover t cells) : Except (Fault N) (Lemma t cells false) :=
  match all : findAny (cover.covered.get · = 0) with
  | some p => throw (.uncovered p)
  | none => pure ⟨cover.slack, cover.plies + 1, .cases cover.pass fun p free =>
      cover.replies p (owners_nobody.1 free) (by simpa using of_findAny all p)⟩

end Cover
end Sanzi.Zones
