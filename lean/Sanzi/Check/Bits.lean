import Sanzi.Theory.Sets
/-! Sets of points as machine words. -/

namespace Sanzi.Bits

@[inline] def bit (p : Point 64) : UInt64 := 1 <<< UInt64.ofNat p.val
@[inline] def has (s : UInt64) (p : Point 64) : Bool := s &&& bit p != 0
@[inline] def within (a b : UInt64) : Bool := a &&& ~~~b == 0

/-- The set that a word stands for. -/
def toSet (s : UInt64) : Points 64 := ⟨has s⟩

def ofList (list : List (Point 64)) : UInt64 := list.foldr (bit · ||| ·) 0
def ofSet (a : Points 64) : UInt64 := ofList a.toList

variable {a b s : UInt64} {p q : Point 64}

private theorem eq_iff_bits : a = b ↔ ∀ p : Point 64, a.toBitVec.getLsbD p = b.toBitVec.getLsbD p :=
  ⟨fun h _ => h ▸ rfl, fun h => UInt64.eq_of_toBitVec_eq (BitVec.eq_of_getLsbD_eq fun i less => h ⟨i, less⟩)⟩

private theorem getLsbD_bit : (bit p).toBitVec.getLsbD q = decide (q = p) := by
  have : p.val % 64 = p.val := Nat.mod_eq_of_lt p.isLt
  simp [bit, -BitVec.getLsbD_eq_getElem, this]
  grind

theorem mem_set : p ∈ toSet s ↔ s.toBitVec.getLsbD p := by
  simp only [toSet, Points.mem_mk, has, bne_iff_ne, ne_eq, eq_iff_bits, UInt64.toBitVec_and, BitVec.getLsbD_and,
    getLsbD_bit]
  simp [-BitVec.getLsbD_eq_getElem]

theorem set_inj : toSet a = toSet b ↔ a = b :=
  ⟨fun h => eq_iff_bits.2 fun p => Bool.eq_iff_iff.2 (by rw [← mem_set, ← mem_set, h]), congrArg _⟩

@[simp] theorem has_iff : has s p ↔ p ∈ toSet s := Iff.rfl
@[simp] theorem set_zero : toSet 0 = ∅ := by ext; simp [mem_set]
@[simp] theorem set_bit : toSet (bit p) = {p} := by ext; rw [mem_set, getLsbD_bit]; simp
@[simp] theorem set_or : toSet (a ||| b) = toSet a ∪ toSet b := by ext; simp [mem_set]
@[simp] theorem mem_and : p ∈ toSet (a &&& b) ↔ p ∈ toSet a ∧ p ∈ toSet b := by simp [mem_set]
@[simp] theorem mem_not : p ∈ toSet (~~~a) ↔ p ∉ toSet a := by simp [mem_set]
@[simp] theorem set_and_not : toSet (a &&& ~~~b) = toSet a \ toSet b := by ext; simp

theorem eq_zero : s = 0 ↔ toSet s = ∅ := by rw [← set_inj, set_zero]
theorem eq_zero_iff_forall : s = 0 ↔ ∀ p, p ∉ toSet s := by simp [eq_zero, Points.ext_iff]
@[simp] theorem within_iff : within a b ↔ toSet a ⊆ toSet b := by simp [within, eq_zero_iff_forall, Points.subset_def]

@[simp] theorem mem_ofList {list : List (Point 64)} : p ∈ toSet (ofList list) ↔ p ∈ list := by
  induction list <;> simp_all [ofList]

@[simp] theorem set_ofSet {a : Points 64} : toSet (ofSet a) = a := by ext; simp [ofSet]

/-! Lean has no instruction that finds a set bit. A de Bruijn sequence guesses one, and the guess is tested. -/

def guesses : Array (Point 64) :=
  #[0, 1, 2, 53, 3, 7, 54, 27, 4, 38, 41, 8, 34, 55, 48, 28, 62, 5, 39, 46, 44, 42,
    22, 9, 24, 35, 59, 56, 49, 18, 29, 11, 63, 52, 6, 26, 37, 40, 33, 47, 61, 45, 43, 21,
    23, 58, 17, 10, 51, 25, 36, 32, 60, 20, 57, 16, 50, 31, 19, 15, 30, 14, 13, 12]

@[noinline] def search (s : UInt64) : Point 64 := ((List.finRange 64).find? (has s)).getD 0

/-- Some point of a set that is not empty. -/
@[inline] def pick (s : UInt64) : Point 64 :=
  let guess := guesses.getD (((s &&& (0 - s)) * 0x022fdd63cc95386d) >>> 58).toUInt8.toNat 0
  if has s guess then guess else search s

theorem pick_mem (h : s ≠ 0) : pick s ∈ toSet s := by
  simp only [pick]
  split
  · assumption
  · cases found : (List.finRange 64).find? (has s) with
    | some p => simpa [search, found] using List.find?_some found
    | none => exact absurd (eq_zero_iff_forall.2 fun p => List.find?_eq_none.1 found p (List.mem_finRange p)) h

theorem size_pick (h : s ≠ 0) : (toSet s).size = (toSet (s &&& ~~~bit (pick s))).size + 1 := by
  simpa using Points.size_erase (pick_mem h)

/-- Whether the set has fewer points than this. -/
def fewer : Nat → UInt64 → Bool
  | 0, _ => false
  | n + 1, s => s == 0 || fewer n (s &&& ~~~bit (pick s))

@[simp] theorem fewer_iff {n : Nat} : fewer n s ↔ (toSet s).size < n := by
  induction n generalizing s with
  | zero => simp [fewer]
  | succ n ih =>
    by_cases h : s = 0
    · simp [fewer, h]
    · simp [fewer, h, ih, size_pick h]

end Sanzi.Bits
