//! Each tree is a picture on a rectangle of six vertices. Turned towards the eye in every frame,
//! it is never seen from the side, and so passes for something solid.

mod diagram;
mod wood;

use crate::lessons::prelude::*;
use wood::Tree;

choices! {
    Mode { Fixed = "fixed", Cylindrical = "cylindrical", Spherical = "spherical" }
}

params! {
    mode: Mode = Mode::Cylindrical, pick();
    count: u32 = 170, whole(1, wood::MOST_TREES as i32);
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

/// Hidden by what is solid, but writing no depth: most of a rectangle is clear.
const BLENDED: State = State { blend: Some(Blend::PREMULTIPLIED), ..State::TRANSLUCENT };

/// Two triangles, as steps along `right` and `up` from the foot of the trunk.
const CORNERS: [Vec2; 6] = [
    vec2(-0.5, 0.0),
    vec2(0.5, 0.0),
    vec2(0.5, 1.0),
    vec2(-0.5, 0.0),
    vec2(0.5, 1.0),
    vec2(-0.5, 1.0),
];

/// A tree's rectangle, for one position of the eye. The three axes are of unit length.
struct Billboard {
    tree: Tree,
    right: Vec3,
    up: Vec3,
    normal: Vec3,
}

impl Billboard {
    fn new(tree: Tree, mode: Mode, eye: Vec3) -> Self {
        let to_eye = eye - tree.foot;
        let normal = match mode {
            Mode::Fixed => Vec3::Z,
            Mode::Cylindrical => to_eye.with_y(0.0).normalize_or(Vec3::Z),
            Mode::Spherical => to_eye.normalize_or(Vec3::Z),
        };
        // With the eye straight overhead the cross product is zero, and any level axis will do.
        let right = Vec3::Y.cross(normal).normalize_or(Vec3::X);
        Self { tree, right, up: normal.cross(right), normal }
    }

    fn corner(&self, step: Vec2) -> Vec3 {
        let step = step * self.tree.size;
        self.tree.foot + self.right * step.x + self.up * step.y
    }

    /// From the eye to the rectangle's plane. That also puts fixed, parallel ones in order.
    fn distance(&self, eye: Vec3) -> f32 {
        (eye - self.tree.foot).dot(self.normal).abs()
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
        Self { trees: wood::plant(&mut setup.rng(), kinds, aspect), picture, kinds, circled: 0.0 }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            picture: gl.texture("trees", &self.picture).with_mipmaps(),
            clearing: gl.model("cottage and path", &wood::clearing()),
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
        let mut billboards: Vec<_> =
            trees.map(|tree| Billboard::new(tree, params.mode, eye)).collect();
        // Blending lays each picture over what is there already, so the furthest must go first.
        if !params.unsorted {
            billboards.sort_unstable_by(|a, b| b.distance(eye).total_cmp(&a.distance(eye)));
        }

        frame.view(&camera);
        wood::STAGE.backdrop(frame);
        wood::STAGE.shadows(frame, wood::shadows(billboards.iter().map(|each| each.tree)));
        wood::STAGE.lit(frame).draw("solid things first", &gpu.clearing, State::SOLID);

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
            .uniform("u_horizon", wood::STAGE.horizon)
            .uniform("u_radius", wood::STAGE.radius)
            .stream("every tree, six vertices each", &vertices, &[3, 2, 1], BLENDED);
        frame.return_vertices(vertices);

        let marked = Billboard::new(marked, params.mode, eye);
        diagram::draw_marks(&marked, if params.outlines { &billboards } else { &[] }, frame);
        diagram::draw_plan(&marked, &billboards, &camera, plan, frame);
        frame.readout("to_eye", eye - marked.tree.foot);
        frame.readout("level", (eye - marked.tree.foot).with_y(0.0));
        frame.readout("normal", marked.normal);
        frame.readout("right", marked.right);
        frame.readout("up", marked.up);
        frame.readout("vertices", CORNERS.len() * billboards.len());
    }
}

impl OpensFiles for Billboards {
    const OPENS: Opens = Opens::of::<Image>("picture");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    fn tree(foot: Vec3) -> Tree {
        Tree { foot, size: vec2(2.0, 3.0), kind: 0, brightness: 1.0 }
    }

    #[test]
    fn a_turned_rectangle_keeps_its_size_and_shows_the_eye_its_front() {
        for_seeds(|rng| {
            let (foot, eye) = (random_vec3(rng, 20.0).with_y(0.0), random_vec3(rng, 30.0));
            for mode in [Mode::Cylindrical, Mode::Spherical] {
                let billboard = Billboard::new(tree(foot), mode, eye);
                let [a, b, c, ..] = CORNERS.map(|step| billboard.corner(step));
                let towards = (eye - foot) * vec3(1.0, f32::from(mode == Mode::Spherical), 1.0);
                assert!((b - a).cross(c - b).abs_diff_eq(towards.normalize() * 6.0, 1e-3));
                assert_eq!(a.y, b.y);
            }
        });
    }

    #[test]
    fn an_eye_overhead_or_at_the_foot_still_gives_three_square_axes() {
        for eye in [Vec3::Y * 9.0, Vec3::ZERO] {
            for &mode in Mode::ALL {
                let Billboard { right, up, normal, .. } =
                    Billboard::new(tree(Vec3::ZERO), mode, eye);
                assert_eq!(right.cross(up).dot(normal), 1.0);
            }
        }
    }
}
