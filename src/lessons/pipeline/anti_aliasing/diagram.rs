//! One pixel's samples over the true shapes, what each method costs, and a sampled signal's graph.

use super::coverage::{covers, exact, overlap, sample_offsets};
use super::scene::{Boat, SKY};
use super::{Layout, Params, Pattern, ROW_PIXELS};
use crate::lessons::prelude::*;

/// For each method: its label, and for one pixel the runs of a shader and the colours stored.
const COSTS: [(&str, u32, u32); 4] =
    [("one", 1, 1), ("super", 4, 5), ("multi", 1, 5), ("filter", 2, 2)];

/// Of the pictures, and of the diagrams beside them.
pub fn places(area: Rect) -> (Rect, Rect) {
    if area.aspect() > 1.15 { area.columns(0.75) } else { area.rows(0.68) }
}

fn publish_alias(frame: &mut Frame, frequency: f32) {
    frame.readout("whole", frequency.round());
    frame.readout("alias", (frequency - frequency.round()).abs());
}

pub fn of_boats(frame: &mut Frame, layout: &Layout, boat: &Boat, params: &Params) {
    let probe = layout.middle() + params.probe * layout.unit;
    let centre = probe.floor() + 0.5;
    let offsets = sample_offsets(params.pattern == Pattern::Turned);
    // The numbers are of the foremost triangle that reaches into the pixel.
    let triangle = boat.corners.into_iter().rfind(|&it| exact(it, centre) > 0.0);
    let is_covered = |offset: Vec2| triangle.is_some_and(|it| covers(it, centre + offset));
    let covered = offsets.into_iter().filter(|&offset| is_covered(offset)).count();
    frame.readout("exact", triangle.map_or(0.0, |it| exact(it, centre)));
    frame.readout("at_centre", u32::from(is_covered(Vec2::ZERO)));
    frame.readout("covered", covered);
    frame.readout("estimate", covered as f32 / 4.0);
    publish_alias(frame, params.frequency);
    if !params.guides {
        return;
    }

    for &(method, panel) in &layout.panels {
        frame.view(&Camera::pixels(panel));
        frame.caption(COSTS[method as usize].0);
        let mut sketch = Sketch::new(frame);
        let around = Rect::around(layout.on_canvas(panel, centre), Vec2::splat(3.0 * layout.zoom));
        sketch.border(around.inset(-2.0), 2.0, Stroke::new(TEAL, 2.0));
        sketch.draw(frame, "the chosen pixels");
    }
    frame.view_pixels();
    frame.handle("probe", layout.on_canvas(layout.panels[0].1, probe), TEAL);

    let beside = places(frame.area()).1;
    let (first, second) = beside.split(0.48);
    // A phone has no room for the bars, and the text has the same numbers in a table.
    let has_costs = second.size().min_element() > 146.0;
    let first = if has_costs { first } else { beside };
    let side = (first.size() - vec2(16.0, 34.0)).min_element().max(3.0);
    let loupe = Rect::around(first.centre() - Vec2::Y * 9.0, Vec2::splat(side));
    let in_loupe = |at: Vec2| loupe.centre() + (at - centre) * vec2(side, -side) / 3.0;
    let mut sketch = Sketch::new(frame);
    sketch.fill(&loupe.corners(), SKY);
    for (triangle, color) in boat.corners.into_iter().zip(boat.colors) {
        let part = overlap(triangle, Rect::around(centre, Vec2::splat(3.0)));
        let part = Vec::from_iter(part.into_iter().map(in_loupe));
        sketch.fill(&part, color).outline(&part, Stroke::new(color, 1.0));
    }
    for index in 0..9 {
        let pixel = centre + ivec2(index % 3 - 1, index / 3 - 1).as_vec2();
        let square = Rect::around(in_loupe(pixel), Vec2::splat(side / 3.0));
        sketch.border(square, 0.0, Stroke::new(INK.alpha(0.7), 1.0));
        for arm in Vec2::AXES.map(|axis| axis * side * 0.014) {
            sketch.line(in_loupe(pixel) - arm, in_loupe(pixel) + arm, Stroke::new(STONE, 1.5));
        }
        for at in offsets.map(|offset| pixel + offset) {
            let seen = boat.corners.iter().rposition(|&it| covers(it, at));
            sketch.dot(in_loupe(at), side * 0.018 + 1.5, if seen.is_some() { INK } else { MIST });
            sketch.dot(in_loupe(at), side * 0.018, seen.map_or(SKY, |it| boat.colors[it]));
        }
    }
    let chosen = Rect::around(loupe.centre(), Vec2::splat(side / 3.0 + 3.0));
    sketch.border(chosen, 1.0, Stroke::new(TEAL, 2.5));
    let under = loupe.point(0.5, 1.0) + Vec2::Y * 12.0;
    frame.label("samples", under, TEAL).value(covered).plain().side(Side::Centre);
    sketch.draw(frame, "the samples");
    if has_costs {
        costs(frame, second.inset(8.0));
    }
}

fn costs(frame: &mut Frame, area: Rect) {
    let mut sketch = Sketch::new(frame);
    let row = area.size().y / 4.8;
    for (index, (key, runs, colors)) in (0..).zip(COSTS) {
        let corner = area.min + Vec2::Y * row * index as f32;
        frame.label(key, corner, PAPER).plain().side(Side::Corner);
        for (down, count, color) in [(0.42, runs, LIME), (0.66, colors, VIOLET)] {
            let block = vec2(area.size().x / 5.0, row * 0.18);
            for at in 0..count {
                let min = corner + vec2(block.x * at as f32 + 2.0, row * down);
                sketch.panel(Rect::at(min, block - Vec2::X * 4.0), 2.0, color);
            }
        }
    }
    for (key, down, color) in [("runs", 4.05, LIME), ("colours", 4.42, VIOLET)] {
        frame.label(key, area.min + Vec2::Y * row * down, color).plain().side(Side::Corner);
    }
    sketch.draw(frame, "the costs");
}

pub fn of_signal(frame: &mut Frame, plot: &Plot, rows: [Rect; 3], shift: f32, params: &Params) {
    let frequency = params.frequency;
    publish_alias(frame, frequency);
    if !params.guides {
        return;
    }
    for (key, row) in ["signal", "one", "four"].into_iter().zip(rows) {
        frame.view(&Camera::pixels(row));
        frame.caption(key);
    }
    frame.view_pixels();

    let wave = |x: f32| 0.5 + 0.5 * (TAU * frequency * (x - shift)).cos();
    // Whole turns between two samples go unseen.
    let unseen = |x: f32| frequency.round() * (x - 0.5);
    let alias = |x: f32| 0.5 + 0.5 * (TAU * (frequency * (x - shift) - unseen(x))).cos();
    let mut sketch = Sketch::new(frame);
    for x in (0..=ROW_PIXELS as u32).map(|x| x as f32) {
        sketch.line(plot.point(x, -0.1), plot.point(x, 1.1), Stroke::new(STEEL, 1.0));
    }
    let xs = (0..=600).map(|step| step as f32 * ROW_PIXELS / 600.0);
    sketch.path(xs.map(|x| plot.point(x, wave(x))), Stroke::new(BLUE, 1.75));
    if frequency > 0.5 {
        plot.curve(&mut sketch, Stroke::new(CORAL, 3.0), &alias);
    }
    for x in (0..ROW_PIXELS as u32).map(|x| x as f32 + 0.5) {
        sketch.dot(plot.point(x, wave(x)), 6.5, INK).dot(plot.point(x, wave(x)), 5.0, AMBER);
    }
    for value in [0.0, 1.0] {
        frame.label("number", plot.point(0.0, value), MIST).value(value).plain().side(Side::Left);
    }
    frame.label("axis", plot.point(ROW_PIXELS / 2.0, -0.1), MIST).plain().side(Side::Below);
    sketch.draw(frame, "the graph");
}
