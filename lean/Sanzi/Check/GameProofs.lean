import Sanzi.Check.Game
import Sanzi.Theory.Moves
/-! `Game` plays exactly the moves of the specification, and they lead to the same positions. -/

namespace Sanzi
open Bits

def State.position (s : State) (winner : Option Side := none) : Position 64 :=
  ⟨fun side => if side = s.turn then toSet s.mine else toSet s.theirs,
    fun side => if side = s.turn then s.myHand else s.theirHand,
    s.turn, s.ply, winner⟩

def State.of (p : Position 64) : State :=
  ⟨ofSet p.mine, ofSet p.theirs, p.hand p.turn, p.hand p.turn.other, p.ply, p.turn⟩

variable {r : Rules 64} {s : State} {side : Side} {source : Option (Point 64)} {target q : Point 64} {a b all : UInt64}
    {w : Option Side}

theorem State.position_of (p : Position 64) : (State.of p).position p.winner = p := by
  obtain ⟨pieces, hand, turn, _, _⟩ := p
  simp only [position, of, Position.mine, Position.theirs, set_ofSet, Position.mk.injEq, and_true]
  constructor <;> funext side <;> cases side <;> cases turn <;> rfl

@[simp] theorem State.mine_position : (s.position w).mine = toSet s.mine := by simp [position, Position.mine]
@[simp] theorem State.theirs_position : (s.position w).theirs = toSet s.theirs := by simp [position, Position.theirs]
@[simp] theorem State.turn_position : (s.position w).turn = s.turn := rfl
@[simp] theorem State.ply_position : (s.position w).ply = s.ply := rfl
@[simp] theorem State.winner_position : (s.position w).winner = w := rfl
@[simp] theorem State.myHand_position : (s.position w).hand s.turn = s.myHand := by simp [position]
@[simp] theorem State.theirHand_position : (s.position w).hand s.turn.other = s.theirHand := by simp [position]

@[simp] theorem Game.player_of : (Game.of r).player side = .of r side := by cases side <;> rfl
@[simp] theorem Game.filed_of : (Game.of r).filed side q = .of r side q := by simp [filed, Player.of]
@[simp] theorem Game.rules_of : (Game.of r).rules = r := rfl

@[simp] theorem Shape.fits_of {c : Pattern 64} : (Shape.of c).fits a b ↔ c.Fits (toSet a) (toSet b) := by
  simp [fits, of, Pattern.Fits, and_assoc, Points.subset_def]

@[simp] theorem Row.isFull_of {line : Line 64} :
    (Row.of line).isFull a ↔ line.points ⊆ toSet a ∧ ∀ q ∈ line.beside, q ∉ toSet a := by
  simp [isFull, of, Points.subset_def]

@[simp] theorem Row.points_of {line : Line 64} : toSet (Row.of line).points = line.points := set_ofSet

theorem set_moved (captures : Points 64) :
    toSet (moved a source target) = Play.moved ⟨source, target, captures⟩ (toSet a) := by
  cases source <;> simp [moved, Play.moved]

theorem anyFull_lines : anyFull a (Filed.of r side q).lines ↔ r.InLine side (toSet a) q := by
  have any (list) : anyFull a list = list.any (·.isFull a) := by induction list <;> simp_all [anyFull]
  simp [any, Filed.of, Rules.InLine]

theorem mem_addFullLines {list} : q ∈ toSet (addFullLines a all list) ↔
    q ∈ toSet all ∨ ∃ line ∈ list, q ∈ toSet line.points ∧ line.isFull a := by
  induction list generalizing all with
  | nil => simp [addFullLines]
  | cons line rest ih => simp only [addFullLines, ih]; split <;> simp_all [or_assoc]

theorem mem_addFlanked {list} : q ∈ toSet (addFlanked a b all list) ↔
    q ∈ toSet all ∨ ∃ c ∈ list, c.fits a b ∧ q ∈ toSet c.captures := by
  induction list generalizing all with
  | nil => simp [addFlanked]
  | cons c rest ih => simp only [addFlanked, ih]; split <;> simp_all [or_assoc]

private theorem exists_mem_map {α β : Type} {f : α → β} {list : List α} {P : β → Prop} :
    (∃ y ∈ list.map f, P y) ↔ ∃ x ∈ list, P (f x) := by grind

theorem set_addFlanked : toSet (addFlanked a b all (Filed.of r side target).captures) =
    toSet all ∪ r.flanked side (toSet a) (toSet b) target := by
  ext q
  simp only [mem_addFlanked, Filed.of, exists_mem_map, Shape.fits_of, Points.mem_union, Rules.mem_flanked]
  simp only [Shape.of, set_ofSet, List.mem_filter, decide_eq_true_eq, and_assoc]

namespace Game

theorem mem_prey : q ∈ toSet ((of r).prey side a) ↔ q ∈ r.prey side (toSet a) := by
  have lines q : q ∈ toSet (addFullLines a 0 (Player.of r side).lines) ↔ r.InLine side (toSet a) q := by
    simp only [mem_addFullLines, Player.of, exists_mem_map, Row.points_of, Row.isFull_of, set_zero,
      Points.not_mem_empty, false_or]
  rw [Rules.mem_prey]
  simp only [prey, player_of]
  split <;> rename_i h <;> simp only [eq_zero_iff_forall, mem_and, mem_not, lines] at h ⊢ <;> clear lines <;> grind

theorem allows_of : (of r).allows s source target = r.allows s.ply source target := by
  by_cases h : r.only.length ≤ s.ply <;> simp [allows, of, h, Rules.allows]

variable {S P : Play 64 → Prop} {visit : Visitor}
  (each : ∀ source target captures, Visits S P (visit source target captures) (· = ⟨source, target, toSet captures⟩))
include each

theorem visits_complete (source target takes) : Visits S P ((of r).complete s visit source target takes)
    (fun m => r.allows s.ply source target ∧ m ∈ r.completions s.position ⟨source, target, toSet takes⟩) := by
  refine (Visits.only (.either (fun _ => .bits (fun q => each source target _) _) fun _ => each source target _)).congr
    fun m => ?_
  simp only [Rules.mem_completions, Rules.Hunts, Rules.taken, allows_of, mem_prey, player_of, filed_of,
    Bool.and_eq_true, anyFull_lines, bne_iff_ne, ne_eq, eq_zero, set_or, set_bit, set_and_not, set_addFlanked,
    set_moved (toSet takes), decide_eq_true_eq, Player.of, and_assoc, State.mine_position, State.theirs_position,
    State.turn_position]

theorem visits_plays (starts ends : UInt64) : Visits S P ((of r).scanPlays s starts ends visit)
    (fun m => ∃ plain ∈ r.plainPlays s.position,
      plain.target ∈ toSet ends ∧
        (∀ p, plain.source = some p → p ∈ toSet starts) ∧ m ∈ r.completions s.position plain) := by
  have complete := visits_complete (r := r) (s := s) each
  refine (Visits.both (.only (.bits (fun target => .only (complete none target 0)) _))
    (.only (.bits (fun source => .both (.bits (fun target => complete (some source) target 0) _)
      (.list (fun c : Shape => .only (complete (some source) c.target c.captures)) _)) _))).congr fun m => ?_
  have free q : q ∈ toSet (((of r).points &&& ~~~(s.mine ||| s.theirs)) &&& ends) ↔
    q ∈ r.vacant s.position ∧ q ∈ toSet ends := by
    simp [Rules.vacant, of]
  have flies : (s.myHand = 0 && fewer (((of r).player s.turn).flyAt + 1) s.mine) ↔ r.Flies s.position := by
    simp [Rules.Flies, Player.of, Nat.lt_succ_iff]
  generalize ((of r).points &&& ~~~(s.mine ||| s.theirs)) &&& ends = open_ at *
  have reach (source q : Point 64) :
      q ∈ toSet (if r.Flies s.position then open_ else open_ &&& ofSet (r.steps s.turn source)) ↔
      q ∈ toSet open_ ∧ (r.Flies s.position ∨ q ∈ r.steps s.turn source) := by
    by_cases h : r.Flies s.position
    · rw [if_pos h]; exact ⟨(⟨·, .inl h⟩), (·.1)⟩
    · rw [if_neg h, mem_and, set_ofSet, or_iff_right h]
  simp only [flies, filed_of, Filed.of, reach, free, exists_mem_map, Bool.and_eq_true, Bool.or_eq_true, Shape.fits_of,
    decide_eq_true_eq, rules_of, mem_and, within_iff, set_ofSet, set_or, set_zero, has_iff]
  simp only [Rules.mem_plainPlays, Rules.IsPlacement, Rules.IsSlide, Rules.IsPatternMove, Shape.of, set_ofSet,
    State.mine_position, State.theirs_position, State.turn_position, State.myHand_position, State.ply_position]
  constructor
  · rintro (⟨hand, q, ⟨free, wanted⟩, rests, allowed, full⟩ | ⟨may, p, ⟨own, start⟩,
      ⟨q, ⟨⟨free, wanted⟩, reach⟩, allowed, full⟩ | ⟨c, listed, ⟨fits, wanted⟩, allowed, full⟩⟩)
    · exact ⟨_, ⟨.inl ⟨hand, q, free, rests, rfl⟩, allowed⟩, wanted, by simp, full⟩
    · exact ⟨_, ⟨.inr ⟨may, p, own, .inl ⟨q, free, reach, rfl⟩⟩, allowed⟩, wanted, by simpa, full⟩
    · exact ⟨_, ⟨.inr ⟨may, p, own, .inr ⟨c, listed, fits, rfl⟩⟩, allowed⟩, wanted, by simpa, full⟩
  · rintro ⟨_, ⟨⟨hand, q, free, rests, rfl⟩ | ⟨may, p, own, ⟨q, free, reach, rfl⟩ | ⟨c, listed, fits, rfl⟩⟩, allowed⟩,
      wanted, start, full⟩
    · exact .inl ⟨hand, q, ⟨free, wanted⟩, rests, allowed, full⟩
    · exact .inr ⟨may, p, ⟨own, start p rfl⟩, .inl ⟨q, ⟨⟨free, wanted⟩, reach⟩, allowed, full⟩⟩
    · exact .inr ⟨may, p, ⟨own, start p rfl⟩, .inr ⟨c, listed, ⟨fits, wanted⟩, allowed, full⟩⟩

theorem visits_all : Visits S P ((of r).scanPlays s (~~~0) (~~~0) visit) (· ∈ r.plays s.position) :=
  (visits_plays each _ _).congr (by simp [Rules.mem_plays, -UInt64.not_zero])

end Game
end Sanzi
