//! An expanded form in parts, so that a test can make a false one.

use crate::proof::Proof;
use crate::{expand, lean_check};
use sanzi_tests::{Run, Sandbox};

#[path = "../../solver/src/expand/graph.rs"]
mod graph;

pub const MAGIC: &[u8] = b"SANZI expanded 3\n";

#[derive(Clone, Default)]
pub struct Form {
    pub rules: Vec<u8>,
    pub opening: Vec<u8>,
    pub claim: [u8; 2],
    pub plies: u64,
    /// Without the identity.
    pub symmetries: Vec<Vec<usize>>,
    /// Each is the bytes of its members. A form has these or graphs.
    pub strategies: Vec<Vec<Vec<u8>>>,
    pub graphs: Vec<Proof>,
}

impl Form {
    /// That of a true proof in format 2, for a game on nine points.
    pub fn of(game_and_flags: &[&str]) -> Form {
        let sandbox = Sandbox::default();
        sandbox.sanzi(&[&["prove", "--format", "2", "-o", "true.cert"], game_and_flags].concat()).success();
        let bytes = expand(&sandbox, "true.cert").unwrap();
        let rest = &mut bytes.strip_prefix(MAGIC).unwrap();
        let number = |rest: &mut &[u8]| u64::from_le_bytes(rest.split_off(..8).unwrap().try_into().unwrap());
        let list = |rest: &mut &[u8], width: usize| -> Vec<Vec<u8>> {
            (0..number(rest)).map(|_| rest.split_off(..width).unwrap().to_vec()).collect()
        };
        let (rules, opening) = (list(rest, 1).concat(), list(rest, 1).concat());
        let (claim, plies) = (rest.split_off(..2).unwrap().try_into().unwrap(), number(rest));
        assert_eq!(rest.split_off_first(), Some(&0));
        let images = |bytes: &Vec<u8>| bytes.iter().step_by(2).map(|&image| image.into()).collect();
        let symmetries = list(rest, 18).iter().map(images).collect();
        let strategies = std::iter::from_fn(|| (!rest.is_empty()).then(|| list(rest, 7 + usize::from(plies > 0))));
        Form { rules, opening, claim, plies, symmetries, strategies: strategies.collect(), graphs: Vec::new() }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let counted = |count: usize, bytes: &[u8]| [&(count as u64).to_le_bytes(), bytes].concat();
        let images = self.symmetries.iter().flatten().flat_map(|&image| (image as u16).to_le_bytes());
        let mut parts = vec![MAGIC.to_vec()];
        parts.extend([&self.rules, &self.opening].map(|text| counted(text.len(), text)));
        parts.extend([self.claim.to_vec(), self.plies.to_le_bytes().to_vec(), vec![(!self.graphs.is_empty()).into()]]);
        parts.push(counted(self.symmetries.len(), &images.collect::<Vec<u8>>()));
        parts.extend(self.strategies.iter().map(|members| counted(members.len(), &members.concat())));
        let mut bytes = parts.concat();
        self.graphs.iter().for_each(|one| graph::write(&mut bytes, &one.graph, &one.lines).unwrap());
        bytes
    }

    pub fn with(&self, change: impl FnOnce(&mut Form)) -> Vec<u8> {
        let mut form = self.clone();
        change(&mut form);
        form.bytes()
    }
}

pub fn check_all(forms: &[Vec<u8>]) -> Run {
    let (sandbox, mut args) = (Sandbox::default(), vec!["--expanded".to_string()]);
    for (number, form) in forms.iter().enumerate() {
        args.push(number.to_string());
        sandbox.write(&number.to_string(), form);
    }
    lean_check(&sandbox, &args)
}

#[track_caller]
pub fn all_refused(forms: &[Vec<u8>], reason: &str) {
    let run = check_all(forms).failure(1, reason);
    assert_eq!((&*run.stdout, run.stderr.matches(reason).count()), ("", forms.len()), "{}", run.stderr);
}
