use crate::support::*;

/// At 880 × 550 the map is drawn at two pixels a texel from here, and the atlas at one.
const MAP: Vec2 = vec2(320.0, 67.0);
const ATLAS: Vec2 = vec2(8.0, 34.0);

async fn open(query: &str) -> Lab {
    let mut lab = Lab::open(&format!("tile-map?guides=0&{query}")).await;
    lab.resize(880, 550);
    lab
}

fn on_map(x: i32, y: i32) -> Vec2 {
    MAP + vec2(x as f32 + 0.5, y as f32 + 0.5) * 32.0
}

/// Presses at the first point and lets go at the last, a frame apart.
fn stroke(lab: &mut Lab, points: &[Vec2]) {
    for at in points {
        lab.player.point(at.x, at.y, true);
        lab.step(0);
    }
    let end = points[points.len() - 1];
    lab.player.point(end.x, end.y, false);
    lab.step(0);
}

fn act(lab: &mut Lab, actions: &[&str]) {
    for &action in actions {
        lab.player.action(action.into());
        lab.step(0);
    }
}

fn tap(lab: &mut Lab, keys: &[&str]) {
    for key in keys {
        lab.player.key(key, true);
        lab.player.key(key, false);
        lab.step(0);
    }
}

fn ids<const N: usize>(lab: &mut Lab, cells: [(i32, i32); N]) -> [i32; N] {
    cells.map(|(x, y)| lab.set(&format!("cell={x},{y}")).number("id") as i32)
}

#[wasm_bindgen_test]
async fn a_painted_id_shows_its_tile_of_the_atlas_at_its_cell() {
    let atlas = Picture::load("assets/pixel-art/tiles.png").await;
    assert_eq!((atlas.width, atlas.height()), (256, 112), "level::ATLAS is out of date");
    let mut lab = open("tile=37&layer=2").await;
    stroke(&mut lab, &[on_map(9, 4)]);
    let picture = lab.set("cell=0,0").capture();
    for texel in (0..256).map(|index| vec2((index % 16) as f32, (index / 16) as f32)) {
        let drawn = picture.at(MAP + (vec2(9.0, 4.0) * 16.0 + texel) * 2.0);
        assert_eq!(drawn, atlas.at(vec2(5.0, 2.0) * 16.0 + texel), "{texel}");
    }
    assert_eq!(lab.number("map_bytes"), (16 * 13 * 3 * 4 + 256 * 112 * 4) as f32);
    assert_eq!(lab.number("picture_bytes"), (256 * 208 * 4) as f32);
}

#[wasm_bindgen_test]
async fn a_quick_stroke_has_no_gaps_and_is_one_step_that_outlives_a_restart_and_a_lost_context() {
    let (mut lab, row) = (open("layer=2").await, [(2, 7), (5, 7), (8, 7), (9, 7)]);
    stroke(&mut lab, &[on_map(2, 7), on_map(8, 7)]);
    lab.restart().lose_context();
    assert_eq!(ids(&mut lab, row), [11, 11, 11, -1]);
    tap(&mut lab, &["undo"]);
    assert_eq!(ids(&mut lab, row), [-1; 4]);
    act(&mut lab, &["redo"]);
    stroke(lab.set("tool=erase"), &[on_map(5, 7)]);
    assert_eq!(ids(&mut lab, row), [11, -1, 11, -1]);
}

#[wasm_bindgen_test]
async fn a_tree_dragged_out_of_the_atlas_is_painted_whole() {
    let mut lab = open("layer=2&tool=erase").await;
    stroke(&mut lab, &[ATLAS + vec2(24.0, 88.0), ATLAS + vec2(8.0, 72.0)]);
    stroke(&mut lab, &[on_map(3, 6), on_map(5, 6)]);
    assert_eq!(ids(&mut lab, [(3, 6), (4, 6), (5, 6), (6, 7)]), [64, 65, 64, 81]);
}

#[wasm_bindgen_test]
async fn the_keyboard_paints_fills_and_picks() {
    let mut lab = open("layer=2&cell=1,5").await;
    lab.player.key("space", true);
    tap(lab.step(0), &["left"]);
    tap(&mut lab, &["right"; 20]);
    lab.player.key("space", false);
    tap(lab.step(0).set("tile=15"), &["down", "enter", "space"]);
    assert_eq!(ids(&mut lab, [(0, 4), (0, 5), (15, 5), (0, 12)]), [-1, 11, 11, 15]);
    tap(lab.set("cell=3,5"), &["enter", "enter", "space"]);
    assert!(lab.query().contains("tool=pick&layer=2&tile=11&"));
}

#[wasm_bindgen_test]
async fn resizing_keeps_what_fits_and_undo_brings_back_the_rest() {
    let mut lab = open("tool=resize&layer=1").await;
    let size = |lab: &mut Lab| [lab.number("columns"), lab.number("rows")];
    stroke(&mut lab, &[on_map(2, 2), on_map(16, 13)]);
    assert_eq!((size(&mut lab), ids(&mut lab, [(15, 11)])), ([17.0, 14.0], [53]));
    stroke(&mut lab, &[on_map(3, 1)]);
    assert_eq!(size(&mut lab), [4.0, 2.0]);
    act(&mut lab, &["undo"]);
    assert_eq!(ids(&mut lab, [(15, 11)]), [53]);
}

#[wasm_bindgen_test]
async fn layers_are_added_raised_hidden_and_deleted_within_their_limits() {
    let mut lab = open("layer=1&cell=15,11").await;
    act(&mut lab, &["raise_layer", "hide_layer"]);
    tap(&mut lab, &["space"]);
    assert_eq!((lab.number("id"), lab.notes()["messages"][0].as_str()), (53.0, Some("hidden")));
    act(&mut lab, &["add_layer"; 9]);
    assert_eq!((lab.number("layers"), lab.number("id")), (8.0, -1.0));
    act(&mut lab, &["remove_layer"; 9]);
    assert_eq!((lab.number("layers"), lab.number("id")), (1.0, -1.0));
}

#[wasm_bindgen_test]
async fn zooming_holds_the_cell_under_the_pointer_and_a_pinch_paints_nothing() {
    let (mut lab, at) = (open("layer=2").await, on_map(13, 9));
    lab.player.point(at.x, at.y, true);
    lab.step(0).player.point(f32::NAN, f32::NAN, false);
    lab.player.point(at.x, at.y, false);
    lab.player.pan_and_zoom(0.0, 0.0, 1.5);
    lab.step(0).set("cell=0,0").player.point(at.x + 1.0, at.y, false);
    assert_eq!((lab.readout("at").to_string(), lab.number("id")), ("[13,9]".into(), -1.0));
}

#[wasm_bindgen_test]
async fn only_the_pitfall_lets_other_tiles_bleed_into_open_water() {
    let mut lab = open("tool=fill&tile=9&cell=0,0").await;
    act(&mut lab, &["clear"]);
    tap(&mut lab, &["space"]);
    // Every texel of the water has at least 90 more blue than red; the sand beside it has less.
    let foreign = |lab: &mut Lab| {
        let picture = lab.capture();
        let middle =
            (0..200 * 200).map(|at| vec2(480.0 + (at % 200) as f32, 180.0 + (at / 200) as f32));
        middle
            .map(|at| picture.at(at))
            .filter(|&[r, _, b]| i32::from(b) - i32::from(r) < 90)
            .count()
    };
    for (step, zoom) in [0.97, 0.6, 1.0, 1.94].into_iter().enumerate() {
        lab.set(&format!("zoom={zoom}&centre={},104", 128.0 + step as f32 / 16.0));
        assert_eq!(foreign(lab.set("bleeding=0")), 0, "{zoom}");
        assert!(foreign(lab.set("bleeding=1")) > 300, "{zoom}");
    }
}
