//! The scenery: where the trees stand, and a solid cottage to compare them with.

use crate::lessons::prelude::*;

pub const MOST_TREES: usize = 400;
pub const STAGE: Stage = Stage { radius: 80.0, ..Stage::DAY };

const COTTAGE: Vec3 = vec3(-3.6, 0.0, -1.2);

#[derive(Clone, Copy)]
pub struct Tree {
    pub foot: Vec3,
    /// Width and height.
    pub size: Vec2,
    /// Which of the pictures it wears.
    pub kind: u32,
    pub brightness: f32,
}

/// The middle of the path, from the cottage's door at `along` = 0 to the edge of the wood.
fn path(along: f32) -> Vec3 {
    COTTAGE + vec3(14.0 * along + 0.9 * (along * 16.0).sin() - 0.2, 0.0, 0.6 + 27.0 * along)
}

/// The first is the marked one, and the wood thickens as it goes on. `aspect` is of one picture.
pub fn plant(rng: &mut Rng, kinds: u32, aspect: f32) -> Vec<Tree> {
    let shape = vec2(aspect, 1.0) / aspect.max(1.0);
    let marked = Tree { foot: Vec3::ZERO, size: shape * 5.2, kind: kinds / 2, brightness: 1.0 };
    let mut trees = vec![marked];
    while trees.len() < MOST_TREES {
        let reach = 21.0 + trees.len() as f32 * 0.04;
        let foot = vec3(between(rng, -reach, reach), 0.0, between(rng, -reach, reach));
        let (height, brightness) = (between(rng, 3.6, 6.0), between(rng, 0.88, 1.04));
        // The marked tree's kind is rarer, so that it stands out.
        let kind = Some(rng.u32(0..kinds)).filter(|&kind| kind != marked.kind);
        let kind = kind.unwrap_or(rng.u32(0..kinds));
        let in_the_glade = foot.distance(vec3(0.4, 0.0, 0.9) * foot.z.clamp(0.0, 40.0)) < 5.8;
        let crowded = trees.iter().any(|other| other.foot.distance(foot) < 1.9);
        if foot.length() < reach && !in_the_glade && !crowded {
            trees.push(Tree { foot, size: shape * height, kind, brightness });
        }
    }
    trees
}

pub fn shadows(trees: impl Iterator<Item = Tree>) -> impl Iterator<Item = Shadow> {
    let under = |tree: Tree| Shadow { position: tree.foot, radius: tree.size.x * 0.3 };
    trees.map(under).chain([Shadow { position: COTTAGE, radius: 1.7 }])
}

pub fn clearing() -> Model {
    let mut model = props::cottage(BRICK).placed(COTTAGE, 8.0, 1.9);
    for step in 1..46 {
        let turn = 360.0 * noise::hash(step, 0, 1);
        let stone = shapes::column(0.27, 0.24, 0.04, 7).scaled(1.25, 1.0, 0.9).faceted();
        model.add(stone.painted(SAND).placed(path(step as f32 / 46.0), turn, 1.0));
    }
    for (seed, x, z, size) in [(1, 4.2, 0.4, 1.0), (2, 4.7, 1.2, 0.55), (3, -3.4, 3.4, 0.7)] {
        model.add(props::rock(seed).placed(vec3(x, 0.0, z), 0.0, size));
    }
    model
}
