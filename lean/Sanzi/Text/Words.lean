/-! From a text to numbered lines of words. -/

namespace Sanzi.Text

/-- A value, or why there is none. -/
abbrev Read := Except String

def demand (holds : Bool) (cause : String) : Read Unit := if holds then pure () else throw cause

def orRefuse {α : Type} (value : Option α) (cause : String) : Read α := value.elim (throw cause) pure

def onLine {α : Type} (number : Nat) (read : Read α) : Read α := read.mapError (s!"line {number}: {·}")

/-- In rising order, without repeats. -/
def sorted {α : Type} [Ord α] (list : List α) : List α :=
  (list.mergeSort (compare · · |>.isLE)).eraseRepsBy (compare · · |>.isEq)

def isSpace (c : Char) : Bool :=
  [0x9, 0xa, 0x20, 0xa0, 0x1680, 0x202f, 0x205f, 0x3000].contains c.toNat || 0x2000 ≤ c.toNat && c.toNat ≤ 0x200a

def words (text : String) : List String :=
  ((text.map fun c => if isSpace c then ' ' else c).splitOn " ").filter (· ≠ "")

def natural (word : String) : Option Nat := if word.toList.all Char.isDigit then word.toNat? else none

def number (word : String) (least most : Nat) : Read Nat :=
  orRefuse ((natural word).filter fun n => least ≤ n ∧ n ≤ most)
    s!"expected a number from {least} to {most}, found `{word}`"

/-- Escapes all but printable ASCII, so that a stranger's text cannot steer a terminal or imitate a verdict. -/
def printable (text : String) : String :=
  String.join <| text.toList.map fun c =>
    if ' ' ≤ c ∧ c ≤ '~' then c.toString else "\\u{" ++ String.ofList (Nat.toDigits 16 c.toNat) ++ "}"

/-- Refuses characters that only some editors show as a line break, since they could make a comment look like a rule. -/
def numberedLines (text : String) : Read (List (String × Nat)) := do
  let lines := (((text.replace "\r\n" "\n").replace "\r" "\n").splitOn "\n").zipIdx 1
  for (line, number) in lines do
    onLine number <| demand (line.toList.all fun c => ![0, 0xb, 0xc, 0x85, 0x2028, 0x2029].contains c.toNat)
      "a NUL, or an unusual line break"
  return lines

/-- Refuses whatever could hide or reorder a user's text on a terminal. The rules in a certificate are not shown as they
are stored, and need not pass. -/
def refuseControls (text : String) : Read Unit := do
  let ranges :=
    [(0, 8), (0xb, 0x1f), (0x7f, 0x9f), (0x61c, 0x61c), (0x200e, 0x200f), (0x202a, 0x202e), (0x2066, 0x2069)]
  for (line, number) in ← numberedLines text do
    if let some c := line.toList.find? fun c => ranges.any fun (low, high) => low ≤ c.toNat ∧ c.toNat ≤ high then
      onLine number (throw s!"a control character, {c}, which could hide a part of the file")
  if '\n' ∈ text.toList.dropLast then
    for (line, number) in (text.splitOn "\n").zipIdx 1 do
      onLine number <| demand ('\r' ∉ line.toList.reverse.dropWhile (· = '\r'))
        "a carriage return within the line, which could hide a part of it"

end Sanzi.Text
