//! What is wrong in a model's lists, and what becomes of the faces that use it.

use super::source::{Corner, List, Source};
use super::statement::place;
use crate::formats::Diagnostic;

/// The first of each list. A broken exporter repeats its mistake on every line.
#[derive(Default)]
pub struct Flaws([Option<Diagnostic>; 3]);

impl Flaws {
    pub fn add(&mut self, list: List, flaw: Option<Diagnostic>) {
        let first = &mut self.0[list as usize];
        *first = first.take().or(flaw);
    }

    /// Drops the faces that lack a position, and gives what to say. If none is left, that is an error.
    pub fn settle(mut self, source: &mut Source) -> Result<Vec<Diagnostic>, Diagnostic> {
        self.check_indices(source);
        let mut faces = std::mem::take(&mut source.faces);
        let count = faces.len();
        faces.retain(|face| source.corners(face).iter().all(|&at| source.has_position(at)));
        source.faces = faces;
        if source.faces.is_empty() {
            let cause =
                if source.positions.is_empty() { "model.not_obj" } else { "model.no_faces" };
            let [of_positions, ..] = self.0;
            return Err(of_positions.unwrap_or_else(|| Diagnostic::new("", cause, &[])));
        }

        let dropped = count - source.faces.len();
        let is_unusable = |&at: &Corner| at.0[2] != Corner::ABSENT && source.normal(at).is_none();
        let mended = source.faces.iter().any(|face| source.corners(face).iter().any(is_unusable));
        let [of_positions, of_uvs, of_normals] = self.0;
        let notes = [
            of_positions,
            (dropped > 0).then(|| Diagnostic::new("", "model.broken_faces", &[&dropped])),
            of_uvs,
            of_normals,
            mended.then(|| Diagnostic::new("", "model.normals", &[])),
        ];
        Ok(notes.into_iter().flatten().collect())
    }

    /// This waits for the end, since a face may come before its vertices.
    fn check_indices(&mut self, source: &Source) {
        for list in List::ALL {
            let (keyword, length) = (list.keyword(), source.length(list));
            let stray = source.faces.iter().find_map(|face| {
                let mut indices = source.corners(face).iter().map(|at| at.0[list as usize]);
                let index = indices.find(|&at| at < Corner::UNREADABLE && at as usize >= length)?;
                let number = index + 1;
                Some(Diagnostic::new(
                    &place(face.line),
                    "model.index",
                    &[&keyword, &number, &length],
                ))
            });
            self.add(list, stray);
        }
    }
}
