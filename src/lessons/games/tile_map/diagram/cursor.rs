//! What is drawn on the map itself: the cursor, and the guides to it.

use super::tools::{self, Tool};
use super::{Params, Slots, Work};
use crate::lessons::prelude::*;

/// `listed` has the cells whose ids are shown.
pub fn draw(frame: &mut Frame, work: &Work, params: &Params, listed: CellRange) {
    let (map, cell) = (&work.map, tools::cursor(work, params));
    let offset = tools::layer_offset(map, params);
    let moved = |points: &[Vec2]| Vec::from_iter(points.iter().map(|&point| point + offset));
    let mut sketch = Sketch::new(frame);
    if params.tool == Tool::Resize && !map.infinite {
        let size = moved(&map.range_outline(CellRange { first: IVec2::ZERO, last: cell }));
        sketch.outline(&size, Stroke::new(PAPER, 2.0).dashed());
        frame.label("size", size[2], PAPER).value(cell.x + 1).value(cell.y + 1);
    } else if params.guides {
        sketch.outline(
            &moved(&map.range_outline(listed)),
            Stroke::new(PAPER.alpha(0.8), 1.5).dashed(),
        );
        add_axes(&mut sketch, frame, map, cell, offset);
    }
    let brush = Slots::of(map, params).brush(params).size();
    if params.tool == Tool::Brush && brush != IVec2::ONE {
        mark(&mut sketch, &moved(&map.range_outline(CellRange::at(cell, brush.as_uvec2()))), BLUE);
    }
    mark(&mut sketch, &moved(&map.cell_outline(cell)), AMBER);
    sketch.draw(frame, "diagram: the cursor, and where its tile goes");
}

/// Arrows to the cursor from the first column and the first row.
fn add_axes(sketch: &mut Sketch, frame: &mut Frame, map: &TileMap, cell: IVec2, offset: Vec2) {
    let corner = |cell| {
        map.cell_rect(cell)
            .point(if map.orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 0.0)
            + offset
    };
    let (to, view) = (corner(cell), frame.camera().seen());
    let (x, y) = match map.orientation {
        Orientation::Isometric => (corner(cell.with_x(0)), corner(cell.with_y(0))),
        _ => (to.with_x(offset.x), to.with_y(offset.y)),
    };
    let keys =
        if map.orientation == Orientation::Orthogonal { ["x", "y"] } else { ["column", "row"] };
    for (key, from, color, side) in
        [(keys[0], x, CORAL, Side::Below), (keys[1], y, LIME, Side::Right)]
    {
        // On a large map an arrow begins out of view, and its label must not.
        let inside =
            (from.clamp(view.min, view.max) - to).abs() / (from - to).abs().max(Vec2::splat(1e-3));
        let share =
            Vec2::select((from - to).abs().cmplt(Vec2::ONE), Vec2::ONE, inside).min_element();
        let from = to.lerp(from, share.min(1.0));
        sketch.line(from, to, Stroke::new(INK.alpha(0.8), 5.0));
        sketch.arrow(from, to, Stroke::new(color, 2.0));
        frame.label(key, from.lerp(to, 0.25), color).side(side);
    }
}

pub fn mark(sketch: &mut Sketch, outline: &[Vec2], color: Color) {
    sketch.outline(outline, Stroke::new(INK, 4.5));
    sketch.outline(outline, Stroke::new(color, 2.5));
}
