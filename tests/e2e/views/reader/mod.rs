//! A sceptical reader of text proofs, who has only the printed text and the checker's rules of play.

mod article;
mod follow;
pub mod mirrorings;
mod sentence;
mod verify;

pub use follow::follow;
pub use verify::verify;
