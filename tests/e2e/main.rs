//! One test program, so that the suite links once.

mod catalogue;
mod cheap_answers;
mod commands;
mod fairness;
mod gomocup;
mod html;
mod known_results;
mod large;
mod placing;
mod review;
mod search;
mod using;
mod views;
