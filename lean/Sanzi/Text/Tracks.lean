import Sanzi.Text.Board
/-! Tracks, and the patterns that `move` and `capture` lay on them. -/

namespace Sanzi.Text
variable {N : Nat}

/-- The words for one-way tracks, each with its step to the right and up, and with the word that includes it. -/
def ways : List (String × (Int × Int) × String) :=
  [("right", (1, 0), "rows"), ("left", (-1, 0), "rows"), ("up", (0, 1), "columns"), ("down", (0, -1), "columns"),
    ("up-right", (1, 1), "diagonals"), ("down-left", (-1, -1), "diagonals"),
    ("up-left", (-1, 1), "diagonals"), ("down-right", (1, -1), "diagonals")]

def isNamed (word : String) : Bool := ways.any fun (one, _, all) => word = one ∨ word = all

def isOneWay (word : String) : Bool := word.toList.contains '>' || ways.any (·.1 = word)

/-- Every maximal straight run in one direction. -/
def Board.runs (board : Board) (step : Int × Int) : List (List (Point board.room)) :=
  let ahead (p : Point board.room) (n : Int) :=
    board.pointAt ((board.place p).1 + n * step.1, (board.place p).2 + n * step.2)
  (board.points.filter (ahead · (-1) = none)).map fun first =>
    (((List.range 26).map fun n : Nat => ahead first n).takeWhile (·.isSome)).reduceOption

/-- The one-way tracks that a word stands for: a two-way track gives both of its ways. -/
def Board.tracks (board : Board) (shortest : Nat) (word : String) : Read (List (List (Point board.room))) := do
  let named := ways.filter fun (one, _, all) => word = one ∨ word = all
  if named ≠ [] then return named.flatMap (board.runs ·.2.1)
  let track ← (word.splitOn (if isOneWay word then ">" else "-")).mapM board.pointNamed
  demand (shortest ≤ track.length) s!"the track `{word}` is shorter than {shortest} points"
  return if isOneWay word then [track] else [track, track.reverse]

/-- Every `length` consecutive items. -/
def windows {α : Type} (length : Nat) (list : List α) : List (List α) :=
  let items := list.toArray
  (List.range (items.size + 1 - length)).map fun first => (items.extract first (first + length)).toList

def distinct (points : List (Point N)) : Read (List (Point N)) := do
  demand points.Nodup "a point stands twice in one line, step, stack or place of a pattern"
  return points

/-- Every `length` consecutive points on the tracks of these words. -/
def Board.stretches (board : Board) (length : Nat) (words : List String) : Read (List (List (Point board.room))) := do
  ((← words.flatMapM (board.tracks length)).flatMap (windows length)).mapM distinct

/-- The places of `line exactly`: each with the points beside it. A point in brackets only stands beside a line. -/
def Board.exactStretches (board : Board) (length : Nat) (word : String) :
    Read (List (List (Point board.room) × List (Point board.room))) := do
  let joint := if isOneWay word then ">" else "-"
  let peel : List String → Read (Option (Point board.room) × List String)
    | [] => pure (none, [])
    | name :: rest => match name.toList with
      | '(' :: inner => do
        demand (inner.getLast? = ')') s!"unknown point `{name}`"
        return (← board.pointNamed (.ofList inner.dropLast), rest)
      | _ => pure (none, name :: rest)
  let names := if isNamed word then [word] else word.splitOn joint
  let (first, names) ← peel names
  let (last, names) ← peel names.reverse
  demand (isNamed word ∨ length ≤ names.length) s!"the track `{word}` is shorter than {length} points"
  let tracks ← if isNamed word then board.tracks length word else ([·]) <$> names.reverse.mapM board.pointNamed
  (tracks.flatMap fun track => windows (length + 2) (first :: track.map some ++ [last])).mapM fun place => do
    let points := place.tail.dropLast.reduceOption
    let beside := sorted (place.take 1 ++ place.drop (length + 1)).reduceOption
    discard <| distinct (points ++ beside)
    return (points, beside)

/-- A mark of BEFORE, and its mark of AFTER. -/
abbrev Change := Char × Char

def takes (change : Change) : Bool := change.1 = 'b' ∧ change.2 ≠ 'b'

def readShape (isMove : Bool) (before after : String) : Read (List Change) := do
  let shape := before.toList.zip after.toList
  let changes := if isMove then [('b', '.'), ('a', '.'), ('.', 'a'), ('b', 'a')] else [('b', '.')]
  demand (before.length = after.length) "BEFORE and AFTER differ in length"
  demand (shape.all fun c => c ∈ changes ∨ c.1 = c.2 ∧ c.1 ∈ "ab.*|".toList) "a pattern has an unknown mark or change"
  demand (('|', '|') ∉ shape.tail.dropLast) "`|` may only be the first or the last mark"
  if isMove then
    demand (shape.count ('a', '.') = 1 ∧ shape.count ('.', 'a') + shape.count ('b', 'a') = 1)
      "exactly one `A` must become `.`, and exactly one `.` or `B` must become `A`"
  else demand (('b', '.') ∈ shape ∧ ('a', 'a') ∈ shape) "a capture needs an `A`, and a `B` that becomes `.`"
  return shape

/-- A shape on one place of a track. Only a `|` may hang over the end, and is then left out. -/
abbrev Laid (N : Nat) := List (Point N × Change)

def Board.lay (board : Board) (shape : List Change) (words : List String) : Read (List (Laid board.room)) := do
  let tracks ← words.flatMapM (board.tracks (shape.countP (·.1 ≠ '|')))
  let places := tracks.flatMap fun track => (windows shape.length (none :: track.map some ++ [none])).map (·.zip shape)
  (places.filter (·.all fun (point, change) => point.isSome ∨ change.1 = '|')).mapM fun place => do
    discard <| distinct (place.filterMap (·.1))
    return place.filterMap fun (point, change) => point.map (·, change)

def Laid.having (laid : Laid N) (wanted : Change → Bool) : List (Point N) := (laid.filter (wanted ·.2)).map (·.1)

def Laid.pattern (laid : Laid N) (target : Point N) : Pattern N :=
  let marked (marks : List Char) := setOf (laid.having (·.1 ∈ marks))
  ⟨target, marked ['a'], marked ['b'], marked ['*', '|'], marked ['.'], setOf (laid.having takes)⟩

/-- As a `move`: where it starts, and its pattern. -/
def Laid.moves (laid : Laid N) : List (Point N × Pattern N) :=
  (laid.having (· = ('a', '.'))).zip ((laid.having fun c => c.1 ≠ 'a' ∧ c.2 = 'a').map laid.pattern)

/-- As a `capture`: the piece just played may be any of its `A`s. -/
def Laid.captures (laid : Laid N) : List (Pattern N) := (laid.having (·.1 = 'a')).map laid.pattern

end Sanzi.Text
