//! A draw call is a list of vertices and a mode, which says how to join them up. The list is
//! either a run of the buffer itself, or a run of indices into it.

mod diagram;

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
/// Five floats: x, y, r, g, b.
const VERTEX_BYTES: usize = 20;
const MOST_INDICES: usize = 18;
const COLORED: Program = program!("primitives/primitives.vert", "primitives/primitives.frag");

/// What the GPU makes of a list of vertices: the corners of each point, line or triangle.
fn assemble(mode: Primitive, list: &[usize]) -> Vec<Vec<usize>> {
    let n = list.len();
    let each = |count: usize, corners: &dyn Fn(usize) -> Vec<usize>| {
        (0..count).map(|i| corners(i).iter().map(|&place| list[place]).collect()).collect()
    };
    match mode {
        Primitive::Points => each(n, &|i| vec![i]),
        Primitive::Lines => each(n / 2, &|i| vec![2 * i, 2 * i + 1]),
        Primitive::LineStrip => each(n.saturating_sub(1), &|i| vec![i, i + 1]),
        Primitive::LineLoop => each(if n < 2 { 0 } else { n }, &|i| vec![i, (i + 1) % n]),
        Primitive::Triangles => each(n / 3, &|i| vec![3 * i, 3 * i + 1, 3 * i + 2]),
        // Every second triangle swaps its first two corners, so that all are wound the same way.
        Primitive::TriangleStrip => {
            each(n.saturating_sub(2), &|i| vec![i + i % 2, i + 1 - i % 2, i + 2])
        }
        Primitive::TriangleFan => each(n.saturating_sub(2), &|i| vec![0, i + 1, i + 2]),
    }
}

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

    /// Where a vertex lies in the buffer. The pitfall moves one to the end of a buffer of 256.
    fn slot(&self, vertex: usize) -> usize {
        if self.index_255 && self.source == Source::Indices && vertex == 3 { 255 } else { vertex }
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
        vertices[slot] = [position.x, position.y, color.r, color.g, color.b];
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
        MeshData { indices, ..MeshData::triangles(vertices.as_flattened(), &[2, 3]) },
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
        let first = if params.source == Source::Arrays { params.first } else { 0 };
        let draw = |frame: &mut Frame, label, mode, point_size: f32| {
            let point_size = (point_size * frame.screen.scale).round();
            frame.program(&COLORED).uniform("u_point_size", point_size).primitive(mode).draw_range(
                label,
                mesh,
                first..first + list.len() as u32,
                State::OVERLAY,
            );
        };

        let layout = diagram::Layout::new(frame.area());
        frame.clear("clear", Clear::all(SLATE));
        layout.draw_paper(frame, params.mode);
        frame.view(&diagram::camera(layout.board));
        draw(frame, "the vertices, joined up by the chosen mode", params.mode, 34.0);

        let runs = list.split(|&vertex| params.restarts_at(vertex));
        let shapes: Vec<_> = runs.flat_map(|run| assemble(params.mode, run)).collect();
        diagram::vertices(frame, params, &shapes);
        diagram::tape(frame, layout.tape, params, &list, &shapes);
        for &mode in Primitive::ALL {
            frame.view(&diagram::camera(layout.thumbnail(mode)));
            draw(frame, mode.name(), mode, 4.0);
        }

        // Arrays repeat a shared vertex in full. Indices store it once, and repeat only its number.
        let distinct = (0..8).filter(|vertex| list.contains(vertex)).count();
        let index_bytes = [1, 2, 4][params.index_type as usize];
        frame.readout("n", list.len());
        frame.readout("distinct", distinct);
        frame.readout("index_bytes", index_bytes);
        frame.readout("as_arrays", list.len() * VERTEX_BYTES);
        frame.readout("as_indices", distinct * VERTEX_BYTES + list.len() * index_bytes);
        frame.readout("primitives", shapes.len());
        if let Some(message) = problem.or(shapes.is_empty().then_some("too_few")) {
            frame.message(message);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn five_vertices_are_joined_as_the_specification_says() {
        let expected: [&[&[usize]]; 7] = [
            &[&[5], &[6], &[7], &[8], &[9]],
            &[&[5, 6], &[7, 8]],
            &[&[5, 6], &[6, 7], &[7, 8], &[8, 9]],
            &[&[5, 6], &[6, 7], &[7, 8], &[8, 9], &[9, 5]],
            &[&[5, 6, 7]],
            &[&[5, 6, 7], &[7, 6, 8], &[7, 8, 9]],
            &[&[5, 6, 7], &[5, 7, 8], &[5, 8, 9]],
        ];
        for (&mode, shapes) in Primitive::ALL.iter().zip(expected) {
            assert_eq!(assemble(mode, &[5, 6, 7, 8, 9]), shapes);
            assert!(assemble(mode, &[]).is_empty());
        }
    }

    #[test]
    fn the_triangles_of_any_zigzag_strip_are_all_wound_one_way() {
        for_seeds(|rng| {
            let list: Vec<_> = (0..rng.u32(3..20) as usize).collect();
            let zigzag: Vec<_> =
                list.iter().map(|&i| vec2(i as f32 + rng.f32(), (i % 2) as f32)).collect();
            for corners in assemble(Primitive::TriangleStrip, &list) {
                let [a, b, c] = [0, 1, 2].map(|i| zigzag[corners[i]]);
                assert!((b - a).perp_dot(c - a) < 0.0);
            }
        });
    }
}
