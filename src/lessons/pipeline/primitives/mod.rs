//! Eight vertices to drag, joined up by each of the seven modes.

mod diagram;
mod pitfalls;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Source { Arrays = "arrays", Indices = "indices" }
}

choices! {
    IndexType { Byte = "UNSIGNED_BYTE", Short = "UNSIGNED_SHORT", Int = "UNSIGNED_INT" }
}

params! {
    mode: Primitive = Primitive::TriangleStrip, pick();
    source: Source = Source::Arrays, pick();
    first: u32 = 0, whole(0, 7).when("source=arrays");
    count: u32 = 8, whole(0, 8).when("source=arrays");
    indices: String = "0 1 2 3 4 5 6 7".into(), field(60).when("source=indices");
    index_type: IndexType = IndexType::Byte, pick().when("source=indices");
    guides: bool = true, toggle();
    v0: Vec2 = vec2(-275.0, -45.0), drag(-300.0, 300.0);
    v1: Vec2 = vec2(-205.0, 105.0), drag(-300.0, 300.0);
    v2: Vec2 = vec2(-125.0, -100.0), drag(-300.0, 300.0);
    v3: Vec2 = vec2(-45.0, 70.0), drag(-300.0, 300.0);
    v4: Vec2 = vec2(45.0, -70.0), drag(-300.0, 300.0);
    v5: Vec2 = vec2(125.0, 100.0), drag(-300.0, 300.0);
    v6: Vec2 = vec2(205.0, -105.0), drag(-300.0, 300.0);
    v7: Vec2 = vec2(275.0, 45.0), drag(-300.0, 300.0);
    index_255: bool = false, pitfall().when("source=indices&index_type=UNSIGNED_BYTE");
}

const COLORS: [Color; 8] = [CORAL, CORAL, AMBER, LIME, TEAL, BLUE, VIOLET, VIOLET];
const MOST_INDICES: usize = 18;
const COLORED: Program = program!("primitives/primitives.vert", "primitives/primitives.frag");

impl Params {
    fn positions(&self) -> [Vec2; 8] {
        [self.v0, self.v1, self.v2, self.v3, self.v4, self.v5, self.v6, self.v7]
    }

    /// The vertices that the call asks for, in order, and the message for any that cannot be had.
    fn list(&self) -> (Vec<usize>, Option<&'static str>) {
        if self.source == Source::Arrays {
            let (first, end) = (self.first as usize, (self.first + self.count) as usize);
            return ((first..end.min(8)).collect(), (end > 8).then_some("past_the_end"));
        }
        let words = || self.indices.split([' ', ',', '\n']).filter(|word| !word.is_empty());
        let vertices = words().filter_map(|word| word.parse().ok().filter(|&vertex| vertex < 8));
        let list: Vec<_> = vertices.take(MOST_INDICES).collect();
        let problem = (list.len() < words().count()).then_some("bad_index");
        (list, problem)
    }

    /// Where a vertex lies in the buffer.
    fn slot(&self, vertex: usize) -> usize {
        let mistaken = self.index_255 && self.source == Source::Indices;
        if mistaken { pitfalls::index_up_to_255(vertex) } else { technique::index_of(vertex) }
    }

    /// The largest value of an index type is never a vertex. It means "start again".
    fn restarts_at(&self, vertex: usize) -> bool {
        self.index_type == IndexType::Byte && self.slot(vertex) == 255
    }
}

fn upload_vertices(gl: &Gl, params: &Params) -> Mesh {
    let mut vertices = Vec::new();
    for (vertex, (position, color)) in params.positions().into_iter().zip(COLORS).enumerate() {
        let slot = params.slot(vertex);
        vertices.resize(vertices.len().max(slot + 1), [0.0; 5]);
        vertices[slot] = technique::vertex(position, color);
    }

    let ints: Vec<_> = params.list().0.iter().map(|&vertex| params.slot(vertex) as u32).collect();
    let shorts: Vec<_> = ints.iter().map(|&index| index as u16).collect();
    let bytes: Vec<_> = ints.iter().map(|&index| index as u8).collect();
    let indices = match (params.source, params.index_type) {
        (Source::Arrays, _) => Indices::None,
        (Source::Indices, IndexType::Byte) => Indices::Bytes(&bytes),
        (Source::Indices, IndexType::Short) => Indices::Shorts(&shorts),
        (Source::Indices, IndexType::Int) => Indices::Ints(&ints),
    };
    gl.mesh(
        "vertices",
        MeshData {
            indices,
            ..MeshData::triangles(vertices.as_flattened(), &technique::attributes())
        },
    )
}

pub struct Primitives;

impl Lesson for Primitives {
    type Params = Params;
    type Gpu = Mesh;

    const KEYS: &[Key] = &[Key::Left, Key::Right];

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Mesh {
        upload_vertices(gl, &Params::default())
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        if let Some(drag) = input.drag("vertex") {
            let Params { v0, v1, v2, v3, v4, v5, v6, v7, .. } = params;
            *[v0, v1, v2, v3, v4, v5, v6, v7][drag.handle.index as usize] = drag.flat().round();
        }
        params.mode = diagram::chosen_mode(params.mode, input);
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn refresh(&self, gl: &Gl, mesh: &mut Mesh, params: &Params) {
        *mesh = upload_vertices(gl, params);
    }

    fn draw(&self, mesh: &Mesh, params: &Params, frame: &mut Frame) {
        let (list, problem) = params.list();
        let (first, count) = (params.first, list.len() as u32);
        let draw = |frame: &mut Frame, label, mode, point_size: f32| {
            let point_size = (point_size * frame.screen.scale).round();
            let mut shaders = frame.program(&COLORED);
            shaders.uniform("u_point_size", point_size);
            match params.source {
                Source::Arrays => {
                    technique::draw_arrays(&mut shaders, label, mesh, mode, first, count)
                }
                Source::Indices => technique::draw_elements(&mut shaders, label, mesh, mode, count),
            }
        };

        let layout = diagram::Layout::new(frame.area());
        frame.clear("clear", Clear::all(SLATE));
        layout.draw_paper(frame, params.mode);
        frame.view(&diagram::camera(layout.board));
        draw(frame, "the vertices, joined up by the chosen mode", params.mode, 34.0);

        let runs = list.split(|&vertex| params.restarts_at(vertex));
        let shapes: Vec<_> = runs.flat_map(|run| diagram::assemble(params.mode, run)).collect();
        diagram::vertices(frame, params, &shapes);
        diagram::tape(frame, layout.tape, params, &list, &shapes);
        for &mode in Primitive::ALL {
            frame.view(&diagram::camera(layout.thumbnail(mode)));
            draw(frame, mode.name(), mode, 4.0);
        }

        diagram::costs(frame, params, &list);
        frame.readout("primitives", shapes.len());
        if let Some(message) = problem.or(shapes.is_empty().then_some("too_few")) {
            frame.message(message);
        }
    }
}
