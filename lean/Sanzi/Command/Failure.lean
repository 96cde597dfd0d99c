import Sanzi.Text.Words
/-! Why nothing was verified, with the exit status that `sanzi-check` gives for it. -/

namespace Sanzi
open Text

inductive Status | rejected | input | limit

def Status.code : Status → UInt32
  | rejected => 1
  | input => 2
  | limit => 3

structure Failure where
  status : Status
  cause : String

abbrev Job := EIO Failure

variable {α : Type}

def reject (cause : String) : Job α := throw ⟨.rejected, cause⟩
def refuse (cause : String) : Job α := throw ⟨.input, cause⟩
def giveUp (cause : String) : Job α := throw ⟨.limit, cause⟩

def attempt (what : String) (action : IO α) : Job α :=
  action.toEIO fun error => ⟨.input, s!"{what}: {" ".intercalate (words (toString error))}"⟩

def orReject (what : String) (read : Read α) : Job α := .ofExcept (read.mapError (⟨.rejected, s!"{what}: {·}"⟩))

def maxTextBytes : Nat := 256 * 1024

/-- UTF-8, or UTF-16 with a byte-order mark, which `iconv` turns into UTF-8. The mark is dropped. -/
def decode (bytes : ByteArray) : IO (Option String) := do
  unless (bytes.extract 0 2).toList ∈ [[0xff, 0xfe], [0xfe, 0xff]] do
    return (String.fromUTF8? bytes).map (·.dropPrefix "\ufeff" |>.toString)
  let iconv ← IO.Process.spawn
    { cmd := "iconv", args := #["-f", "UTF-16", "-t", "UTF-8"], stdin := .piped, stdout := .piped, stderr := .null }
  let (input, iconv) ← iconv.takeStdin
  discard <| IO.asTask (input.write bytes) .dedicated
  let output ← iconv.stdout.readBinToEnd
  match ← iconv.wait with
  | 0 => return String.fromUTF8? output
  | 1 => return none
  | _ => throw (.userError "it is UTF-16, and `iconv` does not run")

/-- Reads a rules file or a manifest. It reads only so much, so that an endless file ends. -/
def readFileWith (read : String → Read α) (path : System.FilePath) : Job α := do
  let bytes ← attempt s!"{path}: cannot read the file" do
    (← IO.FS.Handle.mk path .read).read (.ofNat (maxTextBytes + 1))
  if bytes.size > maxTextBytes then giveUp s!"{path}: the file is over the limit of {maxTextBytes} bytes"
  let some text ← attempt s!"{path}: cannot read the file" (decode bytes)
    | refuse s!"{path}: the text is not UTF-8, nor UTF-16 with a byte-order mark"
  .ofExcept ((refuseControls text *> read text).mapError (⟨.input, s!"{path}: {·}"⟩))

end Sanzi
