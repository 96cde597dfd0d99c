//! A game at one position: the native half of `sanzi.Game`.

use crate::errors::{raised, raised_knowing, wrong};
use crate::fairness::{self, checked_slip};
use crate::prove::{Proved, Wanted};
use crate::resources::Resources;
use crate::solve::{self, Learnt, answer_json, parse_ask};
use crate::verify::Certificates;
use crate::watch::watched;
use pyo3::prelude::*;
use sanzi::{FirstColumn, Question};
use std::path::PathBuf;
use std::sync::Arc;

/// The names of the built-in games. `mnk-M-N-K` and `connect-four-WxH` come in other sizes too.
#[pyfunction]
pub fn games() -> Vec<&'static str> {
    Question::built_in_names().collect()
}

#[pyclass(frozen)]
pub struct Position {
    question: Question,
    learnt: Arc<Learnt>,
}

#[pymethods]
impl Position {
    #[staticmethod]
    fn built_in(py: Python<'_>, name: &str) -> PyResult<Position> {
        Position::start(py.detach(|| Question::built_in(name)))
    }

    #[staticmethod]
    fn from_rules(py: Python<'_>, text: &str) -> PyResult<Position> {
        Position::start(py.detach(|| Question::from_rules(text)))
    }

    #[staticmethod]
    fn from_file(py: Python<'_>, path: PathBuf) -> PyResult<Position> {
        Position::start(py.detach(|| Question::from_file(path)))
    }

    fn after(&self, py: Python<'_>, moves: &str, first_column: i64) -> PyResult<Position> {
        let first = parse_first_column(first_column)?;
        self.changed(py, |question| question.after_counting_from(moves, first))
    }

    fn after_record(&self, py: Python<'_>, path: PathBuf, first_column: i64) -> PyResult<Position> {
        let first = parse_first_column(first_column)?;
        self.changed(py, |question| question.after_record(path, first))
    }

    fn at(&self, py: Python<'_>, position: &str) -> PyResult<Position> {
        self.changed(py, |question| question.at(position))
    }

    fn rules(&self) -> &str {
        self.question.rules_text()
    }

    fn subject(&self) -> String {
        self.question.subject()
    }

    fn played(&self) -> Vec<String> {
        self.question.moves().into()
    }

    fn warnings(&self) -> Vec<String> {
        self.question.warnings()
    }

    fn legal_moves(&self) -> PyResult<Vec<String>> {
        crate::board::legal_moves(&self.question).map_err(raised)
    }

    fn board(&self) -> PyResult<String> {
        Ok(crate::board::board(&self.question).map_err(raised)?.to_string())
    }

    fn solve(
        &self,
        py: Python<'_>,
        ask: Option<&str>,
        census: bool,
        using: Option<&Certificates>,
        resources: &Resources,
    ) -> PyResult<String> {
        let ask = parse_ask(ask, &self.question)?;
        let solved = watched(py, resources, |options| {
            let mut options = Certificates::within(using, options);
            (options.ask, options.census) = (ask, census);
            self.learnt.solve(&self.question, options, resources.memory.is_some())
        });
        match solved? {
            Ok(answer) => Ok(answer_json(&answer, ask)),
            Err((error, known)) => Err(raised_knowing(error, known.map(|answer| answer_json(&answer, ask)))),
        }
    }

    fn review(&self, py: Python<'_>, using: Option<&Certificates>, resources: &Resources) -> PyResult<String> {
        watched(py, resources, |options| solve::review(&self.question, Certificates::within(using, options)))?
            .map_err(raised)
    }

    fn prove(
        &self,
        py: Python<'_>,
        wanted: &Wanted,
        using: Option<&Certificates>,
        resources: &Resources,
    ) -> PyResult<Proved> {
        watched(py, resources, |options| wanted.prove(&self.question, Certificates::within(using, options)))?
            .map_err(raised)
    }

    fn fairness(&self, py: Python<'_>, slip: f64, resources: &Resources) -> PyResult<String> {
        let slip = checked_slip(slip)?;
        watched(py, resources, |options| fairness::fairness(&self.question, slip, &options))?.map_err(raised)
    }

    fn variants(&self, py: Python<'_>, slip: f64, resources: &Resources) -> PyResult<String> {
        let slip = checked_slip(slip)?;
        watched(py, resources, |options| fairness::variants(&self.question, slip, &options))?.map_err(raised)
    }
}

impl Position {
    fn start(question: sanzi::Result<Question>) -> PyResult<Position> {
        Ok(Position { question: question.map_err(raised)?, learnt: Arc::default() })
    }

    /// A set-up makes another game, which must not wipe out what is known of this one.
    fn changed(
        &self,
        py: Python<'_>,
        change: impl FnOnce(Question) -> sanzi::Result<Question> + Send,
    ) -> PyResult<Position> {
        let question = py.detach(|| change(self.question.clone())).map_err(raised)?;
        let is_same_game = question.rules_text() == self.question.rules_text();
        Ok(Position { question, learnt: if is_same_game { self.learnt.clone() } else { Arc::default() } })
    }
}

fn parse_first_column(number: i64) -> PyResult<FirstColumn> {
    match number {
        0 => Ok(FirstColumn::Zero),
        1 => Ok(FirstColumn::One),
        _ => Err(wrong("first_column", "0 or 1")),
    }
}
