//! The built-in games.

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../games/", $name, ".rules")))),*]
    };
}

/// Each game's name and rules text, in the order in which `sanzi games` lists them.
pub const BUILT_IN: &[(&str, &str)] = embed![
    "sliding-three",
    "sliding-three-charge",
    "sliding-three-star",
    "sliding-three-king",
    "placing-three",
    "placing-three-swap",
    "placing-three-star",
    "placing-three-star-swap",
    "placing-three-king",
    "placing-three-king-swap",
    "tic-tac-toe",
    "misere-tic-tac-toe",
    "mnk-4-3-3",
    "mnk-4-4-4",
    "pong-hau-ki",
    "achi",
    "shisima",
    "nine-holes",
    "three-mens-morris",
    "hexapawn",
    "breakthrough-3x5",
    "mu-torere",
    "hare-and-hounds",
    "connect-four-4x4",
    "hex-4x4",
    "dao",
    "tant-fant",
    "picaria",
    "picaria-centre-ban",
    "tsoro-yematatu",
    "liu-zi-chong",
    "zou-ding-zi",
    "four-mens-morris",
    "five-mens-morris",
    "six-mens-morris",
    "nine-mens-morris",
    "teeko",
    "teeko-advanced",
    "mnk-5-5-4",
    "mnk-6-5-4",
    "mnk-6-6-5",
    "connect-four-6x4",
    "connect-four-6x5",
    "connect-four-6x6",
    "connect-four",
    "qubic"
];
