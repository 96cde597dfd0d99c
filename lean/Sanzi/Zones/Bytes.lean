/-! A byte for each of `n` things. The loops test no bounds, and change an array in place if nothing else holds it. -/

namespace Sanzi

def Bytes (n : Nat) := { bytes : ByteArray // bytes.size = n }

namespace Bytes
variable {n : Nat}

def filled (n : Nat) (byte : UInt8) : Bytes n := ⟨⟨.replicate n byte⟩, Array.size_replicate⟩

@[inline] def get (a : Bytes n) (i : Fin n) : UInt8 := a.1.get i (a.2.symm ▸ i.2)

@[inline] def set (a : Bytes n) (i : Fin n) (byte : UInt8) : Bytes n :=
  ⟨a.1.set i byte (a.2.symm ▸ i.2), (Array.size_set _).trans a.2⟩

@[specialize] def mapBelow (f : Fin n → UInt8 → UInt8) (a : Bytes n) : (i : Nat) → i ≤ n → Bytes n
  | 0, _ => a
  | i + 1, h => mapBelow f (a.set ⟨i, h⟩ (f ⟨i, h⟩ (a.get ⟨i, h⟩))) i (Nat.le_of_succ_le h)

@[inline] def map (a : Bytes n) (f : Fin n → UInt8 → UInt8) : Bytes n := mapBelow f a n (Nat.le_refl n)

@[specialize] def mapAt (f : Fin n → UInt8 → UInt8) (a : Bytes n) : List (Fin n) → Bytes n
  | [] => a
  | i :: rest => mapAt f (a.set i (f i (a.get i))) rest

variable {a : Bytes n} {i j : Fin n} {byte : UInt8} {f : Fin n → UInt8 → UInt8}

@[simp] theorem get_filled : (filled n byte).get i = byte := Array.getElem_replicate _

@[simp] theorem get_set : (a.set i byte).get j = if j = i then byte else a.get j := by
  obtain ⟨⟨a⟩, _⟩ := a
  simp only [get, set, ByteArray.get, ByteArray.set, Array.getElem_set, Fin.ext_iff, eq_comm]

@[simp] theorem get_map : (a.map f).get j = f j (a.get j) := by
  suffices ∀ i h a, (mapBelow f a i h).get j = if j.1 < i then f j (a.get j) else a.get j by simp [map, this]
  intro i
  induction i with
  | zero => simp [mapBelow]
  | succ i ih => simp only [mapBelow, ih, get_set]; grind

theorem get_mapAt {list : List (Fin n)} (once : list.Nodup) :
    (a.mapAt f list).get j = if j ∈ list then f j (a.get j) else a.get j := by
  induction list generalizing a with
  | nil => simp [mapAt]
  | cons i rest ih => rw [mapAt, ih (by grind), get_set]; grind

end Bytes

@[specialize] def findBelow {n : Nat} (wanted : Fin n → Bool) : (i : Nat) → i ≤ n → Option (Fin n)
  | 0, _ => none
  | i + 1, h => if wanted ⟨i, h⟩ then some ⟨i, h⟩ else findBelow wanted i (Nat.le_of_succ_le h)

@[inline] def findAny {n : Nat} (wanted : Fin n → Bool) : Option (Fin n) := findBelow wanted n (Nat.le_refl n)

theorem of_findAny {n : Nat} {wanted : Fin n → Bool} (h : findAny wanted = none) (j : Fin n) : wanted j = false := by
  suffices ∀ i h, findBelow wanted i h = none → j.1 < i → wanted j = false from this _ _ h j.2
  intro i
  induction i with
  | zero => simp
  | succ i ih => simp only [findBelow]; grind

end Sanzi
