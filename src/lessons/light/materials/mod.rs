//! Physically based shading, as glTF lays it down: one ball with the reader's own settings, beside a
//! grid of all of them, under a lamp and the light of their surroundings.

mod diagram;
mod microfacets;
mod model;
mod prefilter;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use model::ModelMesh;

use crate::lessons::prelude::*;

choices! {
    Subject { Both = "both", One = "one", Grid = "grid" }
}

choices! {
    Term { All = "all", Diffuse = "diffuse", Specular = "specular", D = "d", G = "g", F = "f" }
}

params! {
    subject: Subject = Subject::Both, pick();
    base: Color = Color::hex(0xf9bc5e), pick();
    metallic: f32 = 1.0, slider(0.0, 1.0).when("subject=both|one");
    roughness: f32 = 0.22, slider(0.05, 1.0).when("subject=both|one");
    own_finish: bool = true, toggle().when("file=1");
    term: Term = Term::All, pick();
    intensity: f32 = 1.6, slider(0.0, 8.0);
    /// In degrees, from +z towards +x.
    light_bearing: f32 = -42.0, slider(-180.0, 180.0);
    light_height: f32 = 38.0, slider(-85.0, 85.0);
    ambient: f32 = 1.0, slider(0.0, 2.0);
    blur: f32 = 2.0, slider(0.0, 5.0);
    exposure: f32 = 0.0, slider(-6.0, 6.0);
    /// On the ball's disc, which is 1 in radius.
    probe: Vec2 = vec2(-0.16, 0.3), drag(-1.0, 1.0);
    guides: bool = true, toggle();
    camera: Orbit = Orbit::new(0.0, 8.0, 4.6), orbit(2.5, 9.0).pitch(-80.0, 80.0);
    not_squared: bool = false, pitfall();
    painted_metal: bool = false, pitfall();
}

const BALL: Program = program!(
    "light/surface.vert",
    "materials/ball.frag",
    "materials/shade.glsl",
    "materials/technique.glsl",
    "materials/pitfalls.glsl",
    "light/display.glsl",
    "gamma/technique.glsl"
);

/// Roughness grows along the columns, and metal up the rows.
const COLUMNS: u32 = 5;
const ROWS: u32 = 4;
/// The background is dimmed, so that the balls stand out from it.
const BACKDROP: f32 = 0.2;

impl Params {
    fn to_light(&self) -> Vec3 {
        Orbit::new(self.light_bearing, self.light_height, 1.0).eye(Vec3::ZERO)
    }

    /// Whatever the shape of `area`, it holds `width` across and `height` up at the origin.
    fn camera(&self, area: Rect, distance: f32, width: f32, height: f32) -> Camera {
        let eye = Orbit { distance, ..self.camera }.eye(Vec3::ZERO);
        let camera = Camera::perspective(area, eye, Vec3::ZERO, 36.0, 100.0);
        let Mat4 { x_axis, y_axis, .. } = camera.projection;
        let zoom = (2.0 / (width * x_axis.x)).min(2.0 / (height * y_axis.y));
        let projection = Mat4::from_scale(vec3(zoom, zoom, 1.0)) * camera.projection;
        Camera { projection, ..camera }
    }
}

/// The grid turns with the camera, so that it always faces it.
fn facing(camera: &Camera) -> Mat4 {
    Mat4::from_mat3(Mat3::from_mat4(camera.view).transpose())
}

fn in_the_grid(column: f32, row: f32) -> Vec3 {
    let middle = vec2(COLUMNS as f32 - 1.4, ROWS as f32 - 1.4) / 2.0;
    (vec2(column, row) - middle).extend(0.0)
}

fn finish_of(column: u32, row: u32) -> (f32, f32) {
    (row as f32 / (ROWS - 1) as f32, 0.1 + 0.2 * column as f32)
}

/// A ball has no picture, so its vertices hold its metal and roughness in place of u and v.
fn ball(radius: f32, segments: u32, finish: (f32, f32)) -> Model {
    let mut ball = shapes::sphere(radius, segments);
    ball.vertices.iter_mut().for_each(|vertex| vertex.uv = finish.into());
    ball
}

/// One mesh, and so one draw. Each ball stands upright in the world when the camera is at its default.
fn grid() -> Model {
    let places = (0..COLUMNS * ROWS).map(|at| (at % COLUMNS, at / COLUMNS));
    places.fold(Model::default(), |grid, (column, row)| {
        let Vec3 { x, y, z } = in_the_grid(column as f32, row as f32);
        let ball = ball(0.44, 32, finish_of(column, row));
        grid.with(ball.turned(Vec3::X, Params::default().camera.pitch).moved(x, y, z))
    })
}

pub struct Materials {
    file: Option<Rc<LitModel>>,
    levels: Vec<CubeMap>,
    table: Image,
}

pub struct Gpu {
    surroundings: Texture,
    around: Texture,
    table: Texture,
    ball: Mesh,
    grid: Mesh,
    model: Option<ModelMesh>,
}

impl Materials {
    fn model(&self) -> Option<&PbrModel> {
        self.file.as_ref()?.model.as_ref()
    }

    fn lit_by(surroundings: Option<&CubeMap>, setup: &Setup) -> Vec<CubeMap> {
        match surroundings {
            Some(surroundings) => prefilter::levels(surroundings),
            None => prefilter::levels(&terrace::surroundings(|path| setup.art(path))),
        }
    }
}

impl Lesson for Materials {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = terrace::FACES;

    fn new(setup: &Setup, _: &Params) -> Self {
        let file = setup.file::<Rc<LitModel>>().cloned();
        let levels = Self::lit_by(surroundings_of(&file), setup);
        Self { file, levels, table: prefilter::table() }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {}

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            surroundings: gl.cube("blurred surroundings", &self.levels),
            around: gl.cube("light from all around", &self.levels[self.levels.len() - 1..]),
            table: gl.texture("table of reflectance", &self.table),
            ball: gl.model("ball", &ball(1.0, 72, (1.0, 1.0))),
            grid: gl.model("grid of balls", &grid()),
            model: self.model().map(|model| ModelMesh::new(gl, model)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(drag) = input.drag("probe") {
            params.probe = drag.on_ball(Vec3::ZERO);
        }
        if let Some(to_light) = input.drag("light").map(|drag| drag.direction(Vec3::ZERO)) {
            params.light_bearing = to_light.x.atan2(to_light.z).to_degrees();
            params.light_height = to_light.y.atan2(to_light.xz().length()).to_degrees();
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (area, eye) = (frame.area(), params.camera.eye(Vec3::ZERO));
        frame.view(&Camera::perspective(area, eye, Vec3::ZERO, 50.0, 100.0));
        frame.clear("clear", Clear::all(INK));
        let brightness = BACKDROP * params.ambient * params.exposure.exp2();
        draw_surroundings(frame, &gpu.surroundings, params.blur, brightness);

        let (one, grid) = match params.subject {
            Subject::Both => (Some(area.split(0.46).0), Some(area.split(0.46).1)),
            Subject::One => (Some(area), None),
            Subject::Grid => (None, Some(area)),
        };
        if let Some(area) = grid {
            let camera = params.camera(area, 14.0, 5.9 / 14.0, 5.1 / 14.0);
            frame.view(&camera);
            lit(frame, &BALL, gpu, params)
                .uniform("u_model", facing(&camera))
                .uniform("u_metallic", 1.0)
                .uniform("u_roughness", 1.0)
                .draw("grid of balls", &gpu.grid, State::SOLID);
            diagram::name_the_grid(frame, params);
        }

        let area = one.unwrap_or(area);
        frame.view(&params.camera(area, params.camera.distance, 0.56, 0.68));
        match (one, self.model().zip(gpu.model.as_ref())) {
            (None, _) => {}
            (_, Some((model, mesh))) => {
                mesh.draw(frame, model, params, &|frame, program| lit(frame, program, gpu, params));
            }
            (_, None) => {
                lit(frame, &BALL, gpu, params)
                    .uniform("u_model", Mat4::IDENTITY)
                    .uniform("u_metallic", params.metallic)
                    .uniform("u_roughness", params.roughness)
                    .draw("ball", &gpu.ball, State::SOLID);
            }
        }
        let ball = (gpu.ball.count() as usize / 3, 4.0 * PI);
        let (triangles, area) =
            self.model().map_or(ball, |it| (it.model.triangle_count(), it.area));
        frame.readout("triangles", triangles);
        frame.readout("area", area);
        diagram::draw(frame, params, one.is_some() && self.model().is_none());
    }
}

fn surroundings_of(file: &Option<Rc<LitModel>>) -> Option<&CubeMap> {
    file.as_ref()?.surroundings.as_ref()
}

impl OpensFiles for Materials {
    const OPENS: Opens = Opens::of::<Rc<LitModel>>("lit_model");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        let before = std::mem::replace(&mut self.file, setup.file::<Rc<LitModel>>().cloned());
        if surroundings_of(&before).or(surroundings_of(&self.file)).is_some() {
            self.levels = Self::lit_by(surroundings_of(&self.file), setup);
        }
        if self.model().is_some() {
            params.subject = Subject::One;
        }
    }
}

/// Starts a draw with the lamp, the surroundings and the base colour.
fn lit<'a>(frame: &'a mut Frame, program: &Program, gpu: &Gpu, params: &Params) -> Draw<'a> {
    let uses_switches = params.term != Term::All || params.not_squared || params.painted_metal;
    let mut draw = frame.program(&program.defining(if uses_switches { "SWITCHES" } else { "" }));
    draw.texture("u_surroundings", &gpu.surroundings, Sampler::TRILINEAR)
        .texture("u_around", &gpu.around, Sampler::LINEAR)
        .texture("u_table", &gpu.table, Sampler::LINEAR)
        .uniform("u_to_light", params.to_light())
        .uniform("u_intensity", params.intensity)
        .uniform("u_ambient", params.ambient)
        .uniform("u_brightness", params.exposure.exp2())
        .uniform("u_base", params.base.linear())
        .uniform("u_term", params.term as i32)
        .uniform("u_not_squared", params.not_squared)
        .uniform("u_painted_metal", params.painted_metal);
    draw
}
