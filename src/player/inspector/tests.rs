//! Small scenes with known answers, on a canvas of 8 × 8.

use glam::{Mat4, UVec2, Vec3, uvec2, vec2, vec3};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use super::{Buffer, Inspector, Viewing};
use crate::draw::{Stage, TileRenderer};
use crate::frame::Frame;
use crate::gl::*;
use crate::json::ToJson;
use crate::math::{Camera, Color, PixelRect, Rect, Screen};
use crate::player::display::Display;
use crate::world::{Cell, Image, Layer, TileGrid, TileMap, Tileset, shapes};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen(
    inline_js = "let gl; export function context() { return gl ??= document.createElement('canvas').getContext('webgl2'); }"
)]
extern "C" {
    fn context() -> web_sys::WebGl2RenderingContext;
}

const FLAT: Program = Program::of(&[
    Source {
        path: "shaders/flat.vert",
        text: "#version 300 es\nlayout(location = 0) in vec3 a;\nvoid main() { gl_Position = vec4(a.xy, a.z * 2.0 - 1.0, 1.0); }",
    },
    Source {
        path: "shaders/flat.frag",
        text: "#version 300 es\nprecision highp float;\n#include \"tint.glsl\"\nout vec4 o;\nvoid main() {\nif (u_color.a == 0.0) discard;\no = u_color;\n}",
    },
    Source { path: "shaders/tint.glsl", text: "// A colour.\nuniform vec4 u_color;" },
]);

const SIZE: UVec2 = uvec2(8, 8);
const RED: Color = Color::hex(0xff0000);
const DEPTH_TESTED: State = State { depth_func: Some(Compare::Less), ..State::GL_DEFAULT };

/// One triangle over the whole canvas at each of these depths.
fn sheets(frame: &mut Frame, depths: &[f32], color: Color, state: State) {
    let vertices: Vec<f32> =
        depths.iter().flat_map(|&z| [-1.0, -1.0, z, 3.0, -1.0, z, -1.0, 3.0, z]).collect();
    frame.program(&FLAT).uniform("u_color", color).stream("sheets", &vertices, &[3], state);
}

fn inspect<T>(
    size: UVec2,
    buffer: Buffer,
    scene: impl Fn(&Gl, &mut Frame),
    ask: impl Fn(&mut Inspector) -> T,
) -> T {
    let gl = Gl::new(context());
    let (mut display, mut frame) =
        (Display::new(gl.clone(), Edits::default(), false), Frame::default());
    frame.begin(Screen { pixels: size, scale: 1.0 }, 0.0);
    frame.clear("clear", Clear::color(Color::hex(0x0000c8)).depth(0.5).stencil(0b1010_0101));
    scene(&gl, &mut frame);
    display.renderer.upload(&frame.commands);
    let answer = ask(&mut Inspector::new(
        &mut display,
        &frame.commands,
        size,
        Viewing { buffer, ..Viewing::default() },
    ));
    assert_eq!(gl.take_error(), None);
    answer
}

fn explain(scene: impl Fn(&mut Frame)) -> Value {
    let text = inspect(
        SIZE,
        Buffer::Color,
        |_, frame| scene(frame),
        |inspector| inspector.explain(uvec2(2, 1)).to_json(),
    );
    serde_json::from_str(&text).unwrap()
}

fn stencil(test: Compare, reference: u8, pass: StencilAction) -> State {
    let stencil_func = Some(StencilFunc { test, reference, mask: 0xFF });
    State { stencil_func, stencil_op: StencilOp::on_pass(pass), ..State::GL_DEFAULT }
}

/// The buffer has 24 bits, so it stores one of the two steps on either side of a depth.
#[track_caller]
fn assert_depth(actual: &Value, expected: f32) {
    let steps = (actual.as_f64().unwrap() as f32 - expected) * (1 << 24) as f32;
    assert!(steps.abs() <= 1.0, "{actual} is not {expected}");
}

#[wasm_bindgen_test]
fn each_outcome_is_told_apart() {
    // The pixel is in the second row from the top, so a box on the lower half misses it.
    let lower_half = PixelRect { x: 0, y: 0, width: 8, height: 4 };
    let history = explain(|frame| {
        sheets(frame, &[0.25], RED, State { cull_face: Some(Face::Front), ..State::GL_DEFAULT });
        sheets(frame, &[0.25], RED, State { scissor: Some(lower_half), ..State::GL_DEFAULT });
        frame.clear("elsewhere", Clear::all(RED).within(lower_half));
        sheets(frame, &[0.25], RED.alpha(0.0), State::GL_DEFAULT);
        sheets(frame, &[0.25], RED, stencil(Compare::Equal, 1, StencilAction::Keep));
        sheets(frame, &[0.75], RED, DEPTH_TESTED);
        sheets(frame, &[], RED, DEPTH_TESTED);
        sheets(frame, &[0.25], RED, DEPTH_TESTED);
    });
    let events = history["events"].as_array().unwrap();
    let outcomes: Vec<_> = events
        .iter()
        .map(|event| (event["draw"].as_u64().unwrap(), event["outcome"].as_str().unwrap()))
        .collect();
    let expected = [
        (0, "cleared"),
        (1, "culled"),
        (2, "scissor"),
        (3, "scissor"),
        (4, "discarded"),
        (5, "stencil"),
        (6, "depth"),
        (8, "written"),
    ];
    assert_eq!(outcomes, expected);
    assert!(events[..7].iter().all(|event| event["after"] == json!([0, 0, 200, 255])));
    assert_eq!(history["color"], json!([255, 0, 0, 255]));
    assert_eq!(events[5]["stencil"], json!([165, 165]));
    assert_depth(&events[6]["nearest"], 0.75);
    assert_depth(&events[6]["depth"][0], 0.5);
    assert_depth(&history["depth"], 0.25);
}

#[wasm_bindgen_test]
fn every_stencil_byte_reads_back_exactly() {
    let size = uvec2(16, 16);
    let scene = |_: &Gl, frame: &mut Frame| {
        for value in 0..=255u8 {
            let pixel = PixelRect {
                x: i32::from(value % 16),
                y: 15 - i32::from(value / 16),
                width: 1,
                height: 1,
            };
            frame.clear("one pixel", Clear::default().stencil(value).within(pixel));
        }
    };
    let read = inspect(size, Buffer::Stencil, scene, |inspector| {
        inspector.show(false);
        inspector.scratch(size).values.read(PixelRect::covering(size))
    });
    assert!(read.pixels.iter().map(|pixel| pixel[0]).eq(0..=255));
}

#[wasm_bindgen_test]
fn several_fragments_are_counted_and_no_single_one_is_invented() {
    let history = explain(|frame| {
        let state = State {
            depth_func: Some(Compare::Less),
            ..stencil(Compare::Always, 0, StencilAction::Increment)
        };
        sheets(frame, &[0.375, 0.875, 0.125, 0.25], RED, state);
    });
    let event = &history["events"][1];
    assert_eq!(event["fragments"], json!({ "depth": 2, "written": 2 }));
    assert_eq!(
        (&event["stencil"], &event["source"], &history["overdraw"]),
        (&json!([165, 167]), &Value::Null, &json!(2))
    );
    assert_depth(&event["depth"][1], 0.125);
}

#[wasm_bindgen_test]
fn a_fragment_can_fail_the_stencil_that_its_own_draw_wrote() {
    let history = explain(|frame| {
        sheets(frame, &[0.1, 0.2, 0.3], RED, stencil(Compare::Equal, 165, StencilAction::Zero))
    });
    assert_eq!(history["events"][1]["fragments"], json!({ "stencil": 2, "written": 1 }));
}

#[wasm_bindgen_test]
fn a_blend_reports_its_source() {
    let history = explain(|frame| {
        sheets(frame, &[0.1], Color::from_bytes([250, 100, 0, 102]), State::OVERLAY)
    });
    assert_eq!(history["events"][1]["source"], json!([250, 100, 0, 102]));
    assert_eq!(history["color"], json!([100, 40, 120, 255]));
}

#[wasm_bindgen_test]
fn a_depth_is_turned_back_into_its_distance() {
    let camera = Camera::perspective(
        Rect::new(0.0, 0.0, 8.0, 8.0),
        glam::Vec3::Z,
        glam::Vec3::ZERO,
        40.0,
        1000.0,
    );
    let history = explain(|frame| {
        frame.view(&camera);
        // With near 1 and far 1000, a distance d is stored as (1 − 1/d) / 0.999.
        sheets(frame, &[(1.0 - 1.0 / 1.6) / 0.999], RED, DEPTH_TESTED);
    });
    assert!((history["distance"].as_f64().unwrap() - 1.6).abs() < 1e-4);
}

#[wasm_bindgen_test]
fn the_legend_counts_overdraw() {
    let scene = |_: &Gl, frame: &mut Frame| {
        sheets(frame, &[0.4, 0.9], RED, DEPTH_TESTED);
        sheets(
            frame,
            &[0.1, 0.1],
            RED,
            State {
                scissor: Some(PixelRect { x: 0, y: 0, width: 4, height: 4 }),
                ..State::OVERLAY
            },
        );
    };
    let legend: Value =
        serde_json::from_str(&inspect(SIZE, Buffer::Overdraw, scene, |inspector| {
            inspector.legend().to_json()
        }))
        .unwrap();
    let rows: Vec<_> =
        legend.as_array().unwrap().iter().map(|row| json!([row["value"], row["share"]])).collect();
    assert_eq!(rows, [json!([1, 0.75]), json!([3, 0.25])]);
}

#[wasm_bindgen_test]
fn a_compile_error_names_its_own_file_and_line() {
    let mut renderer = Renderer::new(Gl::new(context()), Edits::default());
    for (index, from, line) in [(0, "gl_Position", 3), (1, "o = u_color", 7), (2, "vec4", 2)] {
        let Source { path, text } = FLAT.sources[index];
        let error = renderer
            .programs
            .edit(&Edits(vec![(path.into(), text.replace(from, "oops"))]), &[FLAT])
            .unwrap_err();
        assert_eq!((error.path, error.line), (path, line), "{}", error.message);
    }
}

#[wasm_bindgen_test]
fn a_tile_ringed_by_another_colour_never_shows_it_at_any_zoom() {
    let inside = |at: UVec2| at.min_element() > 0 && at.max_element() < 17;
    let atlas = Image::from_fn(uvec2(18, 18), |at| {
        if inside(at) { [0, 255, 0, 255] } else { [255, 0, 255, 255] }
    });
    let mut map = TileMap::new(uvec2(12, 12), uvec2(16, 16));
    let grid = TileGrid::new(map.add_picture(atlas), uvec2(18, 18), map.tile_size, 1, 0);
    map.tilesets.push(Tileset::grid(grid));
    map.layers.push(Layer::new("", map.size));
    map.bounds().cells().for_each(|cell| map.layers[0].set(cell, Cell(1)));

    let size = uvec2(96, 96);
    for (zoom, sixteenths) in [1.94, 1.2, 1.0, 0.7]
        .into_iter()
        .flat_map(|zoom| (0..16).map(move |step| (zoom, step as f32)))
    {
        let scene = |gl: &Gl, frame: &mut Frame| {
            frame.view(&Camera::flat(frame.area(), vec2(90.0, 90.0) + sixteenths / 16.0, zoom));
            TileRenderer::new(gl, &map).draw(frame, "tiles", &map, &map.layers[0], map.bounds());
        };
        let picture = inspect(size, Buffer::Color, scene, |inspector| {
            inspector.show(false).read(PixelRect::covering(size))
        });
        assert!(
            picture.pixels.iter().all(|pixel| *pixel == [0, 255, 0, 255]),
            "zoom {zoom}, pan {sixteenths}/16"
        );
    }
}

#[wasm_bindgen_test]
fn matte_scenery_equals_lit_on_flat_faces_away_from_the_highlight() {
    let (size, stage) = (uvec2(48, 48), Stage::DAY);
    let placement = Mat4::from_rotation_y(0.5) * Mat4::from_scale(Vec3::splat(1.5));
    let [lit, matte] = [Stage::lit, Stage::matte].map(|start| {
        let scene = |gl: &Gl, frame: &mut Frame| {
            let cube =
                gl.model("cube", &shapes::cuboid(1.0, 1.0, 1.0).painted(Color::hex(0xe0a060)));
            frame.clear("clear", Clear::all(RED));
            frame.view(&Camera::perspective(
                frame.area(),
                vec3(0.0, 2.0, 4.0),
                Vec3::ZERO,
                40.0,
                20.0,
            ));
            start(&stage, frame).uniform("u_model", placement).draw("cube", &cube, State::SOLID);
        };
        let read =
            |inspector: &mut Inspector| inspector.show(false).read(PixelRect::covering(size));
        inspect(size, Buffer::Color, scene, read).pixels
    });
    let shades = std::collections::BTreeSet::from_iter(&matte);
    assert_eq!(shades.len(), 4, "three faces and the background");
    for (lit, matte) in lit.as_flattened().iter().zip(matte.as_flattened()) {
        assert!(lit.abs_diff(*matte) <= 1, "{lit} and {matte}");
    }
}
