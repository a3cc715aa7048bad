//! Each tree is a picture on a rectangle of six vertices. Turned towards the eye in every frame,
//! it is never seen from the side, and so passes for something solid.

mod diagram;
mod pitfalls;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;
use scene::Tree;
use technique::{Axes, CORNERS};

choices! {
    Mode { Fixed = "fixed", Cylindrical = "cylindrical", Spherical = "spherical" }
}

params! {
    mode: Mode = Mode::Cylindrical, pick();
    count: u32 = 170, whole(1, scene::MOST_TREES as i32);
    outlines: bool = false, toggle();
    circling: bool = false, toggle();
    /// Where the marked tree stands, as x and z.
    tree: Vec2 = vec2(1.5, 2.5), drag(-20.0, 20.0);
    camera: Orbit = Orbit::new(24.0, 8.0, 17.0), orbit(7.0, 36.0);
    unsorted: bool = false, pitfall();
}

const TARGET: Vec3 = vec3(0.0, 2.3, 0.0);
const DEGREES_A_SECOND: f32 = 8.0;
const TREES: Program = program!("billboards/tree.vert", "billboards/tree.frag");

/// A tree's rectangle, for one position of the eye.
#[derive(Clone, Copy)]
struct Billboard {
    tree: Tree,
    axes: Axes,
}

impl Billboard {
    fn new(tree: Tree, mode: Mode, eye: Vec3) -> Self {
        let normal = match mode {
            Mode::Fixed => Vec3::Z,
            Mode::Cylindrical => technique::cylindrical_normal(tree.foot, eye),
            Mode::Spherical => technique::spherical_normal(tree.foot, eye),
        };
        Self { tree, axes: technique::axes(normal) }
    }

    fn corner(&self, step: Vec2) -> Vec3 {
        technique::corner(self.tree.foot, self.tree.size, self.axes, step)
    }
}

pub struct Billboards {
    /// The pictures of `kinds` trees, side by side.
    picture: Image,
    kinds: u32,
    trees: Vec<Tree>,
    /// The degrees that the camera has circled by itself.
    circled: f32,
}

pub struct Gpu {
    picture: Texture,
    clearing: Mesh,
}

impl Lesson for Billboards {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &["foliage/trees.png"];

    fn new(setup: &Setup, _: &Params) -> Self {
        let (picture, kinds) = setup.file().map_or((setup.art(Self::ART[0]), 4), |own| (own, 1));
        let picture = picture.premultiplied();
        let aspect = picture.size.x as f32 / (kinds * picture.size.y) as f32;
        Self { trees: scene::plant(&mut setup.rng(), kinds, aspect), picture, kinds, circled: 0.0 }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            picture: gl.texture("trees", &self.picture).with_mipmaps(),
            clearing: gl.model("cottage and path", &scene::clearing()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        let on_ground = |key| input.drag(key).and_then(|drag| drag.on_plane(Vec3::Y));
        if let Some(foot) = on_ground("tree") {
            params.tree = foot.xz();
        }
        if let Some(eye) = input.drag("eye").map(|drag| drag.flat()) {
            params.camera.yaw = eye.x.atan2(eye.y).to_degrees() - self.circled;
            params.camera.distance = eye.length() / params.camera.pitch.to_radians().cos();
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.circling
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        if params.circling {
            self.circled += DEGREES_A_SECOND * Tick::SECONDS;
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (view, plan) = frame.area().split(0.68);
        let orbit = Orbit { yaw: params.camera.yaw + self.circled, ..params.camera };
        let (camera, eye) = (orbit.camera(view, TARGET), orbit.eye(TARGET));

        let marked = Tree { foot: vec3(params.tree.x, 0.0, params.tree.y), ..self.trees[0] };
        let trees =
            [marked].into_iter().chain(self.trees[1..params.count as usize].iter().copied());
        let planted = Vec::from_iter(trees.map(|tree| Billboard::new(tree, params.mode, eye)));
        let planes = Vec::from_iter(planted.iter().map(|each| (each.tree.foot, each.axes.normal)));
        let order =
            if params.unsorted { pitfalls::planting_order } else { technique::drawing_order };
        let billboards =
            Vec::from_iter(order(&planes, eye).into_iter().map(|index| planted[index]));

        frame.view(&camera);
        scene::STAGE.backdrop(frame);
        scene::STAGE.shadows(frame, scene::shadows(billboards.iter().map(|each| each.tree)));
        scene::STAGE.lit(frame).draw("solid things first", &gpu.clearing, State::SOLID);

        let mut vertices = frame.borrow_vertices();
        for billboard in &billboards {
            for step in CORNERS {
                let u = (billboard.tree.kind as f32 + step.x + 0.5) / self.kinds as f32;
                vertices.extend(billboard.corner(step).to_array());
                vertices.extend([u, 1.0 - step.y, billboard.tree.brightness]);
            }
        }
        // A picture this small is pixel art, which a smooth filter would only blur.
        let mag =
            if self.picture.size.max_element() <= 64 { Filter::Nearest } else { Filter::Linear };
        frame
            .program(&TREES)
            .texture("u_picture", &gpu.picture, Sampler { mag, ..Sampler::TRILINEAR })
            .uniform("u_horizon", scene::STAGE.horizon)
            .uniform("u_radius", scene::STAGE.radius)
            .stream("every tree, six vertices each", &vertices, &[3, 2, 1], technique::blended());
        frame.return_vertices(vertices);

        let marked = planted[0];
        diagram::draw_marks(&marked, if params.outlines { &billboards } else { &[] }, frame);
        diagram::draw_plan(&marked, &billboards, &camera, plan, frame);
        frame.readout("to_eye", eye - marked.tree.foot);
        frame.readout("level", (eye - marked.tree.foot).with_y(0.0));
        frame.readout("normal", marked.axes.normal);
        frame.readout("right", marked.axes.right);
        frame.readout("up", marked.axes.up);
        frame.readout("vertices", CORNERS.len() * billboards.len());
    }
}

impl OpensFiles for Billboards {
    const OPENS: Opens = Opens::of::<Image>("picture");
}
