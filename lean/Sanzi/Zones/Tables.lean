import Sanzi.Theory.Arena
import Sanzi.Zones.Bytes
import Std.Data.HashSet
/-! An arena's threats by number and by point, and its symmetries as arrays. Each carries the proof that it is right. -/

namespace Sanzi.Zones
variable {N : Nat}

structure Tables (N : Nat) where
  arena : Arena N
  count : Nat
  threats : Vector (List (Point N)) count
  threatsAt : Vector (List (Fin count)) N
  mem_threats : ∀ threat, threat ∈ arena.threats ↔ ∃ i : Fin count, threats[i] = threat
  mem_threatsAt : ∀ (p : Point N) i, i ∈ threatsAt[p] ↔ p ∈ threats[i]
  nodup_threatsAt : ∀ p : Point N, threatsAt[p].Nodup

/-- Each threat is listed once, so that a symmetry permutes their numbers. -/
def Tables.of (arena : Arena N) : Tables N :=
  let list := (Std.HashSet.ofList arena.threats).toList
  let threats : Vector _ list.length := ⟨list.toArray, by simp⟩
  { arena, count := list.length, threats
    threatsAt := .ofFn fun p => (List.finRange _).filter fun i => threats[i].any (· = p)
    mem_threats := fun threat => (show _ ↔ threat ∈ list by simp [list]).trans List.mem_iff_get
    mem_threatsAt := by simp
    nodup_threatsAt := fun p => by
      rw [Fin.getElem_fin, Vector.getElem_ofFn]
      exact (List.nodup_finRange _).filter _ }

/-- Changes the bytes of the threats through a point. -/
@[inline] def Tables.through (t : Tables N) (p : Point N) (bytes : Bytes t.count) (f : Fin t.count → UInt8 → UInt8) :=
  bytes.mapAt f t.threatsAt[p]

@[simp] theorem Tables.get_through {t : Tables N} {p bytes f i} :
    (t.through p bytes f).get i = if p ∈ t.threats[i] then f i (bytes.get i) else bytes.get i := by
  simp only [through, Bytes.get_mapAt (t.nodup_threatsAt p), t.mem_threatsAt]

def imageOf (f : Point N → Point N) (points : List (Point N)) : List (Point N) := (points.map f).mergeSort (· ≤ ·)

@[simp] theorem mem_imageOf {σ : Renaming N} {points q} : σ.forth q ∈ imageOf σ.forth points ↔ q ∈ points := by
  simp [imageOf]

def keepsLines (g : Arena N) (σ : Renaming N) : Bool :=
  let lines := Std.HashSet.ofList g.lines
  g.lines.all fun line => lines.contains (imageOf σ.back line.1, imageOf σ.back line.2)

theorem hasLine_of_keepsLines {g : Arena N} {σ : Renaming N} (h : keepsLines g σ) (b : Owners N) :
    g.HasLine (b ∘ σ.back) → g.HasLine b := fun ⟨line, listed, full⟩ => by
  simp only [keepsLines, List.all_eq_true, Std.HashSet.contains_ofList, List.contains_iff_mem] at h
  exact ⟨_, h line listed, by simpa [imageOf] using full⟩

/-- The images of the points and of the threats. -/
structure Mirror (t : Tables N) where
  points : Vector (Point N) N
  threats : Vector (Fin t.count) t.count
  onto : ∀ j, ∃ i : Fin t.count, threats[i] = j
  kept : ∃ σ, t.arena.KeptBy σ ∧ (∀ p : Point N, points[p] = σ.forth p) ∧
    ∀ (i : Fin t.count) q, σ.forth q ∈ t.threats[threats[i]] ↔ q ∈ t.threats[i]

/-- Stops a proof that answers one position and passes the answer off for an unlike one. -/
def Mirror.of (t : Tables N) (σ : Renaming N) : Option (Mirror t) :=
  let numbers := Std.HashMap.ofList ((List.finRange t.count).map fun i => (t.threats[i], i))
  let forth : Vector _ t.count := .ofFn fun i => numbers.getD (imageOf σ.forth t.threats[i]) i
  let back := (List.finRange t.count).foldl (fun back i => back.set forth[i] i) forth
  if h : keepsLines t.arena σ ∧
      ∀ i : Fin t.count, t.threats[forth[i]] = imageOf σ.forth t.threats[i] ∧ forth[back[i]] = i then
    have same (i : Fin t.count) (q) : σ.forth q ∈ t.threats[forth[i]] ↔ q ∈ t.threats[i] := (h.2 i).1 ▸ mem_imageOf
    have threats (b) (unbeaten : t.arena.Unbeaten (b ∘ σ.back)) : t.arena.Unbeaten b := fun threat listed => by
      obtain ⟨i, rfl⟩ := (t.mem_threats _).1 listed
      obtain ⟨q, has, open_⟩ := unbeaten _ ((t.mem_threats _).2 ⟨forth[i], rfl⟩)
      exact ⟨σ.back q, (same i _).1 (by rwa [σ.forth_back]), open_⟩
    some ⟨.ofFn σ.forth, forth, fun j => ⟨_, (h.2 j).2⟩, σ, ⟨hasLine_of_keepsLines h.1, threats⟩, by simp, same⟩
  else none

end Sanzi.Zones
