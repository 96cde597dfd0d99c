import Sanzi.Hints.Keys
import Sanzi.Zones.Graph
/-! The steps of a zone proof, read from bytes one at a time as the check asks for them. -/

namespace Sanzi.Hints
open Zones
variable {N : Nat}

@[inline] def point? (N : Nat) (word : UInt64) : Option (Point N) :=
  if h : word.toUInt16.toNat < N then some ⟨_, h⟩ else none

@[inline] def entry (bytes : ByteArray) (number : Nat) : UInt64 := word bytes (8 * .ofNat number)

@[specialize] def items {α : Type} (bytes : ByteArray) (read : UInt64 → Option α) (first : Nat) (done : List α) :
    (count : Nat) → Option (List α)
  | 0 => done
  | count + 1 => (read (entry bytes (first + count))).bind fun item => items bytes read first (item :: done) count

@[inline] def pair? (N : Nat) (word : UInt64) : Option (Point N × Point N) :=
  return (← point? N word, ← point? N (word >>> 16))

@[inline] def case? (N : Nat) (word : UInt64) : Option (Case N) := do
  let reply ← if word.toUInt16 = 0xffff then pure none else some <$> point? N word
  return ⟨reply, (word >>> 16).toUInt16 ≠ 0, (word >>> 32).toNat⟩

def graphOf (N : Nat) (root : Nat) (steps lists : ByteArray) : Graph N where
  root
  uses number := match (entry steps number >>> 8).toUInt8 with
    | 255 => 2 ^ 32
    | uses => uses.toNat
  step number :=
    let word := entry steps number
    let (small, large) := ((word >>> 16).toUInt16.toNat, (word >>> 32).toNat)
    match word.toUInt8 with
    | 1 => .won
    | 2 => (items lists (pair? N) large [] small).elim .unreadable .paired
    | 3 => (point? N (word >>> 16)).elim .unreadable (.move · large)
    | 4 => (items lists (case? N) large [] small).elim .unreadable .cases
    | 5 => .image small large
    | _ => .unreadable

/-- The renaming with these images for the first points, which leaves the others alone. -/
def renaming? (N : Nat) [NeZero N] (images : Array Nat) : Option (Renaming N) :=
  let forth : Vector (Point N) N := .ofFn fun p => .ofNat N (images.getD p p)
  let back := (List.finRange N).foldl (fun back p => back.set forth[p] p) forth
  if h : (∀ p : Point N, back[forth[p]] = p) ∧ (∀ p : Point N, forth[back[p]] = p) ∧ images.all (· < images.size) then
    some ⟨(forth[·]), (back[·]), h.1, h.2.1⟩
  else none

end Sanzi.Hints
