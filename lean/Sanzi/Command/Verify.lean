import Sanzi.Command.Expanded
import Sanzi.Command.Options
import Sanzi.Hints.Blame
/-! From a certificate to a statement that carries the proof of its truth. -/

namespace Sanzi
open Text Hints System

/-- The only thing that is ever printed as verified. Lean lets nobody construct one without the proof. -/
structure Theorem where
  board : Board
  statement : Statement board.room
  isTrue : statement.IsTrue

def verify (wanted : Wanted) : Expanded → Job Theorem := fun ⟨board, statement, proof⟩ => do
  if let .error cause := wanted.compare (statement.opening.map board.moveName) statement.claim then reject cause
  if accepted : check statement proof then return ⟨board, statement, check_sound accepted⟩
  else reject (blame board statement proof)

/-- Has `sanzi` decode a certificate. Whatever it writes is only evidence, and what it prints is only ever a reason. -/
def expand (options : Options) (rules : Option NamedRules) (file : FilePath) : Job Expanded := do
  let program := (← IO.getEnv "SANZI_BIN").elim "sanzi" (· ++ "/sanzi")
  let args := ("expand" :: options.maxPositions.toList.map (s!"--max-positions={·}") ++ ["--", file.toString]).toArray
  let running {α : Type} (action : IO α) := attempt s!"cannot run {program}" action
  let child ← running (IO.Process.spawn { cmd := program, args, stdin := .null, stdout := .piped, stderr := .piped })
  let complaint ← IO.asTask child.stderr.readToEnd .dedicated
  let found ← ((takeAll rules).run ⟨child.stdout, none⟩).toBaseIO
  running do while !(← child.stdout.read 65536).isEmpty do pure ()
  let cause := " ".intercalate (words (complaint.get.toOption.getD ""))
  match ← running child.wait with
  | 0 => .ofExcept found
  | 1 => reject cause
  | 2 | 255 => refuse cause
  | status => giveUp (if cause = "" then s!"{program} has ended with status {status}" else cause)

def verifyFile (options : Options) (file : FilePath) (wanted : Wanted) : Job Theorem := do
  let rules ← wanted.rules.mapM (readFileWith parse)
  verify wanted (← if options.areExpanded then readExpanded rules file else expand options rules file)

end Sanzi
