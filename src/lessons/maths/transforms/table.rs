//! One product, laid out so that each cell of A·B has its row of A to the left and its column of B
//! above.

use super::scene::{self, crown};
use super::*;

/// The table's part of the canvas, and the scene's.
fn layout(canvas: Rect) -> (Rect, Rect) {
    canvas.split(0.54)
}

/// Where A, B and A·B go.
fn blocks(panel: Rect) -> [Rect; 3] {
    let room = panel.inset(10.0);
    let all = Rect::around(room.centre(), room.size().min(vec2(460.0, 400.0)));
    let size = (all.size() / 2.0 - 6.0).max(Vec2::ONE);
    [vec2(0.0, 1.0), vec2(1.0, 0.0), Vec2::ONE].map(|anchor| all.place(size, anchor))
}

fn cell(block: Rect, row: usize, column: usize) -> Rect {
    Rect::at(block.point(column as f32 / 4.0, row as f32 / 4.0), block.size() / 4.0)
}

pub fn drag(params: &mut Params, input: &Input) {
    let Some(drag) = input.drag("cell") else { return };
    let block = blocks(layout(input.screen.area()).0)[2];
    let mut cells = (drag.flat() - block.min) / block.size() * 4.0;
    // An arrow key moves a handle less than half a cell, yet must reach the next one.
    let nudge = (drag.flat() - drag.handle.point.truncate()).round();
    if !input.holding && nudge.length() < 12.0 {
        cells += nudge.normalize_or_zero() * 0.5;
    }
    [params.column, params.row] = cells.round().to_array().map(|place| place as u32);
}

pub fn draw(gpu: &Gpu, params: &Params, steps: &[Mat4], frame: &mut Frame) {
    let earlier = (params.step as usize).min(steps.len()).saturating_sub(1);
    let a = steps.get(earlier).copied().unwrap_or(Mat4::IDENTITY);
    let b = compose(&steps[..earlier]);
    let product = multiply(a, b);
    let (row, column) = (params.row as usize - 1, params.column as usize - 1);
    frame.readout("a_row", a.row(row));
    frame.readout("b_column", b.col(column));
    frame.readout("cell", product.col(column)[row]);
    if params.step as usize > steps.len() {
        frame.message("no_such_step");
    }

    let (panel, view) = layout(frame.area());
    let mut sketch = scene::begin(params, view, frame);
    scene::duck(gpu, frame, product);
    scene::ghost(gpu, frame, "the model after B alone", b, TEAL);
    scene::basis(&mut sketch, product);
    sketch.draw(frame, "the columns of A·B");
    frame.label("after_b", crown(b), TEAL);
    frame.label("after_ab", crown(product), CORAL);

    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    let [left, top, result] = blocks(panel);
    let chosen = cell(result, row, column);
    sketch.panel(panel, 0.0, INK);
    for (first, last, color) in [
        (cell(left, row, 0), cell(left, row, 3), AMBER),
        (cell(top, 0, column), cell(top, 3, column), TEAL),
    ] {
        sketch.panel(Rect { min: first.min, max: chosen.max }, 6.0, color.alpha(0.08));
        sketch.panel(Rect { min: first.min, max: last.max }, 6.0, color.alpha(0.2));
    }
    sketch.panel(chosen, 6.0, CORAL.alpha(0.25)).border(chosen, 6.0, Stroke::new(CORAL, 2.0));
    for (block, matrix, color) in [(left, a, AMBER), (top, b, TEAL), (result, product, CORAL)] {
        sketch.border(block.inset(-2.0), 8.0, Stroke::new(color.alpha(0.7), 1.5));
        for (index, value) in matrix.to_cols_array().into_iter().enumerate() {
            let middle = cell(block, index % 4, index / 4).centre();
            let ink = if value.abs() < 0.005 { MIST } else { PAPER };
            frame.label("number", middle, ink).value(value).plain().side(Side::Centre);
        }
    }
    sketch.draw(frame, "the table of the product");
    frame.label("matrix_a", left.point(0.5, 0.0), AMBER).value(earlier + 1);
    frame.label("matrix_b", top.point(0.0, 0.25), TEAL).side(Side::Left);
    frame.handle("cell", chosen.max, CORAL);
}
