//! The list of steps as a picture: a ghost after each one, the way there, and a handle to change it.

use super::scene::{self, crown, origin};
use super::*;

/// For each place in the list: the read-outs of its symbol and of its matrix.
const READOUTS: [(&str, &str); 6] = [
    ("step_1", "m_1"),
    ("step_2", "m_2"),
    ("step_3", "m_3"),
    ("step_4", "m_4"),
    ("step_5", "m_5"),
    ("step_6", "m_6"),
];

/// A rotating step, as seen on a model that the earlier steps have placed.
struct Turn {
    axis: Vec3,
    centre: Vec3,
    arm: Vec3,
    /// Which of the step's numbers is the angle.
    angle: usize,
}

impl Turn {
    fn of(step: &ListItem, before: Mat4) -> Option<Self> {
        let (axis, angle) = match step.kind {
            "rotate-x" => (Vec3::X, 0),
            "rotate-y" => (Vec3::Y, 0),
            "rotate-z" => (Vec3::Z, 0),
            _ => (Vec3::from_slice(&step.numbers).try_normalize()?, 3),
        };
        let centre = origin(before).project_onto_normalized(axis);
        let arm = origin(before) - centre;
        // A model on the axis turns on the spot, and its arc needs a radius of its own.
        let arm = if arm.length() < 0.3 { axis.any_orthonormal_vector() * 1.2 } else { arm };
        Some(Self { axis, centre, arm, angle })
    }
}

pub fn drag(params: &mut Params, input: &Input) {
    let Some(drag) = input.drag("step") else { return };
    let index = drag.handle.index as usize - 1;
    let earlier: Vec<_> = params.steps.items.iter().take(index).map(matrix_of).collect();
    let before = compose(&earlier);
    let Some(step) = params.steps.items.get_mut(index) else { return };
    match step.kind {
        "translate" => (drag.free() - origin(before)).write_to_slice(&mut step.numbers),
        "scale" => {
            let point = crown(multiply(matrix_of(step), before));
            if let Some(outward) = point.try_normalize() {
                let growth = drag.along(Vec3::ZERO, outward).max(0.2) / point.length();
                step.numbers = step.numbers.map(|factor| factor * growth);
            }
        }
        _ => {
            if let Some(Turn { axis, centre, arm, angle }) = Turn::of(step, before) {
                step.numbers[angle] = drag.angle(centre, axis, arm).round();
            }
        }
    }
}

pub fn draw(gpu: &Gpu, params: &Params, steps: &[Mat4], used: Mat4, frame: &mut Frame) {
    let mut sketch = scene::begin(params, frame.area(), frame);
    let meant = compose(steps);
    let mistaken = !used.abs_diff_eq(meant, 1e-4);
    scene::duck(gpu, frame, used);

    let mut color = MIST;
    for (index, step) in params.steps.items.iter().enumerate() {
        let [before, after] = [index, index + 1].map(|count| compose(&steps[..count]));
        if scene::fits(before) && scene::fits(after) {
            scene::ghost(gpu, frame, "the model before a step", before, color);
            color = draw_step(step, index as u32 + 1, [before, after], frame, &mut sketch);
        }
    }
    if mistaken {
        scene::ghost(gpu, frame, "where the model should be", meant, color);
        frame.label("meant", origin(meant), PAPER).side(Side::Below);
    } else if params.wrong_order || params.row_vectors {
        frame.message("harmless");
    }
    if steps.is_empty() {
        frame.label("identity", crown(used), PAPER);
    }
    scene::basis(&mut sketch, used);
    sketch.draw(frame, "the steps, and the columns of the matrix");

    frame.readout("chain", chain(params));
    for ((step, &matrix), (symbol_name, matrix_name)) in
        params.steps.items.iter().zip(steps).zip(READOUTS)
    {
        frame.readout(symbol_name, symbol(step));
        frame.readout(matrix_name, matrix);
    }
    frame.readout("moved", apply(used, Vec4::ONE));
}

/// Returns the step's colour.
fn draw_step(
    step: &ListItem,
    number: u32,
    [before, after]: [Mat4; 2],
    frame: &mut Frame,
    sketch: &mut Sketch,
) -> Color {
    let (key, color, [label_at, end]) = match step.kind {
        "translate" => {
            let (from, to) = (origin(before), origin(after));
            sketch.arrow(from, to, Stroke::new(AMBER, 2.5));
            ("translate", AMBER, [from.midpoint(to), to])
        }
        "scale" => {
            let (from, to) = (crown(before), crown(after));
            sketch.line(Vec3::ZERO, from, Stroke::new(VIOLET.alpha(0.7), 1.25).dashed());
            sketch.arrow(from, to, Stroke::new(VIOLET, 2.5));
            ("scale", VIOLET, [to, to])
        }
        _ => {
            let Some(Turn { axis, centre, arm, angle }) = Turn::of(step, before) else {
                frame.message("no_axis");
                return TEAL;
            };
            sketch.line(
                centre - axis * 0.5,
                centre + axis * 2.0,
                Stroke::new(TEAL.alpha(0.7), 1.25).dashed(),
            );
            ("rotate", TEAL, scene::swing(sketch, centre, arm, axis, step.numbers[angle], TEAL))
        }
    };
    let side = if step.kind == "translate" { Side::Below } else { Side::Above };
    frame.label(key, label_at, color).value(number).side(side);
    frame.numbered_handle("step", number, end, color);
    color
}

fn symbol(step: &ListItem) -> &'static str {
    match step.kind {
        "translate" => "T",
        "scale" => "S",
        _ => "R",
    }
}

/// The product in symbols, such as S₃ · R₂ · T₁.
fn chain(params: &Params) -> String {
    let mut text = String::new();
    for (step, number) in params.steps.items.iter().zip(["₁", "₂", "₃", "₄", "₅", "₆"])
    {
        let symbol = String::from(symbol(step)) + number;
        text = match (text.is_empty(), params.wrong_order) {
            (true, _) => symbol,
            (false, true) => text + " · " + &symbol,
            (false, false) => symbol + " · " + &text,
        };
    }
    if text.is_empty() { "I".into() } else { text }
}
