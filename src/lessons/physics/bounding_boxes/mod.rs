//! Two boxes are apart exactly when there is an axis along which their shadows leave a gap.
//! Boxes aligned with the world need three axes tried. Boxes that turn with their models need
//! fifteen, and hold far less air.

mod diagram;
mod panel;
mod subject;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use subject::Subject;

use crate::lessons::prelude::*;

choices! {
    Fit { Vertices = "vertices", Corners = "corners", Oriented = "oriented" }
}

params! {
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL;
    fit: Fit = Fit::Oriented, pick();
    /// In degrees a second.
    spin: f32 = 10.0, slider(0.0, 60.0);
    position_a: Vec3 = vec3(-1.55, 2.2, 0.0), drag(-4.0, 4.0);
    position_b: Vec3 = vec3(1.62, 2.1, 0.1), drag(-4.0, 4.0);
    /// Yaw, pitch and roll in degrees, before the spin is added.
    turn_a: Vec3 = vec3(-60.0, -14.0, -25.0), drag(-180.0, 180.0);
    turn_b: Vec3 = vec3(15.0, 10.0, 22.0), drag(-180.0, 180.0);
    camera: Orbit = Orbit::new(-9.0, 22.0, 10.8), orbit(6.0, 24.0);
    refit_the_refit: bool = false, pitfall().when("fit=corners");
    compare_maxima: bool = false, pitfall();
}

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Default)]
struct Aabb {
    min: Vec3,
    max: Vec3,
}

impl Aabb {
    fn around(points: impl Iterator<Item = Vec3>) -> Self {
        points
            .map(|point| Self { min: point, max: point })
            .reduce(|all, one| Self { min: all.min.min(one.min), max: all.max.max(one.max) })
            .unwrap_or_default()
    }

    /// The box around this one's eight corners, once they are turned about the origin.
    fn refitted(self, rotation: Quat) -> Self {
        Self::around(self.placed(Quat::IDENTITY, Vec3::ZERO).corners().map(|at| rotation * at))
    }

    fn placed(self, rotation: Quat, position: Vec3) -> Obb {
        let (centre, half) = ((self.min + self.max) / 2.0, (self.max - self.min) / 2.0);
        Obb { centre: position + rotation * centre, half, axes: Vec3::AXES.map(|a| rotation * a) }
    }
}

/// An oriented bounding box. An [`Aabb`] is one whose axes are the world's.
#[derive(Clone, Copy)]
struct Obb {
    centre: Vec3,
    half: Vec3,
    axes: [Vec3; 3],
}

impl Obb {
    fn corners(self) -> impl Iterator<Item = Vec3> {
        (0..8).map(move |bits| {
            let arm = |i: usize| self.axes[i] * self.half[i] * [-1.0, 1.0][bits >> i & 1];
            self.centre + arm(0) + arm(1) + arm(2)
        })
    }

    fn volume(self) -> f32 {
        8.0 * self.half.element_product()
    }

    /// Its shadow on the unit vector `axis`.
    fn project(self, axis: Vec3) -> Interval {
        let reach: f32 = (0..3).map(|i| self.half[i] * self.axes[i].dot(axis).abs()).sum();
        Interval { min: self.centre.dot(axis) - reach, max: self.centre.dot(axis) + reach }
    }
}

#[derive(Clone, Copy)]
struct Interval {
    min: f32,
    max: f32,
}

/// The part that two intervals share. Where they share nothing it is inside out: the gap.
fn shared(a: Interval, b: Interval, compare_maxima: bool) -> Interval {
    if compare_maxima {
        // The mistake: taking the one that ends first to be the one that starts first.
        let (first, second) = if a.max < b.max { (a, b) } else { (b, a) };
        return Interval { min: second.min, max: first.max };
    }
    Interval { min: a.min.max(b.min), max: a.max.min(b.max) }
}

/// What one axis says about two boxes.
#[derive(Clone, Copy)]
struct Trial {
    axis: Vec3,
    shadows: [Interval; 2],
    shared: Interval,
}

impl Trial {
    fn gap(self) -> f32 {
        self.shared.min - self.shared.max
    }

    fn overlap(self) -> f32 {
        (self.shared.max - self.shared.min).max(0.0)
    }
}

/// Tries A's three axes, then B's three, then the nine that are square to an edge of each.
/// Parallel edges have no such axis, and give `None`.
fn try_axes(a: Obb, b: Obb, compare_maxima: bool) -> [Option<Trial>; 15] {
    std::array::from_fn(|index| {
        let axis = match index {
            0..3 => a.axes[index],
            3..6 => b.axes[index - 3],
            _ => a.axes[index / 3 - 2].cross(b.axes[index % 3]),
        };
        let axis = (axis.length_squared() > 1e-6).then(|| axis.normalize())?;
        let shadows = [a.project(axis), b.project(axis)];
        Some(Trial { axis, shadows, shared: shared(shadows[0], shadows[1], compare_maxima) })
    })
}

/// The trial with the widest gap, or else the least overlap. Any gap proves the boxes apart.
fn decisive(trials: &[Option<Trial>]) -> (usize, Trial) {
    let made = trials.iter().enumerate().filter_map(|(index, trial)| Some((index, (*trial)?)));
    made.reduce(|best, next| if next.1.gap() > best.1.gap() + 1e-6 { next } else { best })
        .expect("a box's own axes are always tried")
}

fn fit_box(subject: &Subject, fit: Fit) -> Obb {
    let Subject { own_box, rotation, position, .. } = *subject;
    let aligned = match fit {
        Fit::Vertices => Aabb::around(subject.outermost_vertices()),
        Fit::Corners => subject.last_box.unwrap_or(own_box.refitted(rotation)),
        Fit::Oriented => return own_box.placed(rotation, position),
    };
    aligned.placed(Quat::IDENTITY, position)
}

/// The mistake: turning the last box by the latest turn, instead of the model's own box by the
/// whole rotation. Each refit adds air, and the next one keeps it.
fn refit_the_refit(subject: &Subject, turn: Quat) -> Aabb {
    match subject.last_box {
        Some(last) if (last.max - last.min).max_element() < 9.0 => last.refitted(turn),
        // At first, and when it has outgrown the view, it starts from twenty turns ago.
        _ => {
            let degree = Quat::from_rotation_y(1f32.to_radians());
            let earlier = Quat::from_rotation_y(-20f32.to_radians()) * subject.rotation;
            (0..20).fold(subject.own_box.refitted(earlier), |last, _| last.refitted(degree))
        }
    }
}

pub struct BoundingBoxes {
    subjects: [Subject; 2],
    /// How far the models have spun, in degrees.
    spun: f32,
}

impl BoundingBoxes {
    fn pose(&mut self, params: &Params) {
        let poses = [(params.position_a, params.turn_a), (params.position_b, params.turn_b)];
        for (subject, (position, angles)) in self.subjects.iter_mut().zip(poses) {
            let before = subject.rotation;
            (subject.position, subject.rotation) = (position, subject::rotation(angles, self.spun));
            if !params.refit_the_refit {
                subject.last_box = None;
            } else if subject.rotation != before || subject.last_box.is_none() {
                let turn = subject.rotation * before.inverse();
                subject.last_box = Some(refit_the_refit(subject, turn));
            }
        }
    }
}

impl Lesson for BoundingBoxes {
    type Params = Params;
    type Gpu = [AssetMesh; 2];

    fn new(setup: &Setup, params: &Params) -> Self {
        let models =
            [setup.model_or(params.up_axis, subject::aeroplane), Rc::new(subject::teapot())];
        let mut lesson = Self { subjects: models.map(Subject::new), spun: 0.0 };
        lesson.pose(params);
        lesson
    }

    fn restart(&mut self, setup: &Setup, params: &Params) {
        if let Some(model) = setup.model(params.up_axis)
            && !Rc::ptr_eq(&model, &self.subjects[0].asset)
        {
            self.subjects[0] = Subject::new(model);
        }
        self.spun = 0.0;
        self.subjects.iter_mut().for_each(|subject| subject.last_box = None);
        self.pose(params);
    }

    fn upload(&self, gl: &Gl) -> [AssetMesh; 2] {
        let [a, b] = &self.subjects;
        [gl.asset("model A", &a.asset), gl.asset("model B", &b.asset)]
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        subject::drag(params, self.spun, input);
        self.pose(params);
    }

    fn moves(&self, params: &Params) -> bool {
        params.spin > 0.0
    }

    fn memory(&self, params: &Params) -> Memory {
        if params.refit_the_refit { Memory::EveryChange } else { Memory::Ticks }
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        self.spun = (self.spun + params.spin * Tick::SECONDS) % 360.0;
        self.pose(params);
    }

    fn draw(&self, meshes: &[AssetMesh; 2], params: &Params, frame: &mut Frame) {
        let boxes = self.subjects.each_ref().map(|subject| fit_box(subject, params.fit));
        let trials = try_axes(boxes[0], boxes[1], params.compare_maxima);
        // Aligned boxes share their axes, so the other twelve would say nothing new.
        let trials = &trials[..if params.fit == Fit::Oriented { 15 } else { 3 }];

        let (scene, side) =
            frame.area().split(if frame.area().aspect() > 1.15 { 0.68 } else { 0.62 });
        frame.view(&params.camera.camera(scene, vec3(-0.1, 1.7, 0.0)));
        Stage::STUDIO.backdrop(frame);
        for (subject, mesh) in self.subjects.iter().zip(meshes) {
            let placement = Mat4::from_rotation_translation(subject.rotation, subject.position);
            Stage::STUDIO.cast_shadow(frame, &mesh.whole, placement);
            let cull_face = subject.asset.closed.then_some(Face::Back);
            let mut lit = Stage::STUDIO.lit_with_pictures(frame);
            lit.uniform("u_model", placement).asset(
                "model",
                mesh,
                State { cull_face, ..State::SOLID },
            );
        }
        diagram::draw(&self.subjects, boxes, trials, params.fit, frame);
        panel::draw(side, &self.subjects[0], trials, params.fit, frame);
    }
}

impl OpensFiles for BoundingBoxes {
    /// A reader's model takes the place of A.
    const OPENS: Opens =
        Opens::model(|file| OpenedModel::unpack(file, |model| model.within_ball(1.5)));

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}
