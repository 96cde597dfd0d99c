import Sanzi.Check
import Sanzi.Command.Failure
import Sanzi.Hints.Steps
import Sanzi.Hints.Table
import Sanzi.Text.Print
/-! Reads the expanded form that `sanzi expand` writes, and that `solver/src/expand/mod.rs` defines. -/

namespace Sanzi
open Text Hints

structure Expanded where
  board : Board
  statement : Statement board.room
  proof : Proof Table board.room

def magic : String := "SANZI expanded 3\n"

structure Input where
  handle : IO.FS.Handle
  /-- Of a file. It keeps a false count from taking memory. -/
  size : Option Nat

abbrev Reader := ReaderT Input Job

def takeUpTo (count : Nat) : Reader ByteArray := do
  if count = 0 then return .empty else attempt "cannot read the expanded form" ((← read).handle.read (.ofNat count))

def endsWithin {α : Type} (what : String) : Job α := reject s!"the expanded form ends within {what}"

def take (count : Nat) (what : String) : Reader ByteArray := do
  let bytes ← takeUpTo count
  if bytes.size = count then return bytes else endsWithin what

def takeNumber (what : String) : Reader Nat := return (word (← take 8 what) 0).toNat

def takeText (what : String) : Reader String := do
  let length ← takeNumber what
  if length > maxTextBytes then giveUp s!"the text of {what} is over the limit of {maxTextBytes} bytes"
  let some text := String.fromUTF8? (← take length what) | reject s!"the text of {what} is not UTF-8"
  return text

def takeStrategy (keys : Keys) (goal : Goal) (rank : Nat) : Reader (Option Table) := do
  let head ← takeUpTo 8
  if head.isEmpty then return none
  let count := (word head 0).toNat
  let layout := Layout.of keys goal count (if rank = 0 then 0 else rank.log2 / 8 + 1)
  if head.size < 8 ∨ (← read).size.any (· < count * layout.slotBytes.toNat) then endsWithin "a strategy"
  if count ≥ 2 ^ 31 then giveUp s!"a strategy has {count} members, over the limit of {2 ^ 31 - 1}"
  let mut table := Table.empty layout
  for block in [0 : count : 65536] do
    let size := min 65536 (count - block)
    table := table.addAll ((← take (size * layout.slotBytes.toNat) "a strategy") ++ filled 8 0) size
  return table

def takeGraph (N : Nat) : Reader (Option (Zones.Graph N)) := do
  let head ← takeUpTo 8
  if head.isEmpty then return none
  if head.size < 8 then endsWithin "a graph"
  let takeEntries : Reader ByteArray := do
    let count ← takeNumber "a graph"
    if (← read).size.any (· < 8 * count) then endsWithin "a graph"
    if count ≥ 2 ^ 31 then giveUp s!"a graph has {count} entries, over the limit of {2 ^ 31 - 1}"
    take (8 * count) "a graph"
  return graphOf N (word head 0).toNat (← takeEntries) (← takeEntries)

/-- The identity comes first, and is not stored. -/
def takeSymmetries (N : Nat) [NeZero N] (points : Nat) : Reader (List (Renaming N)) := do
  let count ← takeNumber "the count of symmetries"
  if count > 1024 then giveUp s!"it announces {count} symmetries, over the limit of 1024"
  let listed ← (List.range' 1 count).mapM fun number => do
    let bytes ← take (2 * points) "a symmetry"
    let some σ := renaming? N (.ofFn (n := points) fun p => bytes[2 * p.1]!.toNat + 256 * bytes[2 * p.1 + 1]!.toNat)
      | reject s!"symmetry {number} is no permutation of the points"
    return σ
  return ⟨id, id, fun _ => rfl, fun _ => rfl⟩ :: listed

def takeProof (board : Board) (claim : Claim) : Reader (Proof Table board.room) := do
  match (← take 1 "the kind of proof").toList with
  | [0] =>
    if small : 64 = board.room then
      let symmetries ← takeSymmetries 64 board.places.size
      let keys := Keys.of symmetries ((board.places.size + 7) / 8)
      let tables ← claim.goals.filterMapM fun (goal, rank) => takeStrategy keys goal rank
      return small ▸ .strategies symmetries tables (min 63 ((tables.map Evidence.slots).sum / 50000))
    else reject "a game of over 64 points needs a proof by zones"
  | [1] => return .zones (← takeSymmetries _ board.places.size) (← claim.goals.filterMapM fun _ => takeGraph _)
  | _ => reject "the kind of proof is unknown"

/-- The user's own rules are the ones checked, so no verdict rests on this comparison. -/
def takeGame (rules : Option NamedRules) : Reader NamedRules := do
  let stored ← orReject "the rules in it are faulty" (parse (← takeText "the rules"))
  let some game := rules | return stored
  let (asked, stated) := (game.canonical, stored.canonical)
  if asked = stated then return game
  let only (holder : String) (a b : List String) := (a.removeAll b).head?.elim "" (s!"; only the {holder} has `{·}`")
  reject s!"it is about another game{only "rules file" asked stated}{only "certificate" stated asked}"

def takeAll (rules : Option NamedRules) : Reader Expanded := do
  if (← takeUpTo magic.length) ≠ magic.toUTF8 then reject "this is not the expanded form of a certificate"
  let game ← takeGame rules
  let opening ← orReject "the opening is illegal" ((words (← takeText "the opening")).mapM game.board.moveNamed)
  let claim : Claim ← match (← take 2 "the claim").toList, ← takeNumber "the plies" with
    | [0, 0], plies => pure (.wins .X plies false)
    | [0, 1], plies => pure (.wins .X plies true)
    | [1, 0], plies => pure (.wins .O plies false)
    | [1, 1], plies => pure (.wins .O plies true)
    | [2, 0], 0 => pure .draw
    | _, _ => reject "the claim, its exactness and its plies make no statement"
  let proof ← takeProof game.board claim
  unless (← takeUpTo 1).isEmpty do reject "bytes are left over after the proof"
  return ⟨game.board, ⟨game.rules, opening, claim⟩, proof⟩

def readExpanded (rules : Option NamedRules) (path : System.FilePath) : Job Expanded := do
  (takeAll rules).run <| ← attempt "cannot read the file" do
    let about ← path.metadata
    return ⟨← IO.FS.Handle.mk path .read, if about.type == .file then about.byteSize.toNat else none⟩

end Sanzi
