//! The charts beside the scene: both shadows on every axis, and how much of each box is air.

use super::scene::COLORS;
use super::subject::Subject;
use super::technique::Interval;
use super::{Fit, Trial, are_apart, decisive, fit_box};
use crate::lessons::prelude::*;

const WORLD_AXES: [&str; 3] = ["x", "y", "z"];
const BOX_AXES: [&str; 15] = [
    "A0", "A1", "A2", "B0", "B1", "B2", "A0×B0", "A0×B1", "A0×B2", "A1×B0", "A1×B1", "A1×B2",
    "A2×B0", "A2×B1", "A2×B2",
];

pub fn draw(area: Rect, subject: &Subject, trials: &[Option<Trial>], fit: Fit, frame: &mut Frame) {
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    sketch.panel(area.inset(-0.5), 0.0, INK);
    let (index, trial) = decisive(trials);
    if fit == Fit::Oriented {
        fifteen_axes(&mut sketch, area.inset(10.0), trials, index, frame);
    } else {
        let (axes, volumes) = area.inset(2.0).split(0.5);
        three_axes(&mut sketch, axes.inset(8.0), trials, frame);
        wasted_volumes(&mut sketch, volumes.inset(8.0), subject, fit, frame);
    }
    sketch.draw(frame, "charts");

    frame.readout("axis", if fit == Fit::Oriented { BOX_AXES[index] } else { WORLD_AXES[index] });
    frame.readout("a", vec2(trial.shadows[0].min, trial.shadows[0].max));
    frame.readout("b", vec2(trial.shadows[1].min, trial.shadows[1].max));
    frame.readout("shared", vec2(trial.shared.min, trial.shared.max));
    frame.readout("overlap", trial.overlap());
    frame.readout("verdict", if are_apart(trials) { "apart" } else { "hit" });
}

/// Writes a heading, and returns the room that is left under it.
fn headed(area: Rect, key: &'static str, frame: &mut Frame) -> Rect {
    frame.label(key, area.min, PAPER).plain().side(Side::Corner);
    area.rows((22.0 / area.size().y).min(0.5)).1
}

fn row(area: Rect, index: usize, rows: usize) -> Rect {
    let size = area.size() / vec2(1.0, rows as f32);
    Rect::at(area.min + Vec2::Y * size.y * index as f32, size)
}

/// The strip under a row's own words.
fn under_words(row: Rect) -> Rect {
    Rect::at(row.min + Vec2::Y * 17.0, vec2(row.size().x, (row.size().y - 19.0).clamp(1.0, 26.0)))
}

fn three_axes(sketch: &mut Sketch, area: Rect, trials: &[Option<Trial>], frame: &mut Frame) {
    let area = headed(area, "three_axes", frame);
    for (index, &trial) in trials.iter().flatten().enumerate() {
        let row = row(area, index, 3);
        let (key, color, length) = match trial.gap() {
            gap if gap > 0.0 => ("axis_gap", LIME, gap),
            _ => ("axis_overlap", AMBER, trial.overlap()),
        };
        let label = frame.label(key, row.min, color).plain().side(Side::Corner);
        label.value(WORLD_AXES[index]).value(length);
        shadows(sketch, under_words(row), trial, widest(trials));
    }
}

fn fifteen_axes(
    sketch: &mut Sketch,
    area: Rect,
    trials: &[Option<Trial>],
    deciding: usize,
    frame: &mut Frame,
) {
    let area = headed(area, "fifteen_axes", frame);
    let (columns, rows) = if area.aspect() > 1.5 { (3, 5) } else { (1, 15) };
    let size = area.size() / vec2(columns as f32, 1.0);
    for (index, trial) in trials.iter().enumerate() {
        let column = Rect::at(area.min + Vec2::X * size.x * (index / rows) as f32, size);
        let row = row(column, index % rows, rows);
        if index == deciding {
            sketch.panel(row, 4.0, STEEL.alpha(0.6));
        }
        let (name, strip) = row.columns((48.0 / size.x).min(0.5));
        let color = trial.map_or(STEEL, |trial| if trial.gap() > 0.0 { LIME } else { MIST });
        let label = frame.label("axis", name.centre(), color).plain().side(Side::Centre);
        label.value(BOX_AXES[index]);
        if let Some(trial) = *trial {
            shadows(sketch, strip.inset(row.size().y * 0.2), trial, widest(trials));
        }
    }
}

fn extent(Trial { shadows: [a, b], .. }: Trial) -> Interval {
    Interval { min: a.min.min(b.min), max: a.max.max(b.max) }
}

/// All strips have one scale, which fits this length.
fn widest(trials: &[Option<Trial>]) -> f32 {
    trials
        .iter()
        .flatten()
        .map(|&trial| extent(trial))
        .map(|all| all.max - all.min)
        .fold(6.5, f32::max)
}

fn shadows(sketch: &mut Sketch, strip: Rect, trial: Trial, scale: f32) {
    let middle = (extent(trial).min + extent(trial).max) / 2.0;
    let bar = |interval: Interval, top, bottom| Rect {
        min: strip.point(0.5 + (interval.min - middle) / scale, top),
        max: strip.point(0.5 + (interval.max - middle) / scale, bottom),
    };
    let color = if trial.gap() > 0.0 { LIME } else { AMBER.alpha(0.6) };
    sketch.panel(bar(trial.shared, 0.0, 1.0), 1.0, color);
    sketch.panel(bar(trial.shadows[0], 0.16, 0.44), 2.0, COLORS[0]);
    sketch.panel(bar(trial.shadows[1], 0.56, 0.84), 2.0, COLORS[1]);
}

fn wasted_volumes(sketch: &mut Sketch, area: Rect, subject: &Subject, now: Fit, frame: &mut Frame) {
    let area = headed(area, "volumes", frame);
    let fits = [Fit::Vertices, Fit::Corners, Fit::Oriented].map(|fit| (fit, fit_box(subject, fit)));
    let largest = fits.iter().map(|(_, fitted)| fitted.volume()).fold(1e-6, f32::max);
    for (index, (fit, fitted)) in fits.into_iter().enumerate() {
        let (row, color) = (row(area, index, 3), if fit == now { TEAL } else { MIST });
        let label = frame.label("volume", row.min, color).plain().side(Side::Corner);
        label.value(fit.name()).value(fitted.volume());
        let bar = |volume: f32| under_words(row).rows(0.7).0.columns(volume / largest).0;
        sketch.panel(bar(fitted.volume()), 2.0, color.alpha(0.3));
        sketch.panel(bar(subject.volume), 2.0, color);
    }
}
