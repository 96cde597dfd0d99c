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

@[inline] def link (word : UInt64) : Link := ⟨(word >>> 33).toNat, word >>> 32 &&& 1 = 1⟩

def line? (N : Nat) (words : List UInt64) : Option (Step N) :=
  let (points, beside) := words.partition fun word : UInt64 => word >>> 16 = 0
  return .won (← points.mapM (point? N), ← beside.mapM (point? N))

/-- Neighbours that have the same link become one case. -/
def cases? (N : Nat) (bytes : ByteArray) (first : Nat) (done : List (Case N)) : (count : Nat) → Option (List (Case N))
  | 0 => done
  | count + 1 => do
    let word := entry bytes (first + count)
    let reply ← point? N word
    cases? N bytes first (count := count) <| match done with
      | ⟨replies, next⟩ :: rest =>
        if next = link word then ⟨reply :: replies, next⟩ :: rest else ⟨[reply], link word⟩ :: done
      | [] => [⟨[reply], link word⟩]

def graphOf (N : Nat) (root : Nat) (steps lists : ByteArray) : Graph N where
  root
  size := steps.size / 8
  step number :=
    let word := entry steps number
    let (small, large) := ((word >>> 16).toUInt16.toNat, (word >>> 32).toNat)
    match word.toUInt16, small with
    | 1, _ => (items lists some large [] small).bind (line? N)
    | 2, _ => .paired <$> items lists (pair? N) large [] small
    | 3, _ => (.move · (link word)) <$> point? N (word >>> 16)
    | 4, count + 1 => (.cases · (link (entry lists (large + count)))) <$> cases? N lists large [] count
    | 5, _ => some (.image small (link word))
    | _, _ => none

/-- The renaming with these images for the first points, which leaves the others alone. -/
def renaming? (N : Nat) [NeZero N] (images : Array Nat) : Option (Renaming N) :=
  let forth : Vector (Point N) N := .ofFn fun p => .ofNat N (images.getD p p)
  let back := (List.finRange N).foldl (fun back p => back.set forth[p] p) forth
  if h : (∀ p : Point N, back[forth[p]] = p) ∧ (∀ p : Point N, forth[back[p]] = p) ∧ images.all (· < images.size) then
    some ⟨(forth[·]), (back[·]), h.1, h.2.1⟩
  else none

end Sanzi.Hints
