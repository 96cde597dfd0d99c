//! The odds against the slip rate, as SVG: one panel a game, all on one scale.

use super::odds::Odds;
use super::study::Study;
use crate::engine::Resources;
use crate::error::Result;
use crate::rules::{Position, Rules};
use plotters::coord::Shift;
use plotters::prelude::*;
use sanzi_check::Claim;
use std::ops::Range;

/// Stands for a slip rate just above 0. At 0 itself a drawn game stays drawn, so the odds jump there.
const NEARLY_NEVER: f64 = 1e-9;
const PANEL: (u32, u32) = (500, 400);
const PANELS_ACROSS: usize = 3;
const KEY_HEIGHT: u32 = 56;
const INK: RGBColor = RGBColor(50, 50, 50);
/// Colours that differ for colour-blind readers too.
const LINES: [(Claim, &str, RGBColor); 3] = [
    (Claim::XWins, "X wins", RGBColor(0, 114, 178)),
    (Claim::OWins, "O wins", RGBColor(213, 94, 0)),
    (Claim::Draw, "draw", RGBColor(140, 140, 140)),
];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = std::result::Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// A game's odds at slip rates from nearly 0 to 1.
pub struct Curve(Vec<(f64, Odds)>);

impl Curve {
    /// The game's study at one slip rate, and its curve.
    pub fn with_study(rules: &Rules, root: Position, slip: f64, resources: Resources<'_>) -> Result<(Study, Curve)> {
        Study::with_chain(rules, root, slip, resources, None, |chain| {
            // Closer together at low rates, where curves bend most.
            let percents = (2..20).step_by(2).chain((20..=100).step_by(5));
            let slips = [NEARLY_NEVER].into_iter().chain(percents.map(|percent| f64::from(percent) / 100.0));
            slips
                .map(|slip| Ok((slip, chain.odds(slip, &|_| None, resources.progress)?[0])))
                .collect::<Result<_>>()
                .map(Curve)
        })
        .map(|(study, curve)| (study.without_graph(), curve))
    }

    fn percents(&self, result: Claim) -> impl Iterator<Item = (f64, f64)> {
        self.0.iter().map(move |&(slip, odds)| (slip, 100.0 * odds.of(result)))
    }
}

/// There must be a curve, and the names must be `printable`.
pub fn plot(curves: &[(String, Curve)]) -> String {
    let mut svg = String::new();
    draw(&mut svg, curves).expect("drawing into a string cannot fail");
    svg
}

fn draw(svg: &mut String, curves: &[(String, Curve)]) -> Drawn {
    let percents = |result: Claim| curves.iter().flat_map(move |(_, curve)| curve.percents(result).map(|at| at.1));
    let lines: Vec<_> = LINES.into_iter().filter(|line| percents(line.0).any(|percent| percent > 0.0)).collect();
    let shown = || lines.iter().flat_map(|line| percents(line.0));
    let (least, most) = (shown().fold(50.0, f64::min), shown().fold(50.0, f64::max));
    let scale = ((least - 0.5) / 5.0).floor().max(0.0) * 5.0..((most + 0.5) / 5.0).ceil().min(20.0) * 5.0;

    let (across, down) = (curves.len().min(PANELS_ACROSS), curves.len().div_ceil(PANELS_ACROSS));
    let size = (across as u32 * PANEL.0, down as u32 * PANEL.1 + KEY_HEIGHT);
    let page = SVGBackend::with_string(svg, size).into_drawing_area();
    page.fill(&WHITE)?;
    let (key, panels) = page.split_vertically(KEY_HEIGHT);
    draw_key(&key, &lines)?;
    for (area, (name, curve)) in panels.split_evenly((down, across)).iter().zip(curves) {
        // XML has no way to write these two.
        let name = name.replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}");
        draw_panel(area, &name, curve, &lines, scale.clone())?;
    }
    page.present()
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

fn draw_key(area: &Area<'_>, lines: &[(Claim, &str, RGBColor)]) -> Drawn {
    const ENTRY_WIDTH: i32 = 140;
    let first = (area.dim_in_pixel().0 as i32 - ENTRY_WIDTH * lines.len() as i32) / 2;
    for (left, (_, label, colour)) in (first..).step_by(ENTRY_WIDTH as usize).zip(lines) {
        area.draw(&PathElement::new([(left + 10, 32), (left + 46, 32)], colour.stroke_width(4)))?;
        area.draw_text(label, &font(26), (left + 54, 23))?;
    }
    Ok(())
}

fn draw_panel(
    area: &Area<'_>,
    name: &str,
    curve: &Curve,
    lines: &[(Claim, &str, RGBColor)],
    scale: Range<f64>,
) -> Drawn {
    let mut chart = ChartBuilder::on(area)
        .caption(name, font(26))
        .margin(18)
        .x_label_area_size(56)
        .y_label_area_size(80)
        .build_cartesian_2d(0.0..1.0, scale)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(RGBColor(225, 225, 225))
        .x_labels(6)
        .y_labels(8)
        .y_label_formatter(&|percent| format!("{percent:.0}%"))
        .x_desc("slip rate")
        .y_desc("chance")
        .label_style(font(21))
        .draw()?;
    for (result, _, colour) in lines {
        chart.draw_series(LineSeries::new(curve.percents(*result), colour.stroke_width(3)))?;
    }
    Ok(())
}
