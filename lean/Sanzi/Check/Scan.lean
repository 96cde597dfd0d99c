import Sanzi.Check.Bits
/-! Loops that allocate nothing: each visits things until one stops it, and carries one word from visit to visit. -/

namespace Sanzi

/-- Its lowest bit stops a loop. The other bits are notes, on which nothing rests. -/
abbrev Memo := UInt64

@[inline] def Memo.stops (memo : Memo) : Bool := Bits.has memo 0
@[inline] def Memo.stop (memo : Memo) : Memo := memo ||| Bits.bit 0
@[inline] def Memo.go (memo : Memo) : Memo := memo &&& ~~~Bits.bit 0

@[simp] theorem Memo.stops_stop {memo : Memo} : memo.stop.stops = true := by simp [stops, stop]
@[simp] theorem Memo.stops_go {memo : Memo} : memo.go.stops = false := by simp [stops, go, ← Bool.not_eq_true]
@[simp] theorem Memo.stops_zero : Memo.stops 0 = false := rfl

@[inline] def andThen (first second : Memo → Memo) (memo : Memo) : Memo :=
  let memo := first memo
  if memo.stops then memo else second memo

@[specialize] def scanList {α : Type} (visit : α → Memo → Memo) : List α → Memo → Memo
  | [], memo => memo
  | head :: tail, memo =>
    let memo := visit head memo
    if memo.stops then memo else scanList visit tail memo

@[specialize] def scanSome (visit : Point 64 → Memo → Memo) : Nat → UInt64 → Memo → Memo
  | 0, _, memo => memo
  | most + 1, s, memo =>
    if s = 0 then memo else
    let point := Bits.pick s
    let memo := visit point memo
    if memo.stops then memo else scanSome visit most (s &&& ~~~Bits.bit point) memo

@[inline] def scanBits (s : UInt64) (visit : Point 64 → Memo → Memo) (memo : Memo) : Memo := scanSome visit 64 s memo

/-- The loop visits the things of a set. If it stops, one of them is `Stopping`; if not, all are `Passing`. -/
def Visits {α : Type} (Stopping Passing : α → Prop) (loop : Memo → Memo) (things : α → Prop) : Prop :=
  ∀ memo : Memo, memo.stops = false →
    ((loop memo).stops = true → ∃ x, things x ∧ Stopping x) ∧ ((loop memo).stops = false → ∀ x, things x → Passing x)

namespace Visits
variable {α β : Type} {S P : α → Prop} {first second : Memo → Memo} {A B : α → Prop}

theorem congr (h : Visits S P first A) (same : ∀ x, A x ↔ B x) : Visits S P first B := by
  simpa only [Visits, same] using h

theorem nothing : Visits S P (fun memo => memo) (fun _ => False) := by simp [Visits]

theorem both (a : Visits S P first A) (b : Visits S P second B) :
    Visits S P (andThen first second) (fun x => A x ∨ B x) := by
  intro memo going
  have := a memo going
  have := b (first memo)
  simp only [andThen]
  grind

theorem either {c : Prop} [Decidable c] (a : c → Visits S P first A) (b : ¬c → Visits S P second B) :
    Visits S P (fun memo => if c then first memo else second memo) (fun x => c ∧ A x ∨ ¬c ∧ B x) := by
  by_cases h : c <;> simp_all

theorem only {c : Prop} [Decidable c] (a : Visits S P first A) :
    Visits S P (fun memo => if c then first memo else memo) (fun x => c ∧ A x) :=
  (either (fun _ => a) fun _ => nothing).congr (by simp)

theorem list {visit : β → Memo → Memo} {A : β → α → Prop} (each : ∀ y, Visits S P (visit y) (A y)) (list : List β) :
    Visits S P (scanList visit list) (fun x => ∃ y ∈ list, A y x) := by
  induction list with
  | nil => exact nothing.congr (by simp)
  | cons head tail ih => exact ((each head).both ih).congr (by simp)

theorem bits {visit : Point 64 → Memo → Memo} {A : Point 64 → α → Prop}
    (each : ∀ p, Visits S P (visit p) (A p)) (s : UInt64) :
    Visits S P (scanBits s visit) (fun x => ∃ p ∈ Bits.toSet s, A p x) := by
  suffices ∀ most s, (Bits.toSet s).size ≤ most →
    Visits S P (scanSome visit most s) (fun x => ∃ p ∈ Bits.toSet s, A p x) from
    this 64 s (Points.size_le _)
  intro most
  induction most with
  | zero =>
    intro s small
    obtain rfl : s = 0 := Decidable.by_contra fun h => by have := Bits.size_pick h; omega
    exact nothing.congr (by simp)
  | succ most ih =>
    intro s small
    refine (either (c := s = 0) (fun _ => nothing) fun h =>
      (each (Bits.pick s)).both
        (ih (s &&& ~~~Bits.bit (Bits.pick s)) (by have := Bits.size_pick h; omega))).congr fun x => ?_
    by_cases h : s = 0
    · simp [h]
    · have := Bits.pick_mem h
      simp [h]
      grind

end Visits
end Sanzi
