//! A patch on a net of sixteen points, with the five curves that lead to one point of it.

use super::diagram::bead;
use super::*;

const SPACING: f32 = 1.7;

#[derive(Default)]
pub struct Surface {
    mesh: Option<Mesh>,
    /// The net that the mesh was made from, unless a student's function had a hand in it.
    net: Option<[Cubic; 4]>,
}

fn net(params: &Params) -> [Cubic; 4] {
    let heights = [params.row0, params.row1, params.row2, params.row3];
    let place = |index: usize| (index as f32 - 1.5) * SPACING;
    [0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|i| vec3(place(i), heights[row][i], place(row))))
}

pub fn drag(params: &mut Params, input: &Input) {
    input.orbit(&mut params.camera);
    if let Some(drag) = input.drag("height") {
        let (Params { row0, row1, row2, row3, .. }, index) = (params, drag.handle.index as usize);
        [row0, row1, row2, row3][index / 4][index % 4] =
            drag.along(drag.handle.point.with_y(0.0), Vec3::Y);
    } else if let Some(at) = input.drag("uv").and_then(|drag| drag.on_plane(Vec3::Y)) {
        // The net is evenly spaced, so u and v are in step with x and z.
        let uv = at.xz() / (3.0 * SPACING) + 0.5;
        (params.t, params.v, params.run) = (uv.x, uv.y, false);
    }
}

impl Surface {
    pub fn refresh(&mut self, gl: &Gl, params: &Params) {
        let net = net(params);
        if self.net == Some(net) && !stand_in::any() {
            return;
        }
        let mut model = shapes::surface(28, 28, &|u, v| patch(net, u, v));
        for vertex in &mut model.vertices {
            vertex.color = BRICK.mix(SAND, smoothstep(0.2, 3.2, vertex.position.y)).vec3();
        }
        *self =
            Self { mesh: Some(gl.model("patch", &model)), net: (!stand_in::any()).then_some(net) };
    }

    pub fn draw(&self, params: &Params, u: f32, frame: &mut Frame) {
        let (net, stage) = (net(params), Stage::STUDIO);
        frame.view(&params.camera.camera(frame.area(), Vec3::Y * 1.1));
        stage.backdrop(frame);
        if let Some(mesh) = &self.mesh {
            stage.cast_shadow(frame, mesh, Mat4::IDENTITY);
            stage.lit(frame).draw("the patch", mesh, State { cull_face: None, ..State::SOLID });
        }

        let (mut sketch, faint) = (Sketch::new(frame), Stroke::new(MIST.alpha(0.5), 1.0));
        for (index, row) in net.into_iter().enumerate() {
            sketch.path(row, faint).path(net.map(|row| row[index]), faint);
            scene::trace(&mut sketch, row, Stroke::new(TEAL, 2.0));
            for (column, point) in row.into_iter().enumerate() {
                frame.numbered_handle("height", (4 * index + column) as u32, point, BLUE);
            }
        }
        let (across, (point, normal)) = (net.map(|row| bezier(row, u)), patch(net, u, params.v));
        sketch.path(across, Stroke::new(AMBER, 1.5).dashed());
        scene::trace(&mut sketch, across, Stroke::new(AMBER, 4.0));
        across.into_iter().for_each(|point| bead(&mut sketch, point, 4.5, AMBER));
        sketch.named_arrow(frame, "normal", point, point + normal, LIME);
        sketch.draw(frame, "the net and its curves");
        frame.handle("uv", point, PAPER);
        frame.readout("heights", Vec4::from(across.map(|point| point.y)));
        frame.readout("height", point.y);
    }
}
