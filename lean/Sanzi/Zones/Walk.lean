import Sanzi.Zones.Cases
import Sanzi.Zones.Leaves
import Sanzi.Zones.Steps
/-! The walk through a graph's steps in order. Each gives a `Lemma`, which carries its proof, so this needs none. -/

namespace Sanzi.Zones
variable {N : Nat} {t : Tables N}

/-- The state is the lemma of each step so far, unless it has been freed. -/
abbrev Walk (t : Tables N) := EStateM (Fault N) (Array (Option (Lemma t)))

@[inline] def orFail {α : Type} : Except (Fault N) α → Walk t α
  | .ok value => pure value
  | .error fault => throw fault

/-- Only earlier steps have lemmas, so no proof goes round in a circle. -/
def follow (link : Link) : Walk t (Lemma t) := do
  let some kept := (← get)[link.step]? | throw (.notEarlier link.step)
  let some known := kept | throw (.freed link.step)
  if link.isLast then modify (·.set! link.step none)
  return known

/-- It is given `Cover.empty`, since a copy is quicker to make than a new one. -/
def infer (mirrors : Array (Mirror t)) (empty : Cover t) : Step N → Walk t (Lemma t)
  | .won line => orFail (won t line)
  | .paired pairs => orFail (paired t pairs)
  | .move p next => do orFail ((← follow next).beforeMove p)
  | .cases cases pass => do
    let cover ← cases.foldlM (fun cover case => do orFail (cover.add (← follow case.next) case.replies)) empty
    orFail (cover.close (← follow pass))
  | .image number next => do
    let some mirror := mirrors[number]? | throw .unreadable
    return (← follow next).beforeImage mirror

/-- The root's lemma, or the number of the first false step and its fault. -/
def walk (t : Tables N) (mirrors : Array (Mirror t)) (graph : Graph N) : Except (Nat × Fault N) (Lemma t) :=
  let empty := Cover.empty t
  let all : Walk t Unit := for number in [0 : graph.size] do
    let some step := graph.step number | throw .unreadable
    let known ← infer mirrors empty step
    modify (·.push known)
  match all.run #[] with
  | .error fault lemmas => throw (lemmas.size, fault)
  | .ok _ lemmas => lemmas[graph.root]?.join.elim (throw (graph.root, .unreadable)) pure

end Sanzi.Zones
