import Sanzi.Zones.Lemma
/-! The lemma for before the opponent's move: first the listed replies, and then the pass, which answers the rest. -/

namespace Sanzi.Zones
variable {N : Nat} {t : Tables N}

@[inline] def larger (x y : UInt8) : UInt8 := if x < y then y else x

theorem _root_.Sanzi.Keeps.of_larger {b : Owners N} {threat x y} (h : Keeps b threat (larger x y)) :
    Keeps b threat x ∧ Keeps b threat y := by
  constructor <;> refine h.mono ?_ <;> simp only [larger, UInt8.lt_iff_toNat_lt] <;> split <;> omega

def listedIn (listed : Bytes N) (threat : List (Point N)) : Points N := ⟨fun q => q ∈ threat ∧ listed.get q ≠ 0⟩

/-- What the replies so far have shown. A point is `listed` if its byte is not 0. -/
structure Cover (t : Tables N) where
  (allowed listed : Bytes N)
  (margins counts : Bytes t.count)
  plies : Nat
  counted : ∀ i : Fin t.count, (counts.get i).toNat < 255 ∧ (counts.get i).toNat ≤ (listedIn listed t.threats[i]).size
  answers : ∀ {b}, Fits t b allowed margins → ∀ p, listed.get p ≠ 0 →
    b p = .nobody ∧ t.arena.Meets (b.put p .opponent) true plies

namespace Cover

def empty (t : Tables N) : Cover t := ⟨.filled _ 7, .filled _ 0, .filled _ 0, .filled _ 0, 0, by simp, by simp⟩

/-- A cover that asks for all that the lemma does, so that each reply which the lemma answers costs little more. -/
abbrev Within (known : Lemma t) := { cover : Cover t // known.plies ≤ cover.plies ∧
  ∀ {b}, Fits t b cover.allowed cover.margins → Fits t b known.allowed known.margins }

def join (known : Lemma t) : Cover t → Within known
  | ⟨allowed, listed, margins, counts, plies, counted, answers⟩ =>
    let allowed' := allowed.map fun p old => old &&& known.allowed.get p
    let margins' := margins.map fun i old => larger old (known.margins.get i)
    have both {b} (fits : Fits t b allowed' margins') :
        Fits t b allowed margins ∧ Fits t b known.allowed known.margins := by
      obtain ⟨points, threats⟩ := fits
      simp only [allowed', margins', Bytes.get_map, allows_and] at points threats
      exact ⟨⟨(points · |>.1), (threats · |>.of_larger.1)⟩, (points · |>.2), (threats · |>.of_larger.2)⟩
    ⟨⟨allowed', listed, margins', counts, max plies known.plies, counted,
      fun fits p h => (answers (both fits).1 p h).imp_right (·.mono (Nat.le_max_left ..))⟩,
      Nat.le_max_right .., fun fits => (both fits).2⟩

/-- The reply fills a point of the threats through it, so their margins rise. -/
def list (known : Lemma t) (turn : known.turn ≠ some false) : Within known → Point N → Except (Fault N) (Within known)
  | ⟨⟨allowed, listed, margins, counts, plies, counted, answers⟩, time, within⟩, p => do
    let ⟨here⟩ ← ensure (Allows (known.allowed.get p) .opponent) (.forbidden p .opponent)
    let ⟨fresh⟩ ← ensure (listed.get p = 0) (.twice p)
    let allowed' := allowed.set p (allowed.get p &&& 1)
    let margins' := t.through p margins fun i old => larger old (raised (known.margins.get i))
    let counts' := t.through p counts fun _ old => if old < 254 then old + 1 else old
    have old {b} (fits : Fits t b allowed' margins') : Fits t b allowed margins := by
      refine ⟨fun q => ?_, fun i => ?_⟩
      · have := fits.points q
        simp only [allowed', Bytes.get_set] at this
        split at this <;> simp_all only [allows_and]
      · have := fits.threats i
        simp only [margins', Tables.get_through] at this
        split at this
        · exact this.of_larger.1
        · exact this
    return ⟨⟨allowed', listed.set p 1, margins', counts', plies, fun i => by
      have count := counted i
      simp only [counts', Tables.get_through]
      generalize t.threats[i] = threat, counts.get i = n at count ⊢
      have more : (listedIn listed threat).size ≤ (listedIn (listed.set p 1) threat \ {p}).size :=
        Points.size_mono (by simp [listedIn]; grind)
      split
      · have := Points.size_erase (a := listedIn (listed.set p 1) threat) (p := p) (by simpa [listedIn])
        simp only [apply_ite UInt8.toNat, UInt8.lt_iff_toNat_lt, UInt8.toNat_add, UInt8.toNat_ofNat]
        split <;> omega
      · exact count.imp_right (Nat.le_trans · (Nat.le_trans more (Points.size_mono (by simp +contextual)))),
      fun {b} fits q h => by
      by_cases other : q ≠ p
      · exact answers (old fits) q (by simpa [other] using h)
      obtain rfl := Decidable.not_not.1 other
      have free : b q = .nobody := by have := fits.points q; simp [allowed'] at this; exact this.2
      have within := within (old fits)
      refine ⟨free, .mono (known.isTrue turn ?_) time⟩
      refine .put free here (fun _ _ => within.points _) (fun i _ => within.threats i) fun i has => ?_
      have := fits.threats i
      simp only [margins', Tables.get_through, if_pos has] at this
      exact this.of_larger.2.reply free⟩, time, fun fits => within (old fits)⟩

def add (cover : Cover t) (known : Lemma t) (replies : List (Point N)) : Except (Fault N) (Cover t) := do
  let ⟨turn⟩ ← ensure (known.turn ≠ some false) .outOfTurn
  return (← replies.foldlM (list known turn) (cover.join known)).1

/-- Stops a proof that leaves out a reply. No other reply fills a listed point, so enough of those meet a margin. -/
def close (pass : Lemma t) : Cover t → Except (Fault N) (Lemma t)
  | ⟨allowed, listed, margins, counts, plies, counted, answers⟩ => do
    let ⟨turn⟩ ← ensure (pass.turn ≠ some false) .outOfTurn
    match all : findAny fun p =>
        ¬Allows (pass.allowed.get p) .opponent ∧ Allows (pass.allowed.get p) .nobody ∧ listed.get p = 0 with
    | some p => throw (.uncovered p)
    | none =>
      let margins' := margins.map fun i old =>
        larger old (if counts.get i < pass.margins.get i then raised (pass.margins.get i) else 0)
      return ⟨allowed.map fun p old => old &&& pass.allowed.get p, margins', false, max plies pass.plies + 1,
        fun {b toMove} his ⟨points, threats⟩ => by
        obtain rfl : toMove = false := by simpa using his
        simp only [margins', Bytes.get_map, allows_and] at points threats
        have answers := answers ⟨(points · |>.1), (threats · |>.of_larger.1)⟩
        have keeps (b') (i : Fin t.count) (same : ∀ q, listed.get q ≠ 0 → b' q = b q)
            (spare : Keeps b t.threats[i] (raised (pass.margins.get i)) → Keeps b' t.threats[i] (pass.margins.get i)) :
            Keeps b' t.threats[i] (pass.margins.get i) := by
          by_cases few : counts.get i < pass.margins.get i
          · exact spare (by simpa only [if_pos few] using (threats i).of_larger.2)
          have : (listedIn listed t.threats[i]).size ≤ (empties b' t.threats[i]).size := Points.size_mono fun q h =>
            have ⟨has, h⟩ := of_decide_eq_true h
            mem_empties.2 ⟨has, (same q h).trans (answers q h).1⟩
          exact .inr (by have := counted i; have := mt UInt8.lt_iff_toNat_lt.2 few; omega)
        have fits : Fits t b pass.allowed pass.margins := ⟨(points · |>.2), (keeps b · (by simp) .of_raised)⟩
        refine .cases (.mono (pass.isTrue turn fits) (Nat.le_max_right ..)) fun p free => ?_
        by_cases other : listed.get p = 0
        case neg => exact (answers p other).2.mono (Nat.le_max_left ..)
        refine .mono (pass.isTrue turn ?_) (Nat.le_max_right ..)
        exact .put free (by simpa [other, free ▸ fits.points p] using of_findAny all p) (fun _ _ => fits.points _)
          (fun i _ => fits.threats i) fun i _ => keeps _ i (by grind [Owners.put]) (·.reply free)⟩

end Cover
end Sanzi.Zones
