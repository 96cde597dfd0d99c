/-! The specification: positions, legal moves, endings, and what a statement about a game means.

Read it beside `docs/rules.md`. It imports nothing, and no other file can change its meaning. -/

namespace Sanzi

/-! ## Points and sides -/

/-- The points of a board are some of the numbers below `N`, which may be any number. -/
abbrev Point (N : Nat) := Fin N

variable {N : Nat}

/-- A set of points. -/
structure Points (N : Nat) where
  has : Point N → Bool

instance : Membership (Point N) (Points N) := ⟨fun a p => a.has p⟩
instance (p : Point N) (a : Points N) : Decidable (p ∈ a) := inferInstanceAs (Decidable (a.has p))
instance : EmptyCollection (Points N) := ⟨⟨fun _ => false⟩⟩
instance : Singleton (Point N) (Points N) := ⟨fun p => ⟨fun q => q = p⟩⟩
instance : Union (Points N) := ⟨fun a b => ⟨fun p => p ∈ a ∨ p ∈ b⟩⟩
instance : SDiff (Points N) := ⟨fun a b => ⟨fun p => p ∈ a ∧ p ∉ b⟩⟩
instance : HasSubset (Points N) := ⟨fun a b => ∀ p ∈ a, p ∈ b⟩
instance (a b : Points N) : Decidable (a ⊆ b) := inferInstanceAs (Decidable (∀ p ∈ a, p ∈ b))
instance : DecidableEq (Points N) := fun ⟨a⟩ ⟨b⟩ => decidable_of_iff (∀ p, a p = b p) (by simp [funext_iff])

def Points.toList (a : Points N) : List (Point N) := (List.finRange N).filter (· ∈ a)
def Points.size (a : Points N) : Nat := a.toList.length

inductive Side | X | O
  deriving DecidableEq

def Side.other : Side → Side
  | X => O
  | O => X

/-! ## Rules -/

structure Position (N : Nat) where
  pieces : Side → Points N
  hand : Side → Nat
  turn : Side
  /-- The plies played. The count stops at the last ply that `only` names. -/
  ply : Nat
  /-- Who has won, if the last move ended the game by a line or by `lose-below`. -/
  winner : Option Side

/-- A piece goes to `target`, from `source` or else from the hand, and takes `captures`. -/
structure Play (N : Nat) where
  source : Option (Point N)
  target : Point N
  captures : Points N
  deriving DecidableEq

inductive Move (N : Nat) | pass | play (play : Play N)
  deriving DecidableEq

/-- The pattern of a `move` or a `capture`, laid on one place of a track. -/
structure Pattern (N : Nat) where
  /-- Where a `move` ends. In a `capture`, the `A` that is the piece just played. -/
  target : Point N
  /-- The points that must hold `A`, `B`, any piece and no piece; and the `B`s that are taken. -/
  (own enemy occupied empty captures : Points N)
  deriving DecidableEq

/-- A side has this line if it holds all of `points` and none of `beside`, which is empty but for `line exactly`. -/
structure Line (N : Nat) where
  (points beside : Points N)

inductive OnLine | wins | loses | captures
  deriving DecidableEq

inductive Blocked | wins | loses | draws | passes
  deriving DecidableEq

structure Rules (N : Nat) where
  points : Points N
  /-- `board`, `hand` and `turn`. -/
  startPieces : Side → Points N
  startHand : Side → Nat
  startTurn : Side
  /-- `slide`: where a side's piece may step from a point. -/
  steps : Side → Point N → Points N
  /-- `drop`: what must be occupied before a piece is placed on a point. -/
  supports : Point N → Points N
  /-- `move`: the patterns by which a side's piece may leave a point. -/
  movePatterns : Side → Point N → List (Pattern N)
  capturePatterns : Side → List (Pattern N)
  /-- What is left of `line` after `except`. -/
  lines : Side → List (Line N)
  onLine : Side → OnLine
  blocked : Side → Blocked
  placingIsOptional : Bool
  firstSlide : Option Side
  /-- For plies 1, 2, … up to the last that `only` names: its list of moves, if it has one. -/
  only : List (Option (List (Move N)))
  loseBelow : Side → Nat
  flyAt : Side → Nat

/-! ## Legal moves -/

def Position.mine (p : Position N) : Points N := p.pieces p.turn
def Position.theirs (p : Position N) : Points N := p.pieces p.turn.other

abbrev Pattern.Fits (pattern : Pattern N) (mine theirs : Points N) : Prop :=
  pattern.own ⊆ mine ∧ pattern.enemy ⊆ theirs ∧ pattern.occupied ⊆ mine ∪ theirs ∧
    ∀ p ∈ pattern.empty, p ∉ mine ∪ theirs

/-- The mover's pieces after the play. -/
def Play.moved (m : Play N) (mine : Points N) : Points N :=
  match m.source with
  | none => mine ∪ {m.target}
  | some source => (mine \ {source}) ∪ {m.target}

namespace Rules
variable (r : Rules N)

def start : Position N := ⟨r.startPieces, r.startHand, r.startTurn, 0, none⟩

def vacant (p : Position N) : Points N := r.points \ (p.mine ∪ p.theirs)

/-- The point stands in a full line of a side that has these pieces. -/
abbrev InLine (side : Side) (pieces : Points N) (point : Point N) : Prop :=
  ∃ line ∈ r.lines side, point ∈ line.points ∧ line.points ⊆ pieces ∧ ∀ q ∈ line.beside, q ∉ pieces

def placements (p : Position N) : List (Play N) :=
  ((r.vacant p).toList.filter (r.supports · ⊆ p.mine ∪ p.theirs)).map (⟨none, ·, ∅⟩)

abbrev Flies (p : Position N) : Prop := p.hand p.turn = 0 ∧ p.mine.size ≤ r.flyAt p.turn

def slides (p : Position N) (source : Point N) : List (Play N) :=
  ((r.vacant p).toList.filter (r.Flies p ∨ · ∈ r.steps p.turn source)).map (⟨some source, ·, ∅⟩)

def patternMoves (p : Position N) (source : Point N) : List (Play N) :=
  ((r.movePatterns p.turn source).filter (·.Fits p.mine p.theirs)).map fun c => ⟨some source, c.target, c.captures⟩

/-- Whether `only` allows a move after so many plies. It names moves without their captures. -/
def allows (ply : Nat) (source : Option (Point N)) (target : Point N) : Bool :=
  match r.only[ply]? with
  | some (some list) => .play ⟨source, target, ∅⟩ ∈ list
  | _ => true

/-- The placements and moves, before `capture` and `on-line captures` add to what they take. -/
def plainPlays (p : Position N) : List (Play N) :=
  let placed := if p.hand p.turn > 0 then r.placements p else []
  let sources := if p.hand p.turn = 0 ∨ r.placingIsOptional then p.mine.toList else []
  let moved := sources.flatMap fun source => r.slides p source ++ r.patternMoves p source
  (placed ++ moved).filter fun m => r.allows p.ply m.source m.target

/-- What the `capture` patterns take around the piece just played. All fits count at once. -/
def flanked (side : Side) (mine theirs : Points N) (target : Point N) : Points N :=
  ⟨fun q => ∃ c ∈ r.capturePatterns side, c.target = target ∧ c.Fits mine theirs ∧ q ∈ c.captures⟩

/-- The pieces that a line may capture: those in no full line, or any if all are in one. -/
def prey (side : Side) (pieces : Points N) : List (Point N) :=
  pieces.toList.filter fun q => ¬r.InLine side pieces q ∨ ∀ q' ∈ pieces, r.InLine side pieces q'

/-- The ways to complete a plain play with its captures. -/
def completions (p : Position N) (m : Play N) : List (Play N) :=
  let mine := m.moved p.mine
  let taken := m.captures ∪ r.flanked p.turn mine (p.theirs \ m.captures) m.target
  if r.onLine p.turn = .captures ∧ r.InLine p.turn mine m.target ∧ p.theirs \ taken ≠ ∅ then
    (r.prey p.turn.other (p.theirs \ taken)).map fun q => { m with captures := taken ∪ {q} }
  else [{ m with captures := taken }]

def plays (p : Position N) : List (Play N) := (r.plainPlays p).flatMap (r.completions p)

/-- The legal moves. The game is over if there is none. Their order and their repeats mean nothing. -/
def moves (p : Position N) : List (Move N) :=
  if p.winner ≠ none then []
  else if r.plays p ≠ [] then (r.plays p).map .play
  else if r.blocked p.turn = .passes then [.pass]
  else []

/-- The position after a legal move. -/
def play (p : Position N) : Move N → Position N
  | .pass => { p with turn := p.turn.other, ply := min (p.ply + 1) r.only.length }
  | .play m =>
    let me := p.turn
    let mine := m.moved p.mine
    let theirs := p.theirs \ m.captures
    let left := if m.source = none then p.hand me - 1 else p.hand me
    { pieces := fun side => if side = me then mine else theirs
      hand := fun side => if side = me then left else p.hand me.other
      turn := if m.source = none ∧ left = 0 ∧ p.hand me.other = 0 then r.firstSlide.getD me.other else me.other
      ply := min (p.ply + 1) r.only.length
      winner :=
        if theirs.size + p.hand me.other < r.loseBelow me.other then some me
        else if r.onLine me = .wins ∧ r.InLine me mine m.target then some me
        else if r.onLine me = .loses ∧ r.InLine me mine m.target then some me.other
        else none }

/-- The position after these moves, if each is legal in its turn. -/
def after (p : Position N) : List (Move N) → Option (Position N)
  | [] => some p
  | m :: rest => if m ∈ r.moves p then after (r.play p m) rest else none

/-! ## Results -/

/-- The winner of a game that is over. `none` is a draw. -/
def result (p : Position N) : Option Side :=
  match p.winner, r.blocked p.turn with
  | some side, _ => some side
  | none, .wins => some p.turn
  | none, .loses => some p.turn.other
  | none, _ => none

/-- The side can force a win within so many plies. -/
def WinsWithin (side : Side) : Nat → Position N → Prop
  | 0, p => r.moves p = [] ∧ r.result p = some side
  | n + 1, p =>
    if r.moves p = [] then r.result p = some side
    else if p.turn = side then ∃ m ∈ r.moves p, WinsWithin side n (r.play p m)
    else ∀ m ∈ r.moves p, WinsWithin side n (r.play p m)

/-- The side can force a win. A position has finitely many moves, so a forced win has a bound: `wins_iff_forces`. -/
def Wins (side : Side) (p : Position N) : Prop := ∃ n, r.WinsWithin side n p

/-- The side cannot be forced to lose. Endless play is no loss. -/
def Holds (side : Side) (p : Position N) : Prop := ¬r.Wins side.other p

def Drawn (p : Position N) : Prop := r.Holds .X p ∧ r.Holds .O p

end Rules

/-- An `exact` win cannot be forced in fewer plies. -/
inductive Claim
  | wins (side : Side) (plies : Nat) (exact : Bool)
  | draw

def Claim.TrueAt (r : Rules N) (p : Position N) : Claim → Prop
  | .wins side plies exact => r.WinsWithin side plies p ∧ (exact → ∀ n < plies, ¬r.WinsWithin side n p)
  | .draw => r.Drawn p

structure Statement (N : Nat) where
  rules : Rules N
  opening : List (Move N)
  claim : Claim

/-- The opening is legal, and the claim is true of the position that it reaches. -/
def Statement.IsTrue (s : Statement N) : Prop :=
  ∃ root, s.rules.after s.rules.start s.opening = some root ∧ s.claim.TrueAt s.rules root

end Sanzi
