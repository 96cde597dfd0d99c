//! What the checker makes of rules files, manifests and arguments.

mod bounds;
mod canonical;
mod corners;
mod damaged;
mod demands;
mod fixtures;
mod manifests;
mod meaning;
mod output;
mod placing;
mod records;
mod refusals;
mod released;
mod saved;
mod usage;
mod wide_meaning;
mod wide_text;
