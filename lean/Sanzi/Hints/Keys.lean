import Sanzi.Check.Images
/-! The least image of a position. It only suggests a symmetry, so nothing here is proved, and nothing needs to be. -/

namespace Sanzi.Hints

@[inline] def byteAt (bytes : ByteArray) (start i : USize) (room : start < bytes.usize ∧ 7 < bytes.usize - start)
    (small : i.toNat ≤ 7 := by simp) : UInt64 :=
  UInt8.toUInt64 <| bytes.uget (start + i) <| by
    have gap := USize.toNat_sub_of_le _ _ (USize.le_of_lt room.1)
    have wide : 7 < (bytes.usize - start).toNat := by simpa using USize.lt_iff_toNat_lt.1 room.2
    have size : bytes.usize.toNat ≤ bytes.size := Nat.mod_le ..
    have sum : (start + i).toNat ≤ start.toNat + i.toNat := USize.toNat_add .. ▸ Nat.mod_le ..
    omega

/-- Eight bytes, the lowest first; 0 past the end. The C compiler makes one load of it. -/
@[inline] def word (bytes : ByteArray) (start : USize) : UInt64 :=
  if room : start < bytes.usize ∧ 7 < bytes.usize - start then
    byteAt bytes start 0 room ||| byteAt bytes start 1 room <<< 8 ||| byteAt bytes start 2 room <<< 16 |||
      byteAt bytes start 3 room <<< 24 ||| byteAt bytes start 4 room <<< 32 ||| byteAt bytes start 5 room <<< 40 |||
      byteAt bytes start 6 room <<< 48 ||| byteAt bytes start 7 room <<< 56
  else 0

/-- Writes the lowest bytes of a value. -/
def store (bytes : ByteArray) (start : Nat) (value : UInt64) : (count : Nat) → ByteArray
  | 0 => bytes
  | count + 1 => store (bytes.set! start value.toUInt8) (start + 1) (value >>> 8) count

def filled (size : Nat) (byte : UInt8) : ByteArray :=
  let block := ByteArray.mk (.replicate (min size 65536) byte)
  (size / 65536 + 1).repeat (fun bytes => block.copySlice 0 bytes bytes.size (size - bytes.size))
    (.emptyWithCapacity size)

structure Keys where
  /-- For each byte of a set and each value of it: a word for each symmetry. -/
  images : ByteArray
  /-- The bytes of those words. -/
  stride : USize
  /-- The bytes of a set. -/
  width : USize

def Keys.of (symmetries : List (Renaming 64)) (width : Nat) : Keys := Id.run do
  let mut images := filled (8 * 256 * 8 * symmetries.length) 0
  for (σ, number) in symmetries.zipIdx do
    for (table, byte) in ((Images.of σ).take width).zipIdx do
      for (image, value) in table.zipIdx do
        images := store images (8 * ((256 * byte + value) * symmetries.length + number)) image 8
  return ⟨images, .ofNat (8 * symmetries.length), .ofNat width⟩

@[inline] def Keys.ofByte (keys : Keys) (offset : USize) (set byte : UInt64) : UInt64 :=
  word keys.images ((256 * byte + (set >>> (8 * byte) &&& 255)).toUSize * keys.stride + offset)

/-- `offset` is eight times the number of a symmetry. -/
@[inline] def Keys.image (keys : Keys) (offset : USize) (set : UInt64) : UInt64 :=
  let low := keys.ofByte offset set 0 ||| keys.ofByte offset set 1 ||| keys.ofByte offset set 2
  if keys.width ≤ 3 then low else
  let low := low ||| keys.ofByte offset set 3
  if keys.width ≤ 4 then low else
  low ||| keys.ofByte offset set 4 ||| keys.ofByte offset set 5 ||| keys.ofByte offset set 6 |||
    keys.ofByte offset set 7

@[noinline] def Keys.apply (keys : Keys) (offset : USize) (set : UInt64) : UInt64 := keys.image offset set

/-- The offset of a symmetry that makes the first set least, and then the second. -/
def Keys.least (keys : Keys) (first second : UInt64) : USize :=
  let rec go (offset best : USize) (least : UInt64) : Nat → USize
    | 0 => best
    | left + 1 =>
      let image := keys.image offset first
      if image == least && keys.apply offset second < keys.apply best second then go (offset + 8) offset least left
      else go (offset + 8) (if image < least then offset else best) (if image < least then image else least) left
  go 0 0 (~~~0) (keys.stride / 8).toNat

end Sanzi.Hints
