import Sanzi.Zones.Tables
/-! A position as a byte a point, and for each threat the number of points that the opponent lacks. -/

namespace Sanzi.Zones
variable {N : Nat}

@[inline] def ownerOf (byte : UInt8) : Owner := if byte = 0 then .nobody else if byte = 1 then .prover else .opponent

@[inline] def byteOf : Owner → UInt8
  | .nobody => 0
  | .prover => 1
  | .opponent => 2

@[inline] def owners (cells : Bytes N) : Owners N := fun p => ownerOf (cells.get p)

@[simp] theorem ownerOf_byteOf {owner : Owner} : ownerOf (byteOf owner) = owner := by cases owner <;> rfl

theorem owners_nobody {cells : Bytes N} {p} : owners cells p = .nobody ↔ cells.get p = 0 := by grind [owners, ownerOf]
theorem owners_prover {cells : Bytes N} {p} : owners cells p = .prover ↔ cells.get p = 1 := by grind [owners, ownerOf]

theorem owners_set {cells : Bytes N} {p owner} : owners (cells.set p (byteOf owner)) = (owners cells).put p owner := by
  funext q
  simp [owners, Owners.put, apply_ite ownerOf]

def lacking (b : Owners N) (threat : List (Point N)) : Points N := ⟨fun q => q ∈ threat ∧ b q ≠ .opponent⟩

/-- 255 stands for a threat that the prover has blocked. -/
def IsCount (b : Owners N) (threat : List (Point N)) (count : UInt8) : Prop :=
  if count = 255 then ∃ q ∈ threat, b q = .prover else count.toNat ≤ (lacking b threat).size

def Counts (t : Tables N) (cells : Bytes N) :=
  { counts : Bytes t.count // ∀ i : Fin t.count, IsCount (owners cells) t.threats[i] (counts.get i) }

def countOf (cells : Bytes N) (threat : List (Point N)) : UInt8 :=
  if threat.any (cells.get · = 1) then 255 else .ofNat (min 254 (threat.countP (cells.get · = 0)))

theorem isCount_countOf {cells : Bytes N} {threat : List (Point N)} (distinct : threat.Nodup) :
    IsCount (owners cells) threat (countOf cells threat) := by
  unfold countOf
  split <;> rename_i blocked
  · simpa [IsCount, owners_prover] using blocked
  have size : (lacking (owners cells) threat).size = threat.countP (cells.get · = 0) :=
    List.countP_eq_length_filter ▸ Points.size_eq_length (distinct.filter _) (by
      simp only [lacking, Points.mem_mk]; grind [owners, ownerOf])
  simp only [IsCount, size, ← UInt8.toNat_inj, UInt8.toNat_ofNat', UInt8.toNat_ofNat]
  rw [if_neg (by omega)]
  omega

namespace Counts
variable {t : Tables N} {cells : Bytes N}

def of (t : Tables N) (cells : Bytes N) : Counts t cells :=
  ⟨t.perThreat.map fun i _ => countOf cells t.threats[i], fun i => by
    simpa only [Bytes.get_map] using isCount_countOf (t.nodup_threats i)⟩

def afterMove (counts : Counts t cells) (p : Point N) : Counts t (cells.set p (byteOf .prover)) :=
  ⟨counts.1.mapAt (fun _ _ => 255) t.threatsAt[p], fun i => by
    have old := counts.2 i
    simp only [Bytes.get_mapAt (.inl (t.nodup_threatsAt p)), t.mem_threatsAt, owners_set]
    generalize t.threats[i] = threat at *
    split
    · exact ⟨p, ‹_›, by simp [Owners.put]⟩
    have : (lacking (owners cells) threat).size ≤ (lacking ((owners cells).put p .prover) threat).size :=
      Points.size_mono (by simp only [lacking, Points.mem_mk]; grind [Owners.put])
    unfold IsCount at *
    split <;> simp only [*, if_true, if_false] at old
    · exact old.imp (by grind [Owners.put])
    · omega⟩

def afterReply (counts : Counts t cells) (p : Point N) (free : cells.get p = 0) :
    Counts t (cells.set p (byteOf .opponent)) :=
  ⟨counts.1.mapAt (fun _ count => if count = 255 ∨ count = 0 then count else count - 1) t.threatsAt[p], fun i => by
    have old := counts.2 i
    have free := owners_nobody.2 free
    simp only [Bytes.get_mapAt (.inl (t.nodup_threatsAt p)), t.mem_threatsAt, owners_set]
    generalize counts.1.get i = count at old ⊢
    generalize t.threats[i] = threat, owners cells = b at old free ⊢
    by_cases blocked : count = 255
    · simp only [IsCount, blocked, true_or, if_true, ite_self] at old ⊢
      exact old.imp (by grind [Owners.put])
    have one : (lacking b threat).size ≤ (lacking (b.put p .opponent) threat).size + 1 :=
      Points.size_le_succ p (by simp only [lacking, Points.mem_mk]; grind [Owners.put])
    have none (h : p ∉ threat) : (lacking b threat).size ≤ (lacking (b.put p .opponent) threat).size :=
      Points.size_mono (by simp only [lacking, Points.mem_mk]; grind [Owners.put])
    have less (h : count ≠ 0) : (count - 1).toNat = count.toNat - 1 := UInt8.toNat_sub_of_le _ _ (by grind)
    have small := count.toNat_lt
    simp only [IsCount, if_neg blocked] at old
    simp only [IsCount, blocked, false_or]
    by_cases has : p ∈ threat <;> by_cases zero : count = 0 <;> simp only [has, zero, if_true, if_false, blocked]
    · simp
    · rw [if_neg (by grind), less zero]; omega
    · simp
    · exact Nat.le_trans old (none has)⟩

end Counts
end Sanzi.Zones
