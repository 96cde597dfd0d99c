//! Boards in plain characters, with their coordinates.

use super::paint::{FAINT, WARNING, of_side, paint};
use super::rulebook::Steps;
use super::words::{WIDTH, wrap};
use crate::rules::{Definition, Point, Side};
use textwrap::core::display_width;

/// Characters by row and column, bottom row first.
struct Canvas {
    marks: Vec<Vec<char>>,
    /// How many columns and rows of characters part two neighbouring points.
    pitch: (usize, usize),
}

/// One line for each row of points, and one for the letters.
pub fn small(rules: &Definition, owners: &[Option<Side>]) -> Vec<String> {
    Canvas::new(rules, owners, (2, 1)).lines()
}

/// As `large`, without colours.
pub fn plain(rules: &Definition, owners: &[Option<Side>]) -> Vec<String> {
    large(rules, owners).iter().map(|row| anstream::adapter::strip_str(row).to_string()).collect()
}

/// As `small`, with a star on each of these empty points.
pub fn starred(rules: &Definition, owners: &[Option<Side>], points: &[Point]) -> Vec<String> {
    let mut canvas = Canvas::new(rules, owners, (2, 1));
    points.iter().map(|&point| rules.points[point]).for_each(|(column, row)| canvas.marks[row][2 * column] = '*');
    canvas.lines()
}

/// With the steps drawn, if that can be done, and else small.
pub fn large(rules: &Definition, owners: &[Option<Side>]) -> Vec<String> {
    with_steps(rules, owners).unwrap_or_else(|| small(rules, owners))
}

/// `None` unless there are tracks, the same for both sides, straight and clear of each other. Diagonals that cross
/// between four points need the taller pitch. A step that both sides may take one way only has an arrow.
pub fn with_steps(rules: &Definition, owners: &[Option<Side>]) -> Option<Vec<String>> {
    let steps = Side::BOTH.map(|side| Steps::of(rules, side));
    let drawn = |pitch| Canvas::new(rules, owners, pitch).with_steps(rules, &steps);
    [(4, 2), (4, 3)].into_iter().find_map(drawn).map(Canvas::lines)
}

/// Sentences to the right of a board, or under one that leaves them too little room. Each part of one starts a line,
/// and all lines but its first are indented.
pub fn beside(board: &[String], sentences: &[Vec<String>], indent: &str) -> Vec<String> {
    let margin = board.iter().map(|row| display_width(row)).max().unwrap_or(0) + 4;
    if margin > WIDTH / 2 {
        return [board.to_vec(), beside(&[], sentences, indent)].concat();
    }
    let width = WIDTH - margin;
    let mut text = Vec::new();
    for (index, part) in sentences.iter().flat_map(|parts| parts.iter().enumerate()) {
        text.extend(wrap(&format!("{}{part}", if index == 0 { "" } else { indent }), width, indent));
    }
    let line = |row: usize| {
        let [left, right] = [board, &text].map(|column| column.get(row).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(margin - display_width(left))).trim_end().into()
    };
    (0..board.len().max(text.len())).map(line).collect()
}

impl Canvas {
    fn new(rules: &Definition, owners: &[Option<Side>], pitch: (usize, usize)) -> Canvas {
        let rows = rules.rows(owners);
        let (width, height) = (rows[0].len() / 2 * pitch.0 + 1, (rows.len() - 1) * pitch.1 + 1);
        let mut marks = vec![vec![' '; width]; height];
        for (row, text) in rows.iter().rev().enumerate() {
            for (column, mark) in text.chars().step_by(2).enumerate().filter(|&(_, mark)| mark != '-') {
                marks[row * pitch.1][column * pitch.0] = mark;
            }
        }
        Canvas { marks, pitch }
    }

    fn with_steps(mut self, rules: &Definition, steps: &[Steps; 2]) -> Option<Canvas> {
        let [tracks, of_o] = steps.each_ref().map(Steps::tracks);
        if tracks != of_o || tracks.is_empty() {
            return None;
        }
        // Points are numbered upwards and then rightwards, so no step drawn from its lower end goes down.
        for [from, to] in tracks {
            let ((x, y), (to_x, to_y)) = (rules.points[from], rules.points[to]);
            let (across, up) = (to_x as isize - x as isize, to_y - y);
            let [plain, forth, back] = match up {
                0 => ['-', '→', '←'],
                _ if across == 0 => ['|', '↑', '↓'],
                _ if across.unsigned_abs() != up => return None,
                _ if across > 0 => ['/', '↗', '↙'],
                _ => ['\\', '↖', '↘'],
            };
            let is_barred = |step| steps.iter().all(|own| !own.all.contains(&step));
            let middle = if is_barred([to, from]) {
                forth
            } else if is_barred([from, to]) {
                back
            } else {
                plain
            };
            let (width, height) = (across.unsigned_abs() * self.pitch.0, up * self.pitch.1);
            let count = if up == 0 { width } else { height };
            for index in 1..count {
                let shift = across.signum() * ((width * index + count / 2) / count) as isize;
                let row = &mut self.marks[y * self.pitch.1 + height * index / count];
                let mark = if index == count / 2 { middle } else { plain };
                if std::mem::replace(&mut row[(x * self.pitch.0).wrapping_add_signed(shift)], mark) != ' ' {
                    return None;
                }
            }
        }
        Some(self)
    }

    fn lines(self) -> Vec<String> {
        let mut lines = Vec::new();
        for (row, marks) in self.marks.iter().enumerate().rev() {
            let number = if row % self.pitch.1 == 0 { (row / self.pitch.1 + 1).to_string() } else { String::new() };
            let painted: String = marks.iter().map(|&mark| painted(mark)).collect();
            lines.push(format!("{}  {painted}", paint(FAINT, format!("{number:>3}"))).trim_end().into());
        }
        let letters: Vec<String> =
            ('a'..='z').take(self.marks[0].len().div_ceil(self.pitch.0)).map(String::from).collect();
        lines.push(format!("     {}", paint(FAINT, letters.join(&" ".repeat(self.pitch.0 - 1)))));
        lines
    }
}

fn painted(mark: char) -> String {
    match mark {
        'X' => paint(of_side(Side::X), mark),
        'O' => paint(of_side(Side::O), mark),
        '*' => paint(WARNING, mark),
        '.' | ' ' => mark.into(),
        _ => paint(FAINT, mark),
    }
}
