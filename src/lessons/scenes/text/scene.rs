//! An aeroplane that tows a banner over the countryside.

use crate::lessons::prelude::*;

pub const CLOTH: Color = Color::hex(0xf2644e);
/// The middle of the text.
pub const BANNER: Vec3 = vec3(-1.9, 9.2, 0.0);
pub const TARGET: Vec3 = vec3(0.0, 7.5, 0.0);

const AEROPLANE: Vec3 = vec3(5.9, 9.5, 0.0);
const STAGE: Stage = Stage { radius: 130.0, ..Stage::DAY };
/// Clouds are lit from all round.
const BRIGHT: Stage =
    Stage { skylight: Color::hex(0xeef2ff), sunlight: Color::hex(0x282010), ..STAGE };
/// Leaves the cloth exactly its own colour, as it is in the close-up.
const UNLIT: Stage = Stage { skylight: WHITE, sunlight: Color::hex(0), ..STAGE };

pub struct Scenery {
    country: Mesh,
    clouds: Mesh,
    cloth: Mesh,
}

impl Scenery {
    pub fn new(gl: &Gl) -> Self {
        let aeroplane = props::aeroplane().turned(Vec3::Z, -24.0).placed(AEROPLANE, 90.0, 1.7);
        let mut cloth = shapes::cuboid(1.0, 1.0, 0.02).painted(CLOTH);
        cloth.vertices.iter_mut().for_each(|vertex| vertex.normal = Vec3::Y);
        Self {
            country: gl.model("countryside and aeroplane", &country().with(aeroplane)),
            clouds: gl.model("clouds", &clouds()),
            cloth: gl.model("cloth", &cloth),
        }
    }

    /// `text` is the size of the rectangle that the cloth must lie behind.
    #[track_caller]
    pub fn draw(&self, text: Vec2, frame: &mut Frame) {
        let size = text + 0.7;
        let place = Mat4::from_translation(BANNER - Vec3::Z * 0.06);
        STAGE.backdrop(frame);
        STAGE.shadows(
            frame,
            woods().map(|(position, size)| Shadow { position, radius: size * 0.6 }),
        );
        STAGE.lit(frame).draw("countryside and aeroplane", &self.country, State::SOLID);
        BRIGHT.lit(frame).draw("clouds", &self.clouds, State::SOLID);
        UNLIT.lit(frame).uniform("u_model", place * Mat4::from_scale(size.extend(1.0))).draw(
            "the banner's cloth",
            &self.cloth,
            State::SOLID,
        );

        let [top, bottom] = [0.5, -0.5].map(|up| BANNER + (size * vec2(0.5, up)).extend(0.0));
        let knot = vec3(3.6, BANNER.y + 0.1, 0.0);
        let (rope, mut sketch) = (Stroke::new(STEEL, 1.2), Sketch::new(frame));
        sketch.path([top, knot, bottom], rope).line(knot, AEROPLANE - Vec3::X * 1.7, rope);
        sketch.line(top, bottom, Stroke::new(BARK, 4.0));
        sketch.draw_with(frame, "tow ropes", State::TRANSLUCENT);
    }
}

/// The foot and the size of each tree.
fn woods() -> impl Iterator<Item = (Vec3, f32)> {
    (0..420).filter_map(|index| {
        let [x, z, size] = [1, 2, 3].map(|seed| noise::hash(index, 0, seed));
        let place = (vec2(x, z) - 0.5) * 120.0;
        let wooded = noise::value(place / 13.0, 4) > 0.4 && place.length() < 60.0;
        wooded.then_some((vec3(place.x, 0.0, place.y), 1.0 + 0.6 * size))
    })
}

fn country() -> Model {
    let kinds = [props::pine(), props::oak(LEAF), props::pine(), props::oak(AMBER.mix(BRICK, 0.3))];
    let mut model = props::lighthouse().placed(vec3(19.0, 0.0, -22.0), 0.0, 2.0);
    for (x, z, turn, roof) in
        [(13.5, -20.0, 10.0, BRICK), (3.0, -17.0, -35.0, WATER), (8.0, -27.0, 0.0, BRICK)]
    {
        model.add(props::cottage(roof).placed(vec3(x, 0.0, z), turn, 1.7));
    }
    for ((foot, size), kind) in woods().zip(kinds.iter().cycle()) {
        model.add(kind.clone().placed(foot, foot.x * 40.0, size));
    }
    model
}

fn clouds() -> Model {
    let mut model = Model::default();
    for index in 0..14 {
        let cloud = props::cloud(&[(-1.9, 0.7), (-0.9, 1.15), (0.4, 1.45), (1.7, 0.9)], 0.55);
        let (turn, lift) = (index as f32 * 25.7, noise::hash(index, 0, 8));
        let place = Quat::from_rotation_y(turn.to_radians()) * vec3(0.0, 12.0 + 14.0 * lift, -70.0);
        model.add(cloud.placed(place, turn, 1.6 + 1.3 * lift));
    }
    model
}
