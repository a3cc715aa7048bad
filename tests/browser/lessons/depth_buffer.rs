use glam::Quat;

use crate::support::*;

async fn lab(query: &str) -> Lab {
    Lab::open(&format!("depth-buffer?guides=0&method=buffer&{query}")).await
}

fn sight() -> Sight {
    Sight::new(vec2(640.0, 400.0), Vec3::Y * -0.3, 45.0, 11.0)
}

/// Which stick a colour belongs to: coral, teal or violet.
fn stick([r, g, b]: [u8; 3]) -> Option<usize> {
    let [r, g, b] = [r, g, b].map(f32::from);
    [r > 1.7 * g, g > 3.0 * r, b > 1.3 * g && r > g].iter().position(|&it| it)
}

/// How many of the three crossings show the stick that really lies on top.
fn right_crossings(picture: &Picture) -> usize {
    let is_right = |index: usize| {
        let turn = Quat::from_rotation_y(index as f32 * std::f32::consts::TAU / 3.0);
        // Where the sight line through the middle of the lower stick's top meets the upper one.
        let pixel = sight().pixel(turn * vec3(1.82, 0.62, 1.05));
        stick(picture.at(pixel)) == Some(index)
    };
    (0..3).filter(|&index| is_right(index)).count()
}

#[wasm_bindgen_test]
async fn the_buffer_gets_every_crossing_right_in_either_order_and_the_painter_cannot() {
    let (forwards, backwards) = (lab("").await.capture(), lab("reverse=1").await.capture());
    assert_eq!([&forwards, &backwards].map(right_crossings), [3, 3]);
    assert!(forwards.share_differing(&backwards, 2) < 0.001);
    assert!((1..3).contains(&right_crossings(&lab("method=painter").await.capture())));
}

#[wasm_bindgen_test]
async fn the_gpus_depth_and_both_greys_follow_from_the_projection() {
    for (near, far) in [(4.0, 20.0), (1.0, 300.0)] {
        let mut lab = lab(&format!("drawn=1&near={near}&far={far}&shade=depth")).await;
        let (depths, distances) = (lab.capture(), lab.set("shade=distance").capture());
        for pixel in [vec2(320.5, 100.5), vec2(250.5, 190.5), vec2(380.5, 290.5)] {
            let arm = sight().on_plane(pixel, Vec3::Y, 0.0) - sight().eye;
            let d = arm.dot(vec3(0.0, -1.0, -1.0).normalize());
            let ndc = (far + near) / (far - near) - 2.0 * far * near / ((far - near) * d);
            let depth = 0.5 + 0.5 * ndc;
            let history = lab.player.explain_pixel(pixel.x as u32, pixel.y as u32).unwrap();
            let history: serde_json::Value = serde_json::from_str(&history).unwrap();
            assert!((history["depth"].as_f64().unwrap() as f32 - depth).abs() < 1e-4, "{history}");
            assert_color(depths.at(pixel), [255.0 * depth; 3], 1.0);
            assert_color(distances.at(pixel), [255.0 * (d - 7.4) / 7.2; 3], 1.0);
        }
    }
}

#[wasm_bindgen_test]
async fn few_bits_sink_the_sticks_until_the_near_plane_moves_out() {
    let mut shown = Vec::new();
    for query in ["bits=24&near=0.1", "bits=8&near=0.1", "bits=8&near=6"] {
        shown.push(lab(query).await.capture().count(|it| stick(it).is_some()) as f32);
    }
    assert!(shown[1] < 0.8 * shown[0] && shown[2] > 0.97 * shown[0], "{shown:?}");
}

#[wasm_bindgen_test]
async fn sorting_by_centres_paints_the_board_over_the_far_stick() {
    let mut violet = Vec::new();
    for by_centres in [0, 1] {
        let query = format!("method=painter&sort_by_centres={by_centres}&camera=60,35,11");
        violet.push(lab(&query).await.capture().count(|it| stick(it) == Some(2)));
    }
    assert!(violet[0] > 3000 && violet[1] < violet[0] / 2, "{violet:?}");
}

#[wasm_bindgen_test]
async fn depths_that_are_not_cleared_hide_the_board() {
    let on_the_board = sight().pixel(Vec3::Z * 2.4);
    assert!(lab("").await.capture().at(on_the_board)[0] > 150);
    assert!(lab("not_cleared=1").await.capture().at(on_the_board)[0] < 80);
}

#[wasm_bindgen_test]
async fn the_offset_keeps_all_of_the_decal_and_without_it_patches_are_lost() {
    let mut blue = Vec::new();
    for query in ["method=painter", "", "coplanar=1"] {
        let picture = lab(&format!("drawn=1&camera=20,32,10&{query}")).await.capture();
        blue.push(picture.count(|[r, _, b]| b > 150 && r < 100));
    }
    assert!(blue[0] > 5000 && blue[1] == blue[0] && blue[2] < blue[0] * 95 / 100, "{blue:?}");
}
