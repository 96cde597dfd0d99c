//! The kinds of output, and the names that suit each.

use mime_guess::mime::{APPLICATION_OCTET_STREAM, TEXT};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Dot,
    Html,
    Rules,
    Svg,
    Certificate,
}

impl Kind {
    const ALL: [Kind; 6] = [Kind::Text, Kind::Dot, Kind::Html, Kind::Rules, Kind::Svg, Kind::Certificate];

    /// What it is called, and its endings, the usual one first.
    fn names(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Kind::Text => ("text", &["txt"]),
            Kind::Dot => ("a graph for Graphviz", &["dot", "gv"]),
            Kind::Html => ("a page", &["html", "htm"]),
            Kind::Rules => ("rules", &["rules"]),
            Kind::Svg => ("SVG", &["svg"]),
            Kind::Certificate => ("a certificate", &["cert"]),
        }
    }

    /// The kind whose ending the name has.
    pub fn named_by(path: &Path) -> Option<Kind> {
        let ending = path.extension()?;
        Kind::ALL.into_iter().find(|kind| kind.names().1.iter().any(|own| ending.eq_ignore_ascii_case(own)))
    }

    /// Whether the name promises no other content. An ending that nothing goes by, as in `proof.v2`, promises none.
    pub fn suits(self, path: &Path) -> bool {
        let is_text = self != Kind::Certificate;
        match (Kind::named_by(path), mime_guess::from_path(path).first()) {
            (Some(named), _) => named == self || named == Kind::Text && is_text,
            (None, Some(media)) if media.type_() == TEXT => {
                is_text && ["plain", "markdown"].contains(&media.subtype().as_str())
            }
            (None, Some(media)) => media == APPLICATION_OCTET_STREAM,
            (None, None) => true,
        }
    }

    /// As in `a page (.html)`.
    pub fn with_ending(self) -> String {
        let (name, endings) = self.names();
        format!("{name} (.{})", endings[0])
    }
}
