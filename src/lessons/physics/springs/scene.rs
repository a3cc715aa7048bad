//! What the masses look like: beads and coils, or a skin stretched over them.

use super::rigs::{BALL, BALL_RADIUS, CLOTH, HOOK, JELLY};
use super::{Params, Rig, Scene, Spring};
use crate::lessons::prelude::*;

const STAGE: Stage = Stage::STUDIO;
const SKIN: Program = program!("springs/skin.vert", "springs/skin.frag", "stage/light.glsl");

pub struct Gpu {
    stand: Mesh,
    bead: Mesh,
    coil: Mesh,
    /// One vertex for each mass.
    skin: Mesh,
    staging: Model,
}

impl Gpu {
    pub fn new(gl: &Gl, scene: Scene) -> Self {
        let staging = skin(scene);
        let coil = if scene == Scene::Single { coil(11, 0.2, 0.03) } else { coil(4, 0.075, 0.022) };
        Self {
            stand: gl.model("stand", &stand(scene)),
            bead: gl.model("bead", &shapes::sphere(scene.radius(), 24)),
            coil: gl.model("coil", &coil),
            skin: gl.model("skin", &staging),
            staging,
        }
    }

    pub(super) fn write(&mut self, rig: &Rig) {
        let Model { vertices, indices } = &mut self.staging;
        for (vertex, mass) in vertices.iter_mut().zip(&rig.masses) {
            (vertex.position, vertex.normal) = (mass.position.into(), Vec3::ZERO);
        }
        for corners in indices.chunks_exact(3) {
            let [a, b, c] = [0, 1, 2].map(|i| vertices[corners[i] as usize].position);
            corners.iter().for_each(|&i| vertices[i as usize].normal += (b - a).cross(c - a));
        }
        self.skin.write(bytemuck::cast_slice(vertices));
    }
}

fn skin(scene: Scene) -> Model {
    match scene {
        Scene::Cloth => shapes::plane(Vec2::ONE, CLOTH as u32 - 1),
        Scene::Jelly => {
            // Six sheets, turned to face outwards, and then made to share the lattice's vertices.
            let (last, mut skin) = (JELLY as u32 - 1, Model::default());
            let sheet = shapes::plane(Vec2::ONE, last).moved(0.0, 0.5, 0.0);
            for outward in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
                let turn = Quat::from_rotation_arc(Vec3::Y, outward);
                skin.indices.extend(sheet.triangles().flatten().map(|corner| {
                    let cell = ((turn * corner.position + 0.5) * last as f32).round().as_ivec3();
                    (cell.x + JELLY * (cell.y + JELLY * cell.z)) as u32
                }));
            }
            Model { vertices: vec![sheet.vertices[0]; JELLY.pow(3) as usize], ..skin }
        }
        Scene::Single | Scene::Rope => Model::default(),
    }
}

fn stand(scene: Scene) -> Model {
    match scene {
        // A little small, so that it never shows between the masses.
        Scene::Cloth => shapes::sphere(BALL_RADIUS - 0.05, 36)
            .moved(BALL.x, BALL.y, BALL.z)
            .painted(AMBER)
            .with(shapes::column(0.7, 0.45, 0.6, 28).painted(STONE)),
        Scene::Jelly => Model::default(),
        Scene::Single | Scene::Rope => shapes::column(0.09, 0.09, HOOK.y + 0.2, 14)
            .with(shapes::column(0.8, 0.7, 0.14, 28))
            .moved(0.0, 0.0, -1.6)
            .with(shapes::cuboid(0.22, 0.2, 2.0).moved(0.0, HOOK.y + 0.1, -0.8))
            .turned(Vec3::Y, 72.0)
            .painted(STONE),
    }
}

/// A wire wound from y = 0 to 1, which closes in to the axis at both ends.
fn coil(turns: u32, radius: f32, wire: f32) -> Model {
    shapes::surface(6, 16 * turns, &|u, v| {
        let outward = Quat::from_rotation_y(v * turns as f32 * TAU) * Vec3::X;
        let normal = outward * (u * TAU).cos() + Vec3::Y * (u * TAU).sin();
        let width = radius * smoothstep(0.0, 0.1, v.min(1.0 - v));
        (outward * width + Vec3::Y * v + normal * wire, normal)
    })
}

/// Blue when squeezed, coral when stretched. `full` is the strain that gets the full colour.
fn strain_color(rig: &Rig, spring: &Spring, full: f32) -> Color {
    let strain = (rig.length(spring) / spring.rest_length - 1.0) / full;
    PAPER.mix(if strain > 0.0 { CORAL } else { BLUE }, strain.abs().min(1.0))
}

pub fn ends(rig: &Rig, spring: &Spring) -> [Vec3; 2] {
    spring.ends.map(|end| rig.masses[end].position.into())
}

#[track_caller]
pub fn draw(rig: &Rig, gpu: &Gpu, params: &Params, frame: &mut Frame) {
    let hanging = matches!(rig.scene, Scene::Single | Scene::Rope);
    // On a narrow canvas the plot takes the top, so the scene sits lower.
    let height =
        if hanging { 2.35 } else { 1.45 } + if frame.area().aspect() < 1.15 { 0.6 } else { 0.0 };
    let distance = params.camera.distance * if hanging { 0.98 } else { 0.8 };
    frame.view(&Orbit { distance, ..params.camera }.camera(frame.area(), Vec3::Y * height));
    STAGE.backdrop(frame);
    if rig.scene != Scene::Jelly {
        STAGE.cast_shadow(frame, &gpu.stand, Mat4::IDENTITY);
        STAGE.lit(frame).draw("stand", &gpu.stand, State::SOLID);
    }
    if hanging {
        draw_beads_and_coils(rig, gpu, frame);
    } else {
        draw_skin(rig, gpu, params, frame);
    }
    for &index in rig.scene.grips() {
        let point = Vec3::from(rig.masses[index as usize].position);
        frame.numbered_handle("grip", index, point, PAPER);
    }
}

#[track_caller]
fn draw_beads_and_coils(rig: &Rig, gpu: &Gpu, frame: &mut Frame) {
    let radius = rig.scene.radius();
    let beads =
        rig.masses[1..].iter().map(|mass| Shadow { position: mass.position.into(), radius });
    STAGE.shadows(frame, beads);
    let mut draw = STAGE.lit(frame);
    for spring in &rig.springs {
        let [from, to] = ends(rig, spring);
        let (direction, length) = (to - from).normalize_and_length();
        let stretch = vec3(1.0, (length - radius * 0.8).max(0.01), 1.0);
        let turn = Quat::from_rotation_arc(Vec3::NEG_Y, direction) * Quat::from_rotation_x(PI);
        draw.uniform("u_model", Mat4::from_scale_rotation_translation(stretch, turn, from))
            .uniform("u_tint", strain_color(rig, spring, 0.4))
            .draw("spring", &gpu.coil, State { cull_face: None, ..State::SOLID })
            .uniform("u_model", Mat4::from_translation(to))
            .uniform("u_tint", TEAL)
            .draw("mass", &gpu.bead, State::SOLID);
    }
}

#[track_caller]
fn draw_skin(rig: &Rig, gpu: &Gpu, params: &Params, frame: &mut Frame) {
    STAGE.cast_shadow(frame, &gpu.skin, Mat4::IDENTITY);
    let jelly = rig.scene == Scene::Jelly;
    // Pushed back a little, so that the springs that lie in it show.
    let cloth = State { cull_face: None, polygon_offset: Some((3.0, 8.0)), ..State::SOLID };
    let side = |culled| State { cull_face: Some(culled), ..State::TRANSLUCENT };
    let (label, state) =
        if jelly { ("jelly: far side", side(Face::Front)) } else { ("cloth", cloth) };
    let skin = SKIN.defining(if jelly { "SWITCHES" } else { "" });
    STAGE.light(frame, &skin).uniform("u_jelly", jelly).draw(label, &gpu.skin, state);

    if params.show_springs {
        // Only the shortest springs: the diagonals would hide everything.
        let spacing = rig.springs[0].rest_length;
        let (mut sketch, width) = (Sketch::new(frame), if jelly { 1.75 } else { 1.1 });
        for spring in rig.springs.iter().filter(|spring| spring.rest_length < 1.1 * spacing) {
            let [from, to] = ends(rig, spring);
            sketch.line(from, to, Stroke::new(strain_color(rig, spring, 0.08).alpha(0.8), width));
        }
        for mass in rig.masses.iter().filter(|_| jelly) {
            sketch.dot(Vec3::from(mass.position), 2.5, PAPER);
        }
        sketch.draw_with(frame, "springs, coloured by their stretch", State::TRANSLUCENT);
    }
    if jelly {
        let near = side(Face::Back);
        STAGE.light(frame, &skin).uniform("u_jelly", true).draw(
            "jelly: near side",
            &gpu.skin,
            near,
        );
    }
}
