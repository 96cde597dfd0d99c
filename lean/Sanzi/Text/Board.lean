import Sanzi.Spec
import Sanzi.Text.Words
/-! The board: its rows, and the names of its points and of moves. -/

namespace Sanzi.Text

def setOf {N : Nat} (list : List (Point N)) : Points N := ⟨fun p => list.any (· = p)⟩

/-- Each point's column and row, from 0. The bottom row comes first, each row from the left. -/
structure Board where
  places : Array (Int × Int)

namespace Board
variable (board : Board)

/-- The specification's `N`. It is a whole machine word at least, which the check of formats 1 and 2 asks for. -/
def room : Nat := max 64 board.places.size

instance : NeZero board.room := ⟨by unfold room; omega⟩

def points : List (Point board.room) := (List.finRange _).take board.places.size
def place (p : Point board.room) : Int × Int := board.places.getD p (0, 0)
def pointAt (place : Int × Int) : Option (Point board.room) := (board.places.idxOf? place).map (Fin.ofNat _)

def name (p : Point board.room) : String :=
  s!"{Char.ofNat ('a'.toNat + (board.place p).1.toNat)}{(board.place p).2 + 1}"

def pointNamed (name : String) : Read (Point board.room) :=
  let place : Int × Int := (name.front.toNat - 'a'.toNat, (name.drop 1).toNat?.getD 0 - 1)
  orRefuse ((board.pointAt place).filter (board.name · = name)) s!"unknown point `{name}`"

def moveName : Move board.room → String
  | .pass => "pass"
  | .play m =>
    (m.source.elim "" (board.name · ++ "-")) ++ "x".intercalate ((m.target :: m.captures.toList).map board.name)

/-- The move that has exactly this name, legal or not. -/
def moveNamed (word : String) : Read (Move board.room) := do
  if word = "pass" then return .pass
  -- A column may itself be named `x`, so only an `x` after a digit parts two names.
  let chars := word.toList
  let spaced :=
    List.zipWith (fun before c => if before.isDigit ∧ (c = 'x' ∨ c = '-') then ' ' else c) (' ' :: chars) chars
  let move := match chars.contains '-', ← (words (.ofList spaced)).mapM board.pointNamed with
    | true, source :: target :: captures => Move.play ⟨source, target, setOf captures⟩
    | false, target :: captures => .play ⟨none, target, setOf captures⟩
    | _, _ => .pass
  demand (board.moveName move = word) s!"`{word}` is not a move"
  return move

/-- Reads the rows, top row first. Gives each side's pieces too. -/
def read (rows : List (String × Nat)) : Read ((board : Board) × (Side → Points board.room)) := do
  let mut marks : List (Char × Int × Int) := []
  for ((text, number), row) in rows.reverse.zipIdx do
    marks := marks ++ (text.toList.zipIdx.filter (·.1 ≠ '-')).map fun (mark, column) =>
      (mark, Int.ofNat column, Int.ofNat row)
    onLine number do
      demand (text.toList.all ".xo-".toList.contains) "an unknown mark on the board; write . X O or -"
      demand (marks.length ≤ 400 ∧ text.length ≤ 26 ∧ row < 26)
        "a board has at most 400 points, 26 columns and 26 rows"
      demand (rows.head?.all (·.1.length = text.length)) "ragged board: this row is not as wide as the top row"
  demand (marks ≠ []) "`board` is missing, or has no points"
  let board : Board := ⟨(marks.map (·.2)).toArray⟩
  let holding (mark : Char) := ((board.points.zip marks).filter (·.2.1 = mark)).map (·.1)
  let (x, o) := (holding 'x', holding 'o')
  return ⟨board, fun | .X => setOf x | .O => setOf o⟩

/-- The rows with these pieces on them, top row first. -/
def rows (pieces : Side → Points board.room) : List String :=
  let upTo (numbers : List Int) := (List.range ((numbers.foldl max 0).toNat + 1)).map Int.ofNat
  (upTo (board.places.toList.map (·.2))).reverse.map fun row =>
    " ".intercalate <| (upTo (board.places.toList.map (·.1))).map fun column =>
    (board.pointAt (column, row)).elim "-" fun p => if p ∈ pieces .X then "X" else if p ∈ pieces .O then "O" else "."

end Board

/-- Moves as people type them: parted by spaces or commas, perhaps numbered as in `1.d6`, perhaps as in `b2 xf6`. -/
def moveWords (text : String) : List String :=
  let plain (word : String) := match word.toList.span Char.isDigit with
    | (_ :: _, '.' :: rest) => rest.dropWhile (· = '.')
    | _ => word.toList
  let add (done : List String) (word : List Char) := match word, done with
    | [], _ => done
    | 'x' :: c :: _, last :: earlier => if c.isLower then (last ++ .ofList word) :: earlier else .ofList word :: done
    | _, _ => .ofList word :: done
  let spaced := text.toLower.map fun c => if ",，、".toList.contains c then ' ' else c
  (((words spaced).map plain).foldl add []).reverse

end Sanzi.Text
