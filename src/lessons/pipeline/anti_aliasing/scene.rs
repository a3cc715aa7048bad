//! A rocking boat of nine triangles, with long edges, a thin stay and a striped sail.

use crate::lessons::prelude::*;

pub const TRIANGLES: usize = 9;
pub const SKY: Color = Color::hex(0x2b3a67);
pub const STRIPE: Color = CORAL;
pub const MAINSAIL: usize = 3;

/// From the back to the front, each anticlockwise. y is up, and the picture spans −1 to 1.
const SHAPES: [([[f32; 2]; 3], Color); TRIANGLES] = [
    ([[-0.03, 0.86], [-0.86, -0.4], [-0.81, -0.4]], MIST),
    ([[-0.035, -0.45], [0.035, -0.45], [0.0, 0.95]], SAND),
    ([[0.08, -0.31], [0.8, -0.34], [0.06, 0.7]], AMBER),
    ([[-0.07, -0.3], [-0.05, 0.68], [-0.66, -0.28]], PAPER),
    ([[0.01, 0.76], [0.34, 0.83], [0.01, 0.92]], LIME),
    ([[-0.87, -0.4], [-0.66, -0.8], [0.9, -0.41]], PAPER),
    ([[-0.66, -0.8], [0.52, -0.8], [0.9, -0.41]], PAPER),
    ([[-40.0, 1.36], [0.0, -40.0], [40.0, -2.64]], WATER),
    ([[-40.0, -4.07], [0.0, -40.0], [40.0, 2.33]], Color::hex(0x1f5f96)),
];
/// The last of them are the sea, which does not rock.
const OF_THE_BOAT: usize = 7;
const KEEL: Vec2 = vec2(0.0, -0.6);

/// The scene in a picture's pixels, counted from the lower left.
pub struct Boat {
    pub corners: [[Vec2; 3]; TRIANGLES],
    pub colors: [Color; TRIANGLES],
    /// The unit vector across the stripes.
    pub across: Vec2,
}

impl Boat {
    /// It leans by `lean` radians. `unit` pixels make one of the scene's units.
    pub fn new(lean: f32, middle: Vec2, unit: f32) -> Self {
        let turn = Vec2::from_angle(lean);
        let corners = std::array::from_fn(|index| {
            let rocked =
                |at: Vec2| if index < OF_THE_BOAT { KEEL + turn.rotate(at - KEEL) } else { at };
            SHAPES[index].0.map(|corner| middle + unit * rocked(corner.into()))
        });
        Self { corners, colors: SHAPES.map(|(_, color)| color), across: turn.perp() }
    }
}
