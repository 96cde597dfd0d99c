import Sanzi.Check.Strategy
import Sanzi.Hints.Keys
/-! The members of a strategy in a hash table of bytes. The check believes nothing that it says. -/

namespace Sanzi.Hints

/-- A slot holds the opponent's pieces, the prover's, a byte for each hand and the ply, and the rank.
In an empty one the sides seem to share points. -/
structure Layout where
  keys : Keys
  goal : Goal
  slots : UInt64
  (slotBytes rankBytes : USize)
  (setMask rankMask : UInt64)

def mask (bytes : Nat) : UInt64 := .ofNat (256 ^ bytes - 1)

def Layout.of (keys : Keys) (goal : Goal) (members rankBytes : Nat) : Layout :=
  ⟨keys, goal, .ofNat (members * 3 / 2 + 2), 2 * keys.width + 3 + .ofNat rankBytes, .ofNat rankBytes,
    mask keys.width.toNat, mask rankBytes⟩

@[inline] def mix (value : UInt64) : UInt64 :=
  let value := value * 0x9e3779b97f4a7c15
  (value ^^^ value >>> 32) * 0xd6e8feb86659fd93

namespace Layout
variable (layout : Layout) (bytes : ByteArray)

/-- The slot that holds a key, or else the empty slot where it belongs. -/
def probe (mine theirs counters : UInt64) : UInt64 :=
  let rec go (slot : UInt64) : Nat → UInt64
    | 0 => slot
    | left + 1 =>
      let start := slot.toUSize * layout.slotBytes
      let a := word bytes start &&& layout.setMask
      let b := word bytes (start + layout.keys.width) &&& layout.setMask
      if a &&& b != 0 || a == mine && b == theirs && word bytes (start + 2 * layout.keys.width) &&& 0xffffff == counters
      then slot else go (if slot + 1 == layout.slots then 0 else slot + 1) left
  go ((mix (mix (mine ^^^ counters <<< 40) ^^^ theirs) >>> 32 * layout.slots) >>> 32) layout.slots.toNat

@[inline] def member (slot : USize) : Option Member :=
  let start := slot * layout.slotBytes
  let mine := word bytes start &&& layout.setMask
  let theirs := word bytes (start + layout.keys.width) &&& layout.setMask
  let counters := word bytes (start + 2 * layout.keys.width)
  let rank := word bytes (start + 2 * layout.keys.width + 3) &&& layout.rankMask
  if mine &&& theirs != 0 then none
  else some ⟨⟨mine, theirs, counters.toUInt8.toNat, (counters >>> 8).toUInt8.toNat, (counters >>> 16).toUInt8.toNat,
    layout.goal.prover.other⟩, rank.toNat⟩

end Layout

structure Table where
  layout : Layout
  bytes : ByteArray
  /-- A bit for each hash of the prover's pieces in a member. It fits the cache, and spares look-ups that would fail. -/
  formations : ByteArray

@[inline] def formationByte (pieces : UInt64) : Nat := (mix pieces >>> 45).toNat
@[inline] def formationBit (pieces : UInt64) : UInt8 := (1 : UInt8) <<< (mix pieces >>> 42).toUInt8

@[inline] def counters (s : State) : UInt64 :=
  .ofNat s.myHand ||| UInt64.ofNat s.theirHand <<< 8 ||| UInt64.ofNat s.ply <<< 16

def Table.empty (layout : Layout) : Table :=
  ⟨layout, filled (layout.slots.toNat * layout.slotBytes.toNat + 8) 0xff, filled (2 ^ 19) 0⟩

/-- Adds a member under its least image. Of two ranks for one position, the stronger stays. -/
def Table.add : Table → Member → Table := fun ⟨layout, bytes, formations⟩ ⟨s, rank⟩ =>
  let offset := layout.keys.least s.theirs s.mine
  let (mine, theirs) := (layout.keys.apply offset s.mine, layout.keys.apply offset s.theirs)
  let slot := (layout.probe bytes mine theirs (counters s)).toUSize
  if (layout.member bytes slot).any (layout.goal.follows rank ·.rank) then ⟨layout, bytes, formations⟩ else
  let (start, width) := ((slot * layout.slotBytes).toNat, layout.keys.width.toNat)
  let bytes := store (store bytes start mine width) (start + width) theirs width
  let bytes := store (store bytes (start + 2 * width) (counters s) 3) (start + 2 * width + 3)
    (.ofNat rank) layout.rankBytes.toNat
  ⟨layout, bytes,
    formations.set! (formationByte theirs) (formations.get! (formationByte theirs) ||| formationBit theirs)⟩

def Table.addAll (table : Table) (records : ByteArray) : Nat → Table
  | 0 => table
  | count + 1 => match table.layout.member records (.ofNat count) with
    | some member => (table.add member).addAll records count
    | none => table.addAll records count

def Table.find (table : Table) (s : State) : UInt64 :=
  let keys := table.layout.keys
  let offset := keys.least s.theirs s.mine
  let theirs := keys.apply offset s.theirs
  if table.formations.get! (formationByte theirs) &&& formationBit theirs == 0 then 0 else
  (table.layout.probe table.bytes (keys.apply offset s.mine) theirs (counters s) + 1) <<< 16 ||| offset.toUInt64 / 8

@[inline] instance : Evidence Table where
  slots table := table.layout.slots.toNat
  member table slot := table.layout.member table.bytes (.ofNat slot)
  find := Table.find

end Sanzi.Hints
