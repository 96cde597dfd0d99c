import Sanzi.Theory.Pairing
import Sanzi.Zones.Counts
import Sanzi.Zones.Graph
/-! The lemmas that rest on no other: the prover has a line, or a pairing. -/

namespace Sanzi.Zones
variable {N : Nat}

def slacksOf (slack : Bytes N) : Slacks N := fun p => (slack.get p).toNat

/-- Lean lets nobody construct one without the proof. -/
structure Lemma (t : Tables N) (cells : Bytes N) (toMove : Bool) where
  slack : Bytes N
  plies : Nat
  isTrue : t.arena.Proves (owners cells) toMove (slacksOf slack) plies

def isFull (cells : Bytes N) (line : List (Point N) × List (Point N)) : Bool :=
  line.1.all (cells.get · = 1) && line.2.all (cells.get · ≠ 1)

/-- The prover's last move is only where to look first. -/
def hasLine (t : Tables N) (cells : Bytes N) (last : Nat) : Bool :=
  (if h : last < N then t.linesAt[last].any (isFull cells) else false) || t.arena.lines.any (isFull cells)

theorem hasLine_sound {t : Tables N} {cells last} (h : hasLine t cells last) : t.arena.HasLine (owners cells) := by
  have listed := t.mem_linesAt
  obtain ⟨line, listed, full⟩ : ∃ line ∈ t.arena.lines, isFull cells line := by
    simp only [hasLine, Bool.or_eq_true, Bool.dite_else_false, List.any_eq_true] at h
    exact h.elim (fun ⟨less, line, has, full⟩ => ⟨line, listed ⟨last, less⟩ _ has, full⟩) id
  exact ⟨line, listed, by simpa [isFull, owners_prover] using full⟩

section
variable (t : Tables N) (cells : Bytes N) (counts : Bytes t.count)

/-- Most threats are long and untouched. For those it is quicker to ask each point than each threat. -/
def farSlacks : Bytes N :=
  let loosest := t.loosest
  cells.map fun p cell => if cell = 0 && t.threatsAt[p].any (counts.get · ≠ 255) then loosest else 255

@[inline] def lower (slack : Bytes N) (most : UInt8) (threat : List (Point N)) : Bytes N :=
  slack.mapAt (fun p old => if cells.get p = 0 && most < old then most else old) threat

def addNear (loosest : UInt8) (slack : Bytes N) : (i : Nat) → i ≤ t.count → Bytes N
  | 0, _ => slack
  | i + 1, h =>
    let count := counts.get ⟨i, h⟩
    addNear loosest (if count ≤ loosest then lower cells slack (count - 1) t.threats[i] else slack) i
      (Nat.le_of_succ_le h)

theorem addNear_le {loosest slack i h} (p : Point N) : (addNear t cells counts loosest slack i h).get p ≤ slack.get p ∧
    ∀ j : Fin t.count, j.1 < i → counts.get j ≤ loosest → p ∈ t.threats[j] → cells.get p = 0 →
      (addNear t cells counts loosest slack i h).get p ≤ counts.get j - 1 := by
  induction i generalizing slack with
  | zero => simp [addNear]
  | succ i ih =>
    have get := Bytes.get_mapAt (a := slack) (j := p) (.inl (t.nodup_threats ⟨i, h⟩))
      (f := fun p old => if cells.get p = 0 && counts.get ⟨i, h⟩ - 1 < old then counts.get ⟨i, h⟩ - 1 else old)
    simp only [Fin.getElem_fin] at get
    simp only [addNear]
    refine ⟨UInt8.le_trans ih.1 ?_, fun j less near has free => ?_⟩
    · clear ih
      split
      · simp only [lower, get]; grind
      · exact UInt8.le_refl _
    by_cases last : j.1 < i
    · exact ih.2 j last near has free
    obtain rfl : j = ⟨i, h⟩ := Fin.ext (by simp; omega)
    simp only [Fin.getElem_fin] at has
    refine UInt8.le_trans ih.1 ?_
    simp only [if_pos near, lower, get, if_pos has]
    clear ih get
    grind

end

variable {t : Tables N} {cells : Bytes N}

/-- Stops a win that the opponent has forestalled. -/
def won (counts : Counts t cells) (toMove : Bool) (last : Nat) : Except (Fault N) (Lemma t cells toMove) :=
  match none_full : findAny (counts.1.get · = 0) with
  | some i => throw (.beaten t.threats[i])
  | none =>
    if line : hasLine t cells last then
      pure ⟨addNear t cells counts.1 t.loosest (farSlacks t cells counts.1) _ (Nat.le_refl _), 0, by
        refine .won (hasLine_sound line) fun threat listed => ?_
        obtain ⟨i, rfl⟩ := t.all_threats threat listed
        have count := counts.2 i
        have open_ : counts.1.get i ≠ 0 := by simpa using of_findAny none_full i
        unfold IsCount at count
        split at count <;> rename_i live
        · exact .inl count
        have less : (counts.1.get i - 1).toNat = (counts.1.get i).toNat - 1 := UInt8.toNat_sub_of_le _ _ (by grind)
        have : (counts.1.get i).toNat ≠ 0 := fun h => open_ (UInt8.toNat_inj.1 h)
        have := (counts.1.get i).toNat_lt
        refine .inr ⟨(counts.1.get i - 1).toNat, by omega, Nat.lt_of_lt_of_le (by omega) count, fun p has free => ?_⟩
        have free := owners_nobody.1 free
        refine UInt8.le_iff_toNat_le.1 ?_
        by_cases near : counts.1.get i ≤ t.loosest
        · exact (addNear_le t cells counts.1 p).2 i i.2 near has free
        refine UInt8.le_trans (addNear_le t cells counts.1 p).1 ?_
        simp only [farSlacks, Bytes.get_map, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true]
        rw [if_pos ⟨free, i, (t.mem_threatsAt p i).2 has, live⟩]
        simp only [UInt8.le_iff_toNat_le] at near ⊢
        omega⟩
    else throw .noLine

def addPair (cells : Bytes N) (partner : Vector (Point N) N) : Point N × Point N → Except (Fault N) (Vector (Point N) N)
  | (p, q) =>
    if cells.get p ≠ 0 then throw (.taken p) else if cells.get q ≠ 0 then throw (.taken q)
    else if p = q ∨ partner[p] ≠ p ∨ partner[q] ≠ q then throw .overlap
    else pure ((partner.set p q).set q p)

@[inline] def hasPair (cells : Bytes N) (partner : Vector (Point N) N) (threat : List (Point N)) : Bool :=
  threat.any fun p => partner[p] ≠ p && threat.any (· = partner[p]) && cells.get p = 0 && cells.get partner[p] = 0

/-- Stops a pairing that misses a threat, or that asks one piece to answer two. -/
def paired (counts : Counts t cells) (toMove : Bool) (pairs : List (Point N × Point N)) :
    Except (Fault N) (Lemma t cells toMove) := do
  let partner ← pairs.foldlM (addPair cells) (.ofFn id)
  match draws : t.arena.mustWin, twice : findAny fun p : Point N => partner[partner[p]] ≠ p,
      all : findAny fun i => counts.1.get i ≠ 255 && !hasPair cells partner t.threats[i] with
  | true, _, _ => throw .pairedWin
  | _, some _, _ => throw .overlap
  | _, _, some i => throw (.unpaired t.threats[i])
  | false, none, none =>
    pure ⟨cells.map fun p _ => if partner[p] = p then 255 else 0, 0, by
      refine .paired (partner := (partner[·])) draws (fun p => by simpa using of_findAny twice p)
        (fun threat listed => ?_) (fun p apart => by simp only [slacksOf, Bytes.get_map, if_neg apart]; rfl)
      obtain ⟨i, rfl⟩ := t.all_threats threat listed
      have count := counts.2 i
      unfold IsCount at count
      split at count <;> rename_i live
      · exact count.imp fun _ => .imp_right .inl
      have pair : hasPair cells partner t.threats[i] := by simpa [live] using of_findAny all i
      obtain ⟨p, has, pair⟩ := List.any_eq_true.1 pair
      exact ⟨p, has, .inr (by simpa [owners_nobody, and_assoc] using pair)⟩⟩

end Sanzi.Zones
