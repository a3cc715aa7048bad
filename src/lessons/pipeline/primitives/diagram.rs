//! What surrounds the draw: numbers and outlines, the list of vertices, and a card for each mode.

use super::{COLORS, Params, Source};
use crate::lessons::prelude::*;

/// Five floats: x, y, r, g, b.
const VERTEX_BYTES: usize = 20;

/// What the GPU makes of a list of vertices: the corners of each point, line or triangle. It is
/// worked out again here for the outlines and the count.
pub fn assemble(mode: Primitive, list: &[usize]) -> Vec<Vec<usize>> {
    let n = list.len();
    let each = |count: usize, corners: &dyn Fn(usize) -> Vec<usize>| {
        // A student's triangle may name a place beyond the list, and is then left out.
        let shape = |i| corners(i).iter().map(|&place| list.get(place).copied()).collect();
        (0..count).filter_map(shape).collect()
    };
    match mode {
        Primitive::Points => each(n, &|i| vec![i]),
        Primitive::Lines => each(n / 2, &|i| vec![2 * i, 2 * i + 1]),
        Primitive::LineStrip => each(n.saturating_sub(1), &|i| vec![i, i + 1]),
        Primitive::LineLoop => each(if n < 2 { 0 } else { n }, &|i| vec![i, (i + 1) % n]),
        Primitive::Triangles => each(n / 3, &|i| vec![3 * i, 3 * i + 1, 3 * i + 2]),
        Primitive::TriangleStrip => each(n.saturating_sub(2), &|i| strip_triangle(i).into()),
        Primitive::TriangleFan => each(n.saturating_sub(2), &|i| fan_triangle(i).into()),
    }
}

/// Every second triangle swaps its first two corners, so that all are wound the same way.
#[exercise]
fn strip_triangle(i: usize) -> [usize; 3] {
    [i + i % 2, i + 1 - i % 2, i + 2]
}

#[exercise]
fn fan_triangle(i: usize) -> [usize; 3] {
    [0, i + 1, i + 2]
}

pub struct Layout {
    pub board: Rect,
    pub tape: Rect,
    cards: Rect,
    columns: usize,
}

impl Layout {
    pub fn new(canvas: Rect) -> Self {
        let wide = canvas.size().x >= 620.0;
        let (upper, cards) = canvas.inset(4.0).rows(if wide { 0.81 } else { 0.69 });
        let (board, tape) = upper.rows(0.87);
        Self { board, tape, cards, columns: if wide { 7 } else { 4 } }
    }

    /// In two rows, the triangles have the second to themselves.
    fn card(&self, mode: Primitive) -> Rect {
        let (row, column) = (mode as usize / self.columns, mode as usize % self.columns);
        let across = self.columns.min(7 - row * self.columns);
        let size = self.cards.size() / vec2(across as f32, 7usize.div_ceil(self.columns) as f32);
        Rect::at(self.cards.min + size * vec2(column as f32, row as f32), size).inset(3.0)
    }

    /// The part of a card above its name.
    pub fn thumbnail(&self, mode: Primitive) -> Rect {
        let card = self.card(mode);
        Rect { max: card.max - vec2(0.0, 15.0), ..card }.inset(2.0)
    }

    pub fn draw_paper(&self, frame: &mut Frame, chosen: Primitive) {
        let mut sketch = Sketch::new(frame);
        for &mode in Primitive::ALL {
            let (card, color) = (self.card(mode), if mode == chosen { AMBER } else { MIST });
            sketch.panel(card, 8.0, INK);
            if mode == chosen {
                sketch.border(card, 8.0, Stroke::new(AMBER, 1.5));
            }
            let foot = card.point(0.5, 1.0) - vec2(0.0, 11.0);
            frame.label("mode", foot, color).value(mode.name()).plain().side(Side::Centre);
        }
        sketch.draw(frame, "a card for each mode");
    }
}

/// A click on a card picks its mode, and the arrow keys step through them.
pub fn chosen_mode(current: Primitive, input: &Input) -> Primitive {
    let layout = Layout::new(input.screen.area());
    let clicked =
        |&mode: &Primitive| input.pointer.pressed.is_some_and(|at| layout.card(mode).contains(at));
    let typed = |key| usize::from(input.keys.typed(key));
    let stepped = Primitive::ALL[(current as usize + 7 + typed(Key::Right) - typed(Key::Left)) % 7];
    Primitive::ALL.iter().copied().find(clicked).unwrap_or(stepped)
}

pub fn camera(area: Rect) -> Camera {
    Camera::flat(area, Vec2::ZERO, (area.size().max(Vec2::ONE) / vec2(640.0, 290.0)).min_element())
}

fn is_used(vertex: usize, shapes: &[Vec<usize>]) -> bool {
    shapes.iter().any(|corners| corners.contains(&vertex))
}

pub fn vertices(frame: &mut Frame, params: &Params, shapes: &[Vec<usize>]) {
    let positions = params.positions();
    let mut sketch = Sketch::new(frame);
    for corners in shapes.iter().filter(|_| params.guides) {
        match corners[..] {
            [from, to] => {
                let (a, b, stroke) =
                    (positions[from], positions[to], Stroke::new(COLORS[from], 3.0));
                let halfway = a.lerp(b, 0.55);
                sketch
                    .line(halfway, b, Stroke { color: COLORS[to], ..stroke })
                    .arrow(a, halfway, stroke);
            }
            [i, j, k] => {
                let [a, b, c] = [i, j, k].map(|vertex| positions[vertex]);
                sketch.outline(&[a, b, c], Stroke::new(PAPER, 2.0));
                // The slivers of a fan have no room for their numbers.
                if (b - a).perp_dot(c - a).abs() > 9000.0 {
                    let label =
                        frame.label("triangle", (a + b + c) / 3.0, PAPER).side(Side::Centre);
                    label.value(params.slot(i)).value(params.slot(j)).value(params.slot(k));
                }
            }
            _ => {}
        }
    }
    sketch.draw(frame, "the outline of each primitive");

    for (vertex, position) in positions.into_iter().enumerate() {
        let color = if is_used(vertex, shapes) { COLORS[vertex] } else { MIST };
        let side = if position.y < 0.0 { Side::Above } else { Side::Below };
        frame.numbered_handle("vertex", vertex as u32, position, color);
        frame.label("number", position, color).value(params.slot(vertex)).side(side);
    }
}

/// The vertices in the order that the call takes them. Those that end up in nothing are grey.
pub fn tape(frame: &mut Frame, area: Rect, params: &Params, list: &[usize], shapes: &[Vec<usize>]) {
    frame.view_pixels();
    let name_width = 58.0;
    let room = (area.size() - vec2(name_width, 4.0)).max(Vec2::ONE);
    let size = vec2(room.x / list.len().max(1) as f32, room.y).min(vec2(42.0, 32.0));
    let row = Rect::around(
        area.centre() + vec2(name_width / 2.0, -2.0),
        size * vec2(list.len() as f32, 1.0),
    );
    let name = if params.source == Source::Arrays { "vertices" } else { "indices" };
    frame.label(name, row.point(0.0, 0.5), MIST).plain().side(Side::Left);

    let mut sketch = Sketch::new(frame);
    for (place, &vertex) in list.iter().enumerate() {
        let cell = Rect::at(row.min + vec2(size.x * place as f32, 0.0), size).inset(1.5);
        let (fill, ink) =
            if is_used(vertex, shapes) { (COLORS[vertex], INK) } else { (STEEL, PAPER) };
        sketch.panel(cell, 5.0, fill);
        frame
            .label("number", cell.centre(), ink)
            .value(params.slot(vertex))
            .plain()
            .side(Side::Centre);
        if params.restarts_at(vertex) {
            sketch.border(cell, 5.0, Stroke::new(CORAL, 2.0));
            frame.label("restart", cell.point(0.5, 0.2), CORAL);
        }
    }
    sketch.draw(frame, "the list of vertices");
}

pub fn costs(frame: &mut Frame, params: &Params, list: &[usize]) {
    // Arrays repeat a shared vertex in full. Indices store it once, and repeat only its number.
    let distinct = (0..8).filter(|vertex| list.contains(vertex)).count();
    let index_bytes = [1, 2, 4][params.index_type as usize];
    frame.readout("n", list.len());
    frame.readout("distinct", distinct);
    frame.readout("index_bytes", index_bytes);
    frame.readout("as_arrays", list.len() * VERTEX_BYTES);
    frame.readout("as_indices", distinct * VERTEX_BYTES + list.len() * index_bytes);
}
