//! Two models in their boxes. Boxes aligned with the world need three axes tried. Boxes that turn
//! with their models need fifteen, and hold far less air.

mod diagram;
mod pitfalls;
mod scene;
mod stand_ins;
mod subject;
mod technique;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use subject::Subject;
use technique::{Aabb, Interval, Obb, box_around, place, refit};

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

impl Obb {
    fn volume(self) -> f32 {
        8.0 * self.half.element_product()
    }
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

fn try_axes(a: Obb, b: Obb, compare_maxima: bool) -> [Option<Trial>; 15] {
    let shared = if compare_maxima { pitfalls::shared_by_maxima } else { technique::shared };
    std::array::from_fn(|index| {
        let axis = technique::axis_to_try(a, b, index)?;
        let shadows = [a, b].map(|obb| technique::shadow(obb, axis));
        Some(Trial { axis, shadows, shared: shared(shadows[0], shadows[1]) })
    })
}

fn are_apart(trials: &[Option<Trial>]) -> bool {
    technique::apart(trials.iter().flatten().map(|trial| trial.shared))
}

/// The trial with the widest gap, or else the least overlap.
fn decisive(trials: &[Option<Trial>]) -> (usize, Trial) {
    let made = trials.iter().enumerate().filter_map(|(index, trial)| Some((index, (*trial)?)));
    made.reduce(|best, next| if next.1.gap() > best.1.gap() + 1e-6 { next } else { best })
        .expect("a box's own axes are always tried")
}

fn fit_box(subject: &Subject, fit: Fit) -> Obb {
    let Subject { own_box, rotation, position, .. } = *subject;
    let aligned = match fit {
        Fit::Vertices => box_around(subject.outermost_vertices()),
        Fit::Corners => subject.last_box.unwrap_or(refit(own_box, rotation)),
        Fit::Oriented => return place(own_box, rotation, position),
    };
    place(aligned, Quat::IDENTITY, position)
}

/// The next box of the pitfall.
fn refit_the_refit(subject: &Subject, turn: Quat) -> Aabb {
    match subject.last_box {
        Some(last) if (last.max - last.min).max_element() < 9.0 => {
            pitfalls::refit_again(last, turn)
        }
        // At first, and when it has outgrown the view, it starts from twenty turns ago.
        _ => {
            let degree = Quat::from_rotation_y(1f32.to_radians());
            let earlier = Quat::from_rotation_y(-20f32.to_radians()) * subject.rotation;
            let first = refit(subject.own_box, earlier);
            (0..20).fold(first, |last, _| pitfalls::refit_again(last, degree))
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

        let (view, side) =
            frame.area().split(if frame.area().aspect() > 1.15 { 0.68 } else { 0.62 });
        frame.view(&params.camera.camera(view, vec3(-0.1, 1.7, 0.0)));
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
        scene::draw(&self.subjects, boxes, trials, params.fit, frame);
        diagram::draw(side, &self.subjects[0], trials, params.fit, frame);
    }
}

impl OpensFiles for BoundingBoxes {
    /// A reader's model takes the place of A.
    const OPENS: Opens =
        Opens::model(|_, file| OpenedModel::unpack(file, |model| model.within_ball(1.5)));

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}
