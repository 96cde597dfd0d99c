import Sanzi.Check
import Sanzi.Text.Print
/-! Why the check has said no. A fault here can only give a wrong reason. -/

namespace Sanzi.Hints
open Text Zones
variable {E : Type} [Evidence E] (board : Board)

def faultName : Fault board.room → String :=
  let track (points : List (Point board.room)) := "-".intercalate (points.map board.name)
  fun
  | .unreadable => "it cannot be read"
  | .notEarlier step => s!"it rests on step {step}, which is not proved before it"
  | .freed step => s!"it rests on step {step}, which was marked as no longer needed"
  | .outOfTurn => "the wrong side is to move"
  | .noLine points => s!"the prover has no line {track points}"
  | .pairedWin => "a pairing shows no win"
  | .overlap p => s!"the pairs overlap at {board.name p}"
  | .twice p => s!"the reply {board.name p} is listed twice"
  | .uncovered p => s!"no case covers the reply {board.name p}"
  | .forbidden p .nobody => s!"{board.name p} must not be empty"
  | .forbidden p .prover => s!"{board.name p} must not be the prover's"
  | .forbidden p .opponent => s!"{board.name p} must not be the opponent's"
  | .short threat 255 => s!"the threat {track threat} must be blocked"
  | .short threat margin => s!"the threat {track threat} must be blocked, or at least {margin} short"

def refusalName (prover : Side) : Refusal board.room → String
  | .notPlacing directive => s!"zones are for placing games, and `{directive}` makes this one none"
  | .exact => "zones show no exact length"
  | .root => s!"{sideName prover} has lost already"
  | .symmetry number => s!"symmetry {number} does not preserve the lines and the threats"
  | .slower plies => s!"{sideName prover}'s proof takes {plies} plies, more than is claimed"
  | .step number fault => s!"{sideName prover}'s proof fails at step {number}: {faultName board fault}"
  | .misfit fault => s!"the root does not fit {sideName prover}'s proof: {faultName board fault}"

def blameStrategies (name : Position 64 → String) (r : Rules 64) (root : Position 64) (claim : Claim)
    (symmetries : List (Renaming 64)) (strategies : List E) : Except String Unit := do
  if let some number := symmetries.findIdx? (!r.isSymmetry ·) then
    throw s!"symmetry {number} does not preserve the rules"
  for ((goal, rank), index) in claim.goals.zipIdx do
    let some table := strategies[index]? | throw s!"{sideName goal.prover} has no strategy"
    let test := Test.of r symmetries goal
    let fails (p : Position 64) := s!"{sideName goal.prover}'s strategy fails at {name p}"
    if !test.rootMeets table root rank then throw (fails root)
    for slot in [0 : Evidence.slots table] do
      if let some member := (Evidence.member table slot).filter (!test.passes table ·) then
        throw (fails member.state.position)

def blameAt (claim : Claim) : {N : Nat} → Proof E N → (Position N → String) → (Side → Refusal N → String) →
    Rules N → Position N → Except String Unit
  | _, .strategies symmetries list _, name, _, r, root => blameStrategies name r root claim symmetries list
  | _, .zones symmetries list, _, name, r, root => claim.goals.zipIdx.forM fun ((goal, rank), index) => do
    let some graph := list[index]? | throw s!"{sideName goal.prover} has no proof"
    discard <| (checkGraph r symmetries root goal rank graph).mapError (name goal.prover)

def blame (s : Statement board.room) (proof : Proof E board.room) : String :=
  match (s.rules.root s.opening).map (blameAt s.claim proof board.positionName (refusalName board) s.rules) with
  | none => "the opening is illegal"
  | some (.error cause) => cause
  | some (.ok _) => "the check fails"

end Sanzi.Hints
