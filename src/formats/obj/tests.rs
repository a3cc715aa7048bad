mod flaws;
mod geometry;
mod oracle;
mod paint;
mod refusals;

use glam::{Vec3, uvec2, vec3};

use crate::formats::model::samples::{paint_at, quarters};
use crate::formats::{Diagnostic, Files, model, picture};
use crate::world::{Image, Marshal, ModelAsset};

const SQUARE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
/// 2 × 3 × 4, with an area of 52.
const BOX: &str = "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nv 0 0 4\nv 2 0 4\nv 2 3 4\nv 0 3 4
f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

/// As a lesson gets it, with the notes.
fn open(given: &[(&str, &[u8])]) -> Result<(ModelAsset, Vec<Diagnostic>), Diagnostic> {
    let files = Files::of(given);
    let asset = files.first().blame(model::read(files.first()))?;
    Ok((ModelAsset::unmarshal(&asset.marshal()), files.pass.take().notes))
}

fn model(text: &str) -> ModelAsset {
    open(&[("a.obj", text.as_bytes())]).unwrap().0
}

/// File, place, cause and values on one line.
fn said(diagnostic: &Diagnostic) -> String {
    let Diagnostic { file, place, cause, values } = diagnostic;
    format!("{file} {place} {cause} {}", values.join("|")).trim_end().into()
}
