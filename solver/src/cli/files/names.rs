//! The names that files get by default.

use sanzi::Question;
use sanzi_check::internal::sha256_hex;

/// Longer moves are abridged, since a file's name has at most 255 bytes.
const LONGEST_OPENING: usize = 64;

/// A file's name without its ending. Each position of a game has its own, so that no proof replaces that of another.
pub fn default_stem(Question { source, opening, .. }: &Question) -> String {
    let digest = |text: &str| sha256_hex(text.as_bytes())[..12].to_string();
    let start = source.start.as_ref().map(|position| format!("-from-{}", digest(position)));
    // A slide loses its hyphen, or it would read as two placements.
    let moves = opening.iter().map(|played| played.replace('-', "")).collect::<Vec<_>>().join("-");
    let moves = if moves.len() > LONGEST_OPENING { digest(&moves) } else { moves };
    let after = (!opening.is_empty()).then(|| format!("-after-{moves}"));
    [Some(source.stem.clone()), start, after].into_iter().flatten().collect()
}
