//! Proofs and games, for people.

pub mod diagram;
pub mod dot;
mod ending;
mod excerpt;
pub mod gomocup;
pub mod html;
mod label;
mod live;
mod mirrors;
mod paint;
pub mod play;
mod referee;
pub mod review;
mod route;
mod rulebook;
mod state;
mod strategy;
pub mod text;
mod tour;
mod verified;
mod words;
mod zones;

pub use ending::Told;
pub use excerpt::{Excerpt, Part};
use label::label;
pub use referee::{Cause, Referee};
pub use rulebook::Steps;
pub(crate) use rulebook::has_captures;
pub use state::State;
pub use verified::Verified;
pub use words::Language;
