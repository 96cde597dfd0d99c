import Sanzi.Theory.Arena
import Sanzi.Zones.Bytes
import Std.Data.HashSet
/-! An arena's lines filed by point, and its symmetries as arrays. Each table carries the proof that it is right. -/

namespace Sanzi.Zones
variable {N : Nat}

def setKey (points : List (Point N)) : List (Point N) := points.mergeSort (· ≤ ·)

theorem mem_of_setKey {a b : List (Point N)} (h : setKey a = setKey b) (q : Point N) : q ∈ a ↔ q ∈ b := by
  simpa [setKey] using congrArg (q ∈ ·) h

def allAmong {α : Type} [BEq α] [Hashable α] (some all : List α) : Bool := some.all (Std.HashSet.ofList all).contains

/-- Stops a proof that answers one position and passes the answer off for an unlike one. -/
def keeps (g : Arena N) (σ : Renaming N) : Bool :=
  allAmong (g.lines.map fun line => (setKey (line.1.map σ.back), setKey (line.2.map σ.back)))
    (g.lines.map fun line => (setKey line.1, setKey line.2)) &&
  allAmong (g.threats.map fun threat => setKey (threat.map σ.forth)) (g.threats.map setKey)

theorem keptBy_of_keeps {g : Arena N} {σ : Renaming N} (h : keeps g σ) : g.KeptBy σ := by
  simp only [keeps, allAmong, Bool.and_eq_true, List.all_eq_true, Std.HashSet.contains_ofList, List.contains_iff_mem,
    List.forall_mem_map] at h
  refine ⟨fun b ⟨line, listed, full⟩ => ?_, fun b unbeaten threat listed => ?_⟩
  · obtain ⟨image, listed, same⟩ := List.mem_map.1 (h.1 line listed)
    have same := Prod.mk.inj same
    refine ⟨image, listed, ?_⟩
    simpa only [mem_of_setKey same.1, mem_of_setKey same.2, List.forall_mem_map, Function.comp] using full
  · obtain ⟨image, among, same⟩ := List.mem_map.1 (h.2 threat listed)
    obtain ⟨q, has, open_⟩ := unbeaten image among
    obtain ⟨p, inside, rfl⟩ := List.mem_map.1 ((mem_of_setKey same q).1 has)
    exact ⟨p, inside, by simpa using open_⟩

structure Mirror (g : Arena N) where
  (forth back : Vector (Point N) N)
  kept : ∃ σ, g.KeptBy σ ∧ ∀ p : Point N, forth[p] = σ.forth p ∧ back[p] = σ.back p

def Mirror.of (g : Arena N) (σ : Renaming N) : Option (Mirror g) :=
  if h : keeps g σ then some ⟨.ofFn σ.forth, .ofFn σ.back, σ, keptBy_of_keeps h, by simp⟩ else none

structure Tables (N : Nat) where
  arena : Arena N
  count : Nat
  threats : Vector (List (Point N)) count
  threatsAt : Vector (List (Fin count)) N
  linesAt : Vector (List (List (Point N) × List (Point N))) N
  /-- One less than the most points of a threat. Only speed rests on that. -/
  loosest : UInt8
  (perPoint : Bytes N) (perThreat : Bytes count)
  mirrors : Array (Mirror arena)
  all_threats : ∀ threat ∈ arena.threats, ∃ i : Fin count, threats[i] = threat
  nodup_threats : ∀ i : Fin count, threats[i].Nodup
  mem_threatsAt : ∀ (p : Point N) i, i ∈ threatsAt[p] ↔ p ∈ threats[i]
  nodup_threatsAt : ∀ p : Point N, threatsAt[p].Nodup
  mem_linesAt : ∀ p : Point N, ∀ line ∈ linesAt[p], line ∈ arena.lines

def Tables.of (g : Arena N) (mirrors : Array (Mirror g)) (distinct : ∀ threat ∈ g.threats, threat.Nodup) : Tables N :=
  let threats : Vector _ g.threats.length := ⟨g.threats.toArray, by simp⟩
  { arena := g, count := g.threats.length, threats, mirrors
    threatsAt := .ofFn fun p => (List.finRange _).filter fun i => threats[i].any (· = p)
    linesAt := .ofFn fun p => g.lines.filter (·.1.any (· = p))
    loosest := .ofNat ((g.threats.map (·.length - 1)).foldl max 0)
    perPoint := .filled _ 0, perThreat := .filled _ 0
    all_threats := fun _ listed => have ⟨i, less, h⟩ := List.getElem_of_mem listed; ⟨⟨i, less⟩, h⟩
    nodup_threats := fun i => distinct _ (List.getElem_mem i.2)
    mem_threatsAt := by simp
    nodup_threatsAt := fun p => by
      rw [Fin.getElem_fin, Vector.getElem_ofFn]
      exact (List.nodup_finRange _).filter _
    mem_linesAt := by simp +contextual }

end Sanzi.Zones
