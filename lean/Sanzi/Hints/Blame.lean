import Sanzi.Check
import Sanzi.Text.Print
/-! Why the check has said no. A fault here can only give a wrong reason. -/

namespace Sanzi.Hints
open Text Zones
variable {E : Type} [Evidence E] (board : Board)

def faultName : Fault board.room → String :=
  let track (points : List (Point board.room)) := "-".intercalate (points.map board.name)
  fun
  | .unreadable => "a step cannot be read"
  | .circle => "the steps go round in a circle"
  | .outOfTurn => "a step is for the side that is not to move"
  | .noLine => "the prover has no line"
  | .noCase => "a step has no case"
  | .pairedWin => "a pairing shows no win"
  | .overlap => "the pairs overlap"
  | .taken p => s!"{board.name p} is not empty"
  | .uncovered p => s!"no case covers the reply {board.name p}"
  | .beaten threat => s!"the opponent has {track threat}"
  | .unpaired threat => s!"no pair lies in {track threat}"

def refusalName (prover : Side) : Refusal board.room → String
  | .notPlacing directive => s!"zones are for placing games, and `{directive}` makes this one none"
  | .exact => "zones show no exact length"
  | .root => s!"{sideName prover} has lost already"
  | .symmetry number => s!"symmetry {number} does not preserve the lines and the threats"
  | .slower plies => s!"{sideName prover}'s proof takes {plies} plies, more than is claimed"
  | .step ⟨cells, fault⟩ =>
    let pieces (side : Side) : Points board.room := ⟨(owners cells · = if side = prover then .prover else .opponent)⟩
    let rows := ("/".intercalate (board.rows pieces)).replace " " ""
    s!"{sideName prover}'s proof fails at {rows}: {faultName board fault}"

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
