//! The group of symmetries by which a decoder merges positions. The kernel verifies each member again for itself.

use crate::rejection::{Asymmetry, Rejection};
use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use alloc::{vec, vec::Vec};
use sanzi_kernel::{Definition, Point, Points, Position, Symmetry};
use sanzi_rules::{Error, give_up, reject};

pub const MAX_SYMMETRIES: u64 = 1024;

/// In rising order, so the identity is first.
#[derive(Debug, Clone)]
pub struct Symmetries {
    all: Arc<[Symmetry]>,
    /// For each point, its image under each symmetry.
    of_point: Arc<[Vec<Points>]>,
    /// For each symmetry and each byte of a set, the image of each value.
    of_byte: Arc<[Vec<[Points; 256]>]>,
}

impl Symmetries {
    fn new(all: Vec<Symmetry>) -> Symmetries {
        let points = all[0].0.len();
        let of_point = (0..points).map(|point| all.iter().map(|one| 1 << one.0[point]).collect()).collect();
        let of_values = |images: &[Point]| {
            let mut table = [0; 256];
            for value in 1..1usize << images.len() {
                table[value] = table[value & (value - 1)] | 1 << images[value.trailing_zeros() as usize];
            }
            table
        };
        let of_byte = all.iter().map(|one| one.0.chunks(8).map(of_values).collect()).collect();
        Symmetries { all: all.into(), of_point, of_byte }
    }

    /// As format 1 lists them: in rising order, and all but the identity.
    pub fn verify(rules: &Definition, list: Vec<Symmetry>) -> Result<Symmetries, Error> {
        let all = listed(rules, list)?;
        for first in &all {
            if all.iter().any(|second| all.binary_search(&composed(first, second)).is_err()) {
                return reject(Rejection::NotClosed);
            }
        }
        Ok(Symmetries::new(all))
    }

    /// As format 2 lists them: in rising order, and none a product of those before it.
    pub fn generated(rules: &Definition, list: Vec<Symmetry>) -> Result<Symmetries, Error> {
        generated_group(rules, list).map(Symmetries::new)
    }

    /// With the identity.
    pub fn all(&self) -> &[Symmetry] {
        &self.all
    }

    /// Without the identity.
    pub fn list(&self) -> &[Symmetry] {
        &self.all[1..]
    }

    /// A point's image under each symmetry.
    pub fn of_point(&self, point: Point) -> &[Points] {
        &self.of_point[point]
    }

    /// A set's image under the symmetry with this number.
    #[inline]
    pub fn image(&self, number: usize, set: Points) -> Points {
        let tables = self.of_byte[number].iter().zip(set.to_le_bytes());
        tables.fold(0, |image, (table, byte)| image | table[usize::from(byte)])
    }

    /// The least image of a position.
    pub fn key(&self, position: &Position) -> Position {
        self.list().iter().map(|symmetry| symmetry.of_position(position)).fold(*position, Position::min)
    }
}

/// The whole group in rising order, from generators in rising order of which none is a product of those before it.
pub fn generated_group(rules: &Definition, list: Vec<Symmetry>) -> Result<Vec<Symmetry>, Error> {
    let generators = listed(rules, list)?;
    let mut group = BTreeSet::from([generators[0].clone()]);
    for (number, newest) in generators.iter().enumerate().skip(1) {
        if group.contains(newest) {
            return reject(Rejection::Symmetry { number, fault: Asymmetry::Redundant });
        }
        close(&mut group, &generators[1..=number])?;
    }
    Ok(group.into_iter().collect())
}

/// Of a group in rising order, each member that does not follow from those before it.
pub fn generators_of(members: &[Symmetry]) -> Result<Vec<Symmetry>, Error> {
    let (mut group, mut generators) = (members.first().cloned().into_iter().collect::<BTreeSet<_>>(), Vec::new());
    while let Some(new) = members.iter().find(|member| !group.contains(member)) {
        generators.push(new.clone());
        close(&mut group, &generators)?;
    }
    Ok(generators)
}

fn close(group: &mut BTreeSet<Symmetry>, generators: &[Symmetry]) -> Result<(), Error> {
    let mut pending: Vec<Symmetry> = group.iter().cloned().collect();
    while let Some(member) = pending.pop() {
        let products = generators.iter().map(|generator| composed(&member, generator));
        pending.extend(products.filter(|product| group.insert(product.clone())));
        if group.len() as u64 > MAX_SYMMETRIES + 1 {
            return give_up(Rejection::GroupTooLarge { limit: MAX_SYMMETRIES });
        }
    }
    Ok(())
}

/// The identity, and then the list, if it holds only symmetries and rises.
fn listed(rules: &Definition, list: Vec<Symmetry>) -> Result<Vec<Symmetry>, Error> {
    let mut all = vec![Symmetry((0..rules.points.len()).collect())];
    for (number, symmetry) in (1..).zip(list) {
        let fault = match symmetry.broken(rules) {
            Some(broken) => broken.into(),
            None if all.last() >= Some(&symmetry) => Asymmetry::OutOfOrder,
            None => {
                all.push(symmetry);
                continue;
            }
        };
        return reject(Rejection::Symmetry { number, fault });
    }
    Ok(all)
}

/// `first`, and then `second`.
pub fn composed(first: &Symmetry, second: &Symmetry) -> Symmetry {
    Symmetry(first.0.iter().map(|&point| second.0[point]).collect())
}
