//! From the statements of an OBJ file to its lists. Only a limit stops it.

use std::collections::HashMap;

use glam::{DVec3, Vec3, dvec2};

use super::flaws::Flaws;
use super::source::{Corner, Face, List, Source};
use super::statement::{self, Numbers, Statement};
use crate::formats::limits::MODEL_TRIANGLES;
use crate::formats::{Diagnostic, File};

/// Past this many kinds of statement that are left out, the file is hardly an OBJ.
const MOST_NOTED: usize = 5;

#[derive(Default)]
struct Parser {
    source: Source,
    material_numbers: HashMap<String, usize>,
    material: usize,
    group: u32,
    triangles: usize,
    flaws: Flaws,
    /// The first of each kind.
    left_out: Vec<Diagnostic>,
}

pub fn parse(file: File, text: &str) -> Result<Source, Diagnostic> {
    let mut parser = Parser::default();
    parser.use_material("", 0);
    statement::each(text, |statement| parser.take(&statement))?;
    let Parser { mut source, flaws, left_out, .. } = parser;
    let notes = flaws.settle(&mut source)?;
    source.settle_colors();
    notes.into_iter().chain(left_out).for_each(|diagnostic| file.note(diagnostic));
    Ok(source)
}

impl Parser {
    fn take(&mut self, statement: &Statement) -> Result<(), Diagnostic> {
        let source = &mut self.source;
        match statement.keyword {
            // A fourth number is a weight, which only curves use. A seventh is an alpha.
            "v" => {
                let Numbers { values, count, flaw } = statement.numbers(&[3, 4, 6, 7]);
                let color = DVec3::from_slice(&values[3..]).as_vec3();
                if count >= 6 && color.is_finite() {
                    // Those that had none come out as white.
                    source.colors.resize(source.positions.len(), Vec3::INFINITY);
                    source.colors.push(color);
                }
                source.positions.push(DVec3::from_slice(&values));
                self.flaws.add(List::Positions, flaw);
            }
            "vt" => {
                let Numbers { values: [u, v, ..], flaw, .. } = statement.numbers(&[1, 2, 3]);
                source.uvs.push(dvec2(u, v).as_vec2());
                self.flaws.add(List::Uvs, flaw);
            }
            "vn" => {
                let Numbers { values, flaw, .. } = statement.numbers(&[3]);
                source.normals.push(DVec3::from_slice(&values).normalize_or_zero().as_vec3());
                self.flaws.add(List::Normals, flaw);
            }
            "f" | "fo" => self.face(statement)?,
            "s" => {
                source.has_smoothing = true;
                self.group = match statement.words().next().unwrap_or("off") {
                    word if word.eq_ignore_ascii_case("off") => 0,
                    word => word.parse().unwrap_or(1),
                };
            }
            "mtllib" => source.libraries.push((statement.rest.into(), statement.line)),
            "usemtl" => self.use_material(statement.rest, statement.line),
            "o" | "g" | "mg" => {}
            "l" => self.leave_out(statement, "model.lines", &[]),
            "p" => self.leave_out(statement, "model.points", &[]),
            "vp" | "cstype" | "deg" | "bmat" | "step" | "curv" | "curv2" | "surf" | "parm"
            | "trim" | "hole" | "scrv" | "sp" | "end" | "con" | "ctech" | "stech" => {
                self.leave_out(statement, "model.curves", &[]);
            }
            unknown => self.leave_out(statement, "model.statement", &[&unknown]),
        }
        Ok(())
    }

    fn use_material(&mut self, name: &str, line: u32) {
        let materials = &mut self.source.materials;
        self.material = *self.material_numbers.entry(name.into()).or_insert_with(|| {
            materials.push((name.into(), line));
            materials.len() - 1
        });
    }

    fn leave_out(&mut self, statement: &Statement, cause: &'static str, values: &[&dyn ToString]) {
        let diagnostic = statement.diagnostic(cause, values);
        let is_new =
            |known: &Diagnostic| (known.cause, &known.values) != (cause, &diagnostic.values);
        let of_its_cause = self.left_out.iter().filter(|known| known.cause == cause);
        if of_its_cause.count() < MOST_NOTED && self.left_out.iter().all(is_new) {
            self.left_out.push(diagnostic);
        }
    }

    fn face(&mut self, statement: &Statement) -> Result<(), Diagnostic> {
        let first = self.source.corners.len();
        for (number, word) in statement.words().enumerate() {
            self.triangles += usize::from(number >= 2);
            if self.triangles > MODEL_TRIANGLES {
                return Err(
                    statement.diagnostic("limit.triangles", &[&(MODEL_TRIANGLES / 1_000_000)])
                );
            }
            let corner = self.corner(statement, word);
            self.source.corners.push(corner);
        }
        let corners = first..self.source.corners.len();
        if corners.len() >= 3 {
            let (line, material, group) = (statement.line, self.material, self.group);
            self.source.faces.push(Face { corners, line, material, group });
            return Ok(());
        }
        self.source.corners.truncate(first);
        if statement.is_last {
            self.flaws.add(List::Positions, Some(statement.diagnostic("cut_short", &[])));
        } else {
            self.leave_out(statement, "model.thin_faces", &[]);
        }
        Ok(())
    }

    /// `v`, `v/vt`, `v//vn` or `v/vt/vn`.
    fn corner(&mut self, statement: &Statement, word: &str) -> Corner {
        let mut indices = [Corner::ABSENT; 3];
        for (list, digits) in List::ALL.into_iter().zip(word.splitn(3, '/')) {
            if list != List::Positions && digits.is_empty() {
                continue;
            }
            indices[list as usize] =
                self.index(statement, word, list, digits).unwrap_or_else(|flaw| {
                    self.flaws.add(list, Some(flaw));
                    Corner::UNREADABLE
                });
        }
        Corner(indices)
    }

    /// It counts from 1, or back from the latest. Scripts that save a whole array write `7.0`.
    fn index(
        &self,
        statement: &Statement,
        word: &str,
        list: List,
        digits: &str,
    ) -> Result<u32, Diagnostic> {
        let whole = || digits.parse().ok().filter(|number: &f64| number.fract() == 0.0);
        let given = digits.parse().ok().or_else(|| whole().map(|number| number as i64));
        let given: i64 = given.ok_or_else(|| statement.diagnostic("model.corner", &[&word]))?;
        let length = self.source.length(list);
        let index = if given < 0 { length as i64 + given } else { given - 1 };
        let index = u32::try_from(index).ok().filter(|&index| index < Corner::UNREADABLE);
        index
            .ok_or_else(|| statement.diagnostic("model.index", &[&list.keyword(), &given, &length]))
    }
}
