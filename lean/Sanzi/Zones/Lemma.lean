import Sanzi.Theory.Zones
import Sanzi.Zones.Graph
import Sanzi.Zones.Tables
/-! What a lemma says, and the test that a position fits one. -/

namespace Sanzi.Zones
variable {N : Nat}

@[inline] def bit : Owner → UInt8
  | .nobody => 1
  | .prover => 2
  | .opponent => 4

/-- What a point may hold is a sum of bits. -/
def Allows (byte : UInt8) (owner : Owner) : Prop := byte &&& bit owner ≠ 0

section
variable {x y : UInt8} {owner : Owner}

@[inline] instance : Decidable (Allows x owner) := inferInstanceAs (Decidable (_ ≠ _))

@[simp] theorem allows_and : Allows (x &&& y) owner ↔ Allows x owner ∧ Allows y owner := by
  have ⟨i, h⟩ : ∃ i, ∀ n < 256, Allows (.ofNat n) owner ↔ n.testBit i := by
    cases owner
    · exact ⟨0, by decide +kernel⟩
    · exact ⟨1, by decide +kernel⟩
    · exact ⟨2, by decide +kernel⟩
  have (x : UInt8) : Allows x owner ↔ x.toNat.testBit i := by simpa using h _ x.toNat_lt
  simp [this]

@[simp] theorem allows_one : Allows 1 owner ↔ owner = .nobody := by cases owner <;> decide
@[simp] theorem allows_two : Allows 2 owner ↔ owner = .prover := by cases owner <;> decide
@[simp] theorem allows_five : Allows 5 owner ↔ owner ≠ .prover := by cases owner <;> decide

end

structure Fits (t : Tables N) (b : Owners N) (allowed : Bytes N) (margins : Bytes t.count) : Prop where
  points : ∀ p, Allows (allowed.get p) (b p)
  threats : ∀ i : Fin t.count, Keeps b t.threats[i] (margins.get i)

/-- The prover meets the goal in every position that fits. Lean lets nobody construct one without the proof. -/
structure Lemma (t : Tables N) where
  allowed : Bytes N
  margins : Bytes t.count
  /-- Whether the prover is to move. `none` holds either way. -/
  turn : Option Bool
  plies : Nat
  isTrue : ∀ {b toMove}, turn ≠ some (!toMove) → Fits t b allowed margins → t.arena.Meets b toMove plies

variable {t : Tables N}

/-- Stops a true proof about other positions. -/
def Lemma.apply (known : Lemma t) (b : Owners N) (toMove : Bool) :
    Except (Fault N) (PLift (t.arena.Meets b toMove known.plies)) := do
  let ⟨turn⟩ ← ensure (known.turn ≠ some (!toMove)) .outOfTurn
  match points : findAny fun p => ¬Allows (known.allowed.get p) (b p),
      threats : findAny fun i : Fin t.count => ¬Keeps b t.threats[i] (known.margins.get i) with
  | some p, _ => throw (.forbidden p (b p))
  | _, some i => throw (.short t.threats[i] (known.margins.get i).toNat)
  | none, none =>
    return ⟨known.isTrue turn ⟨by simpa using of_findAny points, by simpa using of_findAny threats⟩⟩

/-- A piece on an empty point needs a new look only at that point and the threats through it. -/
theorem Fits.put {b : Owners N} {allowed margins p owner} (free : b p = .nobody) (here : Allows (allowed.get p) owner)
    (others : ∀ q, q ≠ p → Allows (allowed.get q) (b q))
    (apart : ∀ i : Fin t.count, p ∉ t.threats[i] → Keeps b t.threats[i] (margins.get i))
    (through : ∀ i : Fin t.count, p ∈ t.threats[i] → Keeps (b.put p owner) t.threats[i] (margins.get i)) :
    Fits t (b.put p owner) allowed margins :=
  ⟨fun q => by grind [Owners.put], fun i =>
    Decidable.byCases (through i) fun outside => (apart i outside).outside free outside⟩

end Sanzi.Zones
