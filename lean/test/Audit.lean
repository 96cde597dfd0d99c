import Lean.Compiler.ImplementedByAttr
import Lean.Util.CollectAxioms
import Lean.Elab.Command
import Main
import Sanzi.Folk
/-! Prints the axioms of the main theorems, and fails if any declaration of the project has a gap, or if code that
is not trusted could act on the world or hide a name of the trusted code. -/

open Lean Sanzi

#print axioms check_sound
#print axioms verify
#print axioms Claim.same_winner
#print axioms Rules.one_result
#print axioms Rules.wins_iff_forces
#print axioms Folk.x_wins_sliding_three
#print axioms Folk.x_wins_placing_three

/-- The folk theorems are about the built-in games. -/
def isGame (rules : Rules 64) (text : String) : Bool :=
  (Text.parse text).toOption.any fun game =>
    if small : 64 = game.board.room then game.canonical = { game with rules := small ▸ rules }.canonical ∧
      game.rules.points = small ▸ rules.points else false

#guard isGame Folk.slidingThree (include_str "../../solver/games/sliding-three.rules")
#guard isGame Folk.placingThree (include_str "../../solver/games/placing-three.rules")

def isTrusted (module : Name) : Bool :=
  module = `Main ∨ [`Sanzi.Spec, `Sanzi.Text, `Sanzi.Command].any (·.isPrefixOf module)

def acts (name : Name) : Bool :=
  name.getRoot ∈ [`IO, `EIO, `BaseIO, `dbgTrace, `dbgTraceVal, `dbgTraceIfShared, `dbgSleep, `dbgStackTrace] ∨
    name ∈ [``Job, ``Sanzi.Reader]

run_cmd do
  let env ← getEnv
  let mut count : Nat := 0
  for module in env.header.moduleNames, data in env.header.moduleData do
    if module.getRoot = `Sanzi ∨ module = `Main then
      for name in data.constNames do
        count := count + 1
        for used in ← collectAxioms name do
          unless used ∈ [``propext, ``Classical.choice, ``Quot.sound] do throwError "{name} rests on {used}"
        if let some used := (← getConstInfo name).getUsedConstantsAsSet.toList.find? acts then
          unless isTrusted module do throwError "{name} is not trusted, yet uses {used}"
        -- Lean would prefer this name to the reader's or the printer's own, with no warning.
        if !isTrusted module ∧ name.getRoot = `Sanzi ∧ env.contains (name.replacePrefix `Sanzi `Sanzi.Text) then
          throwError "{name} is not trusted, yet hides a name of Sanzi.Text"
        if isExtern env name ∨ (Compiler.getImplementedBy? env name).isSome then
          throwError "{name} runs other code than its definition"
  if count = 0 then throwError "no declaration was found"
  logInfo m!"{count} declarations rest on no more than Lean's three standard axioms"
