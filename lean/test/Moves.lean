import Sanzi.Command.Failure
import Sanzi.Text.Print
/-! Plays games by the specification as it stands, for `tests/lean` to compare with the Rust checker.

For each `FILE` of rules, it reads `FILE.games`, one game a line, and writes what it sees to `FILE.seen`. -/

open Sanzi Text

def describe (game : NamedRules) (p : Position game.board.room) : String :=
  let moves := sorted ((game.rules.moves p).map game.board.moveName)
  let next :=
    if moves = [] then s!"over, won by {(game.rules.result p).elim "nobody" sideName}" else " ".intercalate moves
  s!"{game.board.positionName p} {p.ply}: {next}"

def replay (game : NamedRules) (p : Position game.board.room) : List String → List String
  | [] => [describe game p]
  | name :: rest => describe game p :: match game.board.moveNamed name with
    | .ok move => replay game (game.rules.play p move) rest
    | .error cause => [cause]

def main (files : List String) : IO Unit := files.forM fun file => do
  let games ← IO.FS.lines (file ++ ".games")
  let seen := match ← (readFileWith parse file).toBaseIO with
    | .ok game => game.canonical ++ games.toList.flatMap (replay game game.rules.start ∘ words)
    | .error _ => ["refused"]
  IO.FS.writeFile (file ++ ".seen") (String.join (seen.map (· ++ "\n")))
