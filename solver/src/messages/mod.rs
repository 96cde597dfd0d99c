//! All that the library tells people, as typed values: a caller tells them apart by type, and the site translates
//! them by key and fields. Each needs its Chinese in `web/site/words/zh-messages.js`, which a test checks.

mod finding;
mod hint;
mod limit;
mod record;
mod refusal;
mod stage;
mod warning;

pub use finding::{Finding, Remedied};
pub use hint::{Hint, closest, did_you_mean};
pub use limit::{InAFolder, Limit, Work};
pub use record::{PositionFault, RecordFault};
pub use refusal::Refusal;
pub use sanzi_check::Reason;
pub use stage::Stage;
pub use warning::{Oddity, Warning};

use sanzi_check::internal::Message;
use std::any::Any;

/// The reason itself, if it is of this type. [`Reason::find`] looks into its fields too.
pub fn outermost<M: Message>(reason: &Reason) -> Option<&M> {
    (reason.message() as &dyn Any).downcast_ref()
}

/// The keys and the English of each kind of message.
pub const ENGLISH: &[&[(&str, &str)]] = &[
    Finding::ENGLISH,
    Hint::ENGLISH,
    InAFolder::ENGLISH,
    Limit::ENGLISH,
    Oddity::ENGLISH,
    PositionFault::ENGLISH,
    RecordFault::ENGLISH,
    Refusal::ENGLISH,
    Remedied::ENGLISH,
    Stage::ENGLISH,
    Warning::ENGLISH,
    Work::ENGLISH,
];
