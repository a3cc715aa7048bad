//! Draws any number of boxes at once: each vertex looks its box up in a texture.

use glam::Vec3A;

use super::room::{FLOOR, GLASS, PLATE};
use super::{Body, Params, RigidBodies};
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

    if params.guides {
        let on_top = State { depth_func: None, ..State::SOLID };
        gpu.boxes(frame, &BOXES).draw_range(
            "the amber box, in front of all",
            &gpu.corners,
            indices(GLASS.end..GLASS.end + 1),
            on_top,
        );
    }
}

pub fn cube_to_world(body: &Body) -> Mat4 {
    Mat4::from_translation(body.centre.into()) * Mat4::from_scale(body.half.into())
}
