//! What a caller may set.

use crate::engine::{Ask, Resources};
use crate::progress::{Progress, Silent};
use crate::prove::Format;
use crate::using::Proofs;
use sanzi_check::Claim;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// What to find out, and what the work may use. Start from the default, since later versions add fields.
///
/// ```
/// let mut options = sanzi::Options::default();
/// options.memory = 1_000_000;
/// let too_large = sanzi::Question::built_in("nine-mens-morris")?.prove(&options);
/// assert!(matches!(too_large, Err(sanzi::Error::Memory(_))));
/// # Ok::<(), sanzi::Error>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Options<'a> {
    /// The most bytes to use. The default is 1 GB, whatever the machine has.
    pub memory: u64,
    /// Who is told how far the work is, and holds the [`Stop`](crate::Stop) that may end it. By default nobody.
    pub progress: &'a dyn Progress,
    /// A folder in which large tables are kept, and from which those that are there are used. By default none.
    pub tables: Option<&'a Path>,
    /// Proofs of the same game, from which moves and results are taken. By default none.
    pub using: Option<&'a Proofs>,
    /// How long a search may run. The default is 20 seconds. A [`Stop`](crate::Stop) limits tables too.
    pub time: Duration,
    /// In solving: how much to find out. By default everything, which on a large board is often out of reach.
    pub ask: Ask,
    /// In solving: also count the reachable positions.
    pub census: bool,
    /// In proving: fail unless this is the result.
    pub claim: Option<Claim>,
    /// With a `claim` of a win: fail unless it takes at most this many plies.
    pub within: Option<u64>,
    /// In proving a win: also prove that there is no faster one.
    pub exact: bool,
    /// In proving a win by zones: who is asked which moves to try first. By default nobody.
    #[doc(hidden)]
    pub adviser: Option<Arc<dyn sanzi_placing::Adviser>>,
    /// In proving: the format to write. By default the newest that suits the game.
    pub format: Option<Format>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options {
            memory: 1_000_000_000,
            progress: &Silent,
            tables: None,
            using: None,
            time: Duration::from_secs(20),
            ask: Ask::Moves,
            census: false,
            claim: None,
            within: None,
            exact: false,
            adviser: None,
            format: None,
        }
    }
}

impl<'a> Options<'a> {
    #[doc(hidden)]
    pub fn resources(&self) -> Resources<'a> {
        Resources { memory: self.memory, progress: self.progress, tables: self.tables }
    }
}
