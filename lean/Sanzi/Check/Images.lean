import Sanzi.Check.GameProofs
import Sanzi.Theory.Symmetry
/-! Symmetries: the test that a renaming is one, and tables that apply it a byte at a time. -/

namespace Sanzi
open Bits

/-- Apart, so that the words are made once and not for each line. -/
@[noinline] def allAmong (lines : List (Line 64)) (rows : List Row) : Bool := lines.all (rows.contains <| .of ·)

/-- Stops a proof that answers one position and passes the answer off for an unlike one. -/
def Rules.keeps (r : Rules 64) (σ : Renaming 64) : Bool :=
  (∀ p ∈ r.points, σ.forth p ∈ r.points : Bool) &&
  (∀ side p, σ.points (r.steps side p) ⊆ r.steps side (σ.forth p) : Bool) &&
  (∀ p, r.supports (σ.forth p) ⊆ σ.points (r.supports p) : Bool) &&
  (∀ side p, ∀ c ∈ r.movePatterns side p, σ.pattern c ∈ r.movePatterns side (σ.forth p) : Bool) &&
  (∀ side, ∀ c ∈ r.capturePatterns side, σ.pattern c ∈ r.capturePatterns side : Bool) &&
  (∀ side, allAmong ((r.lines side).map σ.line) ((r.lines side).map .of) : Bool) &&
  r.only.all fun entry => entry.all fun list => list.all (σ.move · ∈ list)

theorem Rules.keptBy_of_keeps {r : Rules 64} {σ : Renaming 64} (h : r.keeps σ) : r.KeptBy σ := by
  simp only [keeps, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, Option.all_eq_true] at h
  obtain ⟨⟨⟨⟨⟨⟨points, steps⟩, supports⟩, moves⟩, captures⟩, lines⟩, only⟩ := h
  refine ⟨points, fun side p q h => steps side p _ (by simpa), supports, moves, captures,
    fun side line listed => ?_, only⟩
  have among := lines side
  simp only [allAmong, List.all_eq_true, List.contains_iff_mem, List.mem_map] at among
  obtain ⟨image, listed, same⟩ := among _ ⟨line, listed, rfl⟩
  have : image = σ.line line := by
    simpa only [Row.of, set_ofSet] using congrArg (fun row : Row => Line.mk (toSet row.points) (toSet row.beside)) same
  exact this ▸ listed

def Rules.isSymmetry (r : Rules 64) (σ : Renaming 64) : Bool := r.keeps σ && r.keeps σ.inverse

theorem Rules.symmetry_of_isSymmetry {r : Rules 64} {σ : Renaming 64} (h : r.isSymmetry σ) : r.Symmetry σ :=
  have h := Bool.and_eq_true_iff.1 h
  ⟨keptBy_of_keeps h.1, keptBy_of_keeps h.2⟩

/-- For each byte of a word, the lowest first: the image of each of its values. -/
abbrev Images := List (Vector UInt64 256)

def Images.ofPoints (images : List (Point 64)) : Vector UInt64 256 :=
  let rec image (byte : Nat) : List (Point 64) → UInt64
    | [] => 0
    | p :: rest => (if byte % 2 = 1 then bit p else 0) ||| image (byte / 2) rest
  .ofFn (image · images)

def Images.ofBytes : Nat → List (Point 64) → Images
  | 0, _ => []
  | n + 1, images => ofPoints (images.take 8) :: ofBytes n (images.drop 8)

def Images.of (σ : Renaming 64) : Images := ofBytes 8 ((List.finRange 64).map σ.forth)

def Images.add (all s : UInt64) : Images → UInt64
  | [] => all
  | table :: rest => if s = 0 then all else add (all ||| table[s.toUInt8.toNat]'s.toUInt8.toNat_lt) (s >>> 8) rest

@[inline] def Images.state (images : Images) (s : State) : State :=
  { s with mine := images.add 0 s.mine, theirs := images.add 0 s.theirs }

private theorem mem_image {byte : Nat} {list : List (Point 64)} {q : Point 64} :
    q ∈ toSet (Images.ofPoints.image byte list) ↔ ∃ i, list[i]? = some q ∧ byte.testBit i := by
  induction list generalizing byte with
  | nil => simp [Images.ofPoints.image]
  | cons p rest ih =>
    rw [← Nat.or_exists_add_one]
    simp only [Images.ofPoints.image, set_or, Points.mem_union, ih, Nat.testBit_succ, List.getElem?_cons_succ]
    split <;> simp [*, eq_comm (a := q)]

private theorem mem_add {n : Nat} {list : List (Point 64)} {all s : UInt64} {q : Point 64} :
    q ∈ toSet ((Images.ofBytes n list).add all s) ↔
      q ∈ toSet all ∨ ∃ i < 8 * n, list[i]? = some q ∧ s.toNat.testBit i := by
  induction n generalizing list all s with
  | zero => simp [Images.ofBytes, Images.add]
  | succ n ih =>
    simp only [Images.ofBytes, Images.add]
    split
    · simp [*]
    have low (i) : s.toUInt8.toNat.testBit i = (decide (i < 8) && s.toNat.testBit i) := Nat.testBit_mod_two_pow _ 8 i
    have high (i) : (s >>> 8).toNat.testBit i = s.toNat.testBit (8 + i) := by simp
    simp only [ih, set_or, Points.mem_union, Images.ofPoints, Vector.getElem_ofFn, mem_image, low, high, or_assoc,
      List.getElem?_take, List.getElem?_drop]
    refine or_congr_right ⟨?_, fun ⟨i, less, image, has⟩ => ?_⟩
    · rintro (⟨i, h⟩ | ⟨i, less, h⟩)
      · exact ⟨i, by grind⟩
      · exact ⟨8 + i, by omega, h⟩
    · by_cases h : i < 8
      · exact .inl ⟨i, by simp [*]⟩
      · exact .inr ⟨i - 8, by omega, by rw [show 8 + (i - 8) = i by omega]; exact ⟨image, has⟩⟩

theorem Images.position_state {σ : Renaming 64} {s : State} : ((of σ).state s).position = σ.position s.position := by
  have image (s : UInt64) : toSet ((of σ).add 0 s) = σ.points (toSet s) := by
    refine Points.ext ((Renaming.forall_forth σ).2 fun p => ?_)
    simp only [of, mem_add, set_zero, Points.not_mem_empty, false_or, Renaming.mem_points, σ.back_forth]
    rw [mem_set]
    refine ⟨fun ⟨i, less, same, has⟩ => ?_, fun has => ⟨p, p.isLt, by simp, has⟩⟩
    obtain rfl : ⟨i, less⟩ = p := by simpa [show i < 64 from less] using same
    exact has
  simp only [state, State.position, image, Renaming.position, apply_ite σ.points]
  rfl

end Sanzi
