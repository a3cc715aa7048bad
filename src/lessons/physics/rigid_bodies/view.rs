//! Draws any number of boxes at once: each vertex looks its box up in a texture.

use glam::Vec3A;

use super::room::{FLOOR, GLASS, HEIGHT, PLATE};
use super::{Body, Params, RigidBodies, Search, grid, overlap, penetration, way_out};
use crate::lessons::prelude::*;

const BOXES: Program =
    program!("rigid-bodies/box.vert", "rigid-bodies/box.frag", "stage/light.glsl");
const SHADOWS: Program = program!("rigid-bodies/box.vert", "rigid-bodies/shadow.frag");

/// Texels in a row of the table. `box.vert` counts on it.
const ROW: usize = 768;
/// A box's corners are numbered by their bits: 1 for +x, 2 for +y, 4 for +z.
const FACES: [[u32; 4]; 6] =
    [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
const PAINTS: [Color; 3] = [TEAL, BLUE, VIOLET];

/// Two boxes just before a bounce, and just after.
#[derive(Clone, Copy, Default)]
pub struct Collision {
    pub before: [Body; 2],
    pub after: [Body; 2],
}

pub struct Gpu {
    corners: Mesh,
    /// Three texels a box: its centre, its half size and its colour.
    table: Texture,
    staging: Vec<Vec4>,
}

impl Gpu {
    pub fn new(gl: &Gl, boxes: usize) -> Self {
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        for index in 0..boxes as u32 {
            for bits in 0..8 {
                vertices.extend([0, 1, 2].map(|axis| [-1.0, 1.0][bits >> axis & 1]));
                vertices.push(index as f32);
            }
            for [a, b, c, d] in FACES {
                indices.extend([a, b, c, a, c, d].map(|corner| 8 * index + corner));
            }
        }
        let size = uvec2(ROW as u32, (3 * boxes).div_ceil(ROW) as u32);
        Self {
            corners: gl.mesh("corners", MeshData::triangles(&vertices, &[4]).indexed(&indices)),
            table: gl.blank_texture("boxes", size, Format::Rgba32F),
            staging: vec![Vec4::ZERO; size.element_product() as usize],
        }
    }

    fn boxes<'a>(&self, frame: &'a mut Frame, program: &Program) -> Draw<'a> {
        let mut draw = Stage::STUDIO.light(frame, program);
        draw.texture("u_boxes", &self.table, Sampler::NEAREST).uniform("u_only_lost", false);
        draw
    }

    pub fn write(&mut self, RigidBodies { room, bodies, .. }: &RigidBodies) {
        let mut slots = self.staging.chunks_exact_mut(3);
        let mut add = |body: &Body, color: Color, lost: bool| {
            let texels = [body.centre.extend(f32::from(lost)), body.half.extend(0.0), color.vec4()];
            slots.next().expect("a slot for every box").copy_from_slice(&texels);
        };
        for (index, block) in room.blocks.iter().enumerate() {
            if index == PLATE {
                // A hair higher than the floor, or the two would fight for the same pixels.
                let centre = block.centre + Vec3A::Y * 0.004;
                add(&Body { centre, ..*block }, STEEL.mix(MIST, 0.7), false);
            } else if FLOOR.contains(&index) {
                add(block, STEEL.mix(MIST, 0.2), false);
            } else {
                // Only what shows above the floor.
                let top = (block.centre.y + block.half.y) / 2.0;
                let (centre, half) = (block.centre.with_y(top), block.half.with_y(top));
                add(&Body { centre, half, ..*block }, SAND.mix(STONE, 0.35), false);
            }
        }
        for (index, body) in bodies.iter().enumerate() {
            let (lost, paint) = (room.has_lost(body), PAINTS[index % PAINTS.len()]);
            add(
                body,
                if lost {
                    CORAL
                } else if index == 0 {
                    AMBER
                } else {
                    paint
                },
                lost,
            );
        }
        self.table.write(UVec2::ZERO, self.table.size(), &self.staging);
    }
}

#[track_caller]
pub fn draw(world: &RigidBodies, gpu: &Gpu, params: &Params, frame: &mut Frame) {
    let room = &world.room;
    // The camera backs away as the room grows, and further on a narrow canvas.
    let margin = if frame.area().aspect() < 1.4 { 1.14 } else { 1.0 };
    let distance = params.camera.distance * margin * (0.11 * room.reach + 0.13);
    let target = Vec3::Y * (2.3 - 0.18 * room.reach);
    frame.view(&Orbit { distance, ..params.camera }.camera(frame.area(), target));
    frame.clear("clear", Clear::all(SLATE));

    let indices = |boxes: std::ops::Range<usize>| 36 * boxes.start as u32..36 * boxes.end as u32;
    let moving = indices(GLASS.end..GLASS.end + world.bodies.len());
    gpu.boxes(frame, &BOXES)
        .draw_range("every moving box", &gpu.corners, moving.clone(), State::SOLID)
        .draw_range("fixed boxes", &gpu.corners, indices(0..FLOOR.end), State::SOLID);

    let once = State { cull_face: Some(Face::Back), ..Stage::SHADE_ONCE };
    gpu.boxes(frame, &SHADOWS)
        .uniform("u_model", flatten_along(Stage::STUDIO.to_sun))
        .uniform("u_reach", room.reach)
        .uniform("u_shade", Stage::SHADE)
        .draw_range("shadows of the fixed boxes", &gpu.corners, indices(0..FLOOR.start), once)
        .draw_range("shadows of the moving boxes", &gpu.corners, moving.clone(), once);

    let escaped = world.bodies.iter().filter(|body| room.has_lost(body)).count();
    frame.readout("escaped", escaped);
    if escaped > 0 {
        let hidden = Some(Compare::Greater);
        let state = State { depth_func: hidden, cull_face: Some(Face::Back), ..State::TRANSLUCENT };
        gpu.boxes(frame, &BOXES).uniform("u_only_lost", true).draw_range(
            "escaped boxes, seen through the floor",
            &gpu.corners,
            moving,
            state,
        );
        frame.label("escaped", vec3(0.0, -1.0, room.reach), CORAL).value(escaped);
    }

    let mut sketch = Sketch::new(frame);
    sketch.wire_box(cube_to_world(&room.inside()), Stroke::new(MIST.alpha(0.4), 1.25));
    sketch.draw_with(frame, "edges of the glass walls", State::TRANSLUCENT);
    frame.handle("pillar", room.pillar_top(), PAPER);

    report_bounce(world.latest, frame);
    if params.guides {
        let on_top = State { depth_func: None, ..State::SOLID };
        gpu.boxes(frame, &BOXES).draw_range(
            "the amber box, in front of all",
            &gpu.corners,
            indices(GLASS.end..GLASS.end + 1),
            on_top,
        );
        draw_search(world, frame);
        draw_bounce(world.latest, frame);
        frame.caption("tested").value(world.searched.1);
    }
}

fn cube_to_world(body: &Body) -> Mat4 {
    Mat4::from_translation(body.centre.into()) * Mat4::from_scale(body.half.into())
}

/// A line from the first body to each that it is tested against.
fn draw_search(world: &RigidBodies, frame: &mut Frame) {
    let (mut sketch, from) = (Sketch::new(frame), world.bodies[0].centre);
    let mut others = 0;
    let mut link = |other: u32, stroke| {
        others += u32::from(other != 0);
        sketch.line(Vec3::from(from), Vec3::from(world.bodies[other as usize].centre), stroke);
    };
    if world.searched.0 == Search::AllPairs {
        let faint = AMBER.alpha((80.0 / world.bodies.len() as f32).clamp(0.1, 0.8));
        (1..world.bodies.len() as u32).for_each(|other| link(other, Stroke::new(faint, 1.0)));
    } else {
        world.grid.visit_near(from, 0, |other| link(other, Stroke::new(AMBER, 2.0)));
        draw_cells(&mut sketch, world.grid.space_near(from));
    }
    sketch.draw(frame, "what the amber box is tested against");
    let above = Vec3::from(from).with_y((from.y + 1.8).min(HEIGHT));
    frame.label("others", above, AMBER).value(others);
}

/// The outline of a block of cells, with the cells marked on its floor.
fn draw_cells(sketch: &mut Sketch, space: Body) {
    let (corner, size) = (Vec3::from(space.centre - space.half), Vec3::from(space.half * 2.0));
    for (across, along) in [(Vec3::X, Vec3::Z), (Vec3::Z, Vec3::X)] {
        for cell in 1..(size.dot(across) / grid::CELL).round() as u32 {
            let start = corner + across * cell as f32 * grid::CELL;
            sketch.line(start, start + along * size, Stroke::new(AMBER.alpha(0.5), 1.0));
        }
    }
    sketch.wire_box(cube_to_world(&space), Stroke::new(AMBER, 1.5));
}

fn draw_bounce(Collision { before: [a, b], .. }: Collision, frame: &mut Frame) {
    let half = overlap(&a, &b) / 2.0;
    let centre = (a.centre - a.half).max(b.centre - b.half) + half;
    let (from, normal) = (Vec3::from(centre), Vec3::from(way_out(&a, &b).0));
    let mut sketch = Sketch::new(frame);
    sketch.wire_box(cube_to_world(&Body { centre, half, ..a }), Stroke::new(CORAL, 2.0));
    sketch.arrow(from, from + normal * 1.8, Stroke::new(INK.alpha(0.7), 5.0));
    sketch.arrow(from, from + normal * 1.8, Stroke::new(CORAL, 2.5));
    sketch.draw(frame, "its latest hit, and the way out");
    frame.label("latest", from - Vec3::Y * 0.3, CORAL).side(Side::Below);
}

fn report_bounce(Collision { before: [a, b], after }: Collision, frame: &mut Frame) {
    let (normal, _) = way_out(&a, &b);
    frame.readout("overlap", Vec3::from(overlap(&a, &b)));
    frame.readout("depth", Vec3::from(penetration(&a, &b)));
    frame.readout("normal", Vec3::from(normal));
    frame.readout("closing", (b.velocity - a.velocity).dot(normal));
    frame.readout("parting", (after[0].velocity - after[1].velocity).dot(normal));
}
