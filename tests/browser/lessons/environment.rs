use crate::support::*;

const PIXELS: [Vec2; 8] = [
    vec2(320.5, 200.5),
    vec2(395.5, 200.5),
    vec2(245.5, 200.5),
    vec2(320.5, 125.5),
    vec2(320.5, 275.5),
    vec2(420.5, 190.5),
    vec2(270.5, 160.5),
    vec2(375.5, 260.5),
];

/// Its light says which way it lies.
fn compass(direction: Vec3) -> Vec3 {
    0.2 * (direction + 1.2)
}

async fn in_the_compass(query: &str) -> Lab {
    let mut lab = Lab::open(&format!("environment?toys=0&guides=0&camera=0,20,4.6&{query}")).await;
    lab.player.open("panorama", Some(cube_map(compass)[..].into()));
    lab
}

/// `light` is given the ray from the eye, and the normal that it meets.
#[track_caller]
fn assert_ball(lab: &mut Lab, light: impl Fn(Vec3, Vec3) -> Vec3) {
    let (sight, picture) =
        (Sight::new(vec2(640.0, 400.0), Vec3::ZERO, 20.0, 4.6).seeing(44.0), lab.capture());
    for pixel in PIXELS {
        let n = sight.on_ball(pixel);
        assert_color(picture.at(pixel), displayed(light((n - sight.eye).normalize(), n)), 3.0);
    }
}

/// By angles, where the shader goes by components.
fn snell(i: Vec3, n: Vec3, index: f32) -> Vec3 {
    let angle = (i.angle_between(-n).sin() / index).asin();
    i.reject_from(n).normalize_or_zero() * angle.sin() - n * angle.cos()
}

#[wasm_bindgen_test]
async fn a_mirror_shows_each_face_the_right_way_round_whether_it_is_uploaded_or_drawn() {
    for live in [0, 1] {
        let mut lab = in_the_compass(&format!("live={live}")).await;
        assert_ball(&mut lab, |i, n| 0.9 * compass(i.reflect(n)));
    }
}

#[wasm_bindgen_test]
async fn glass_bends_the_ray_by_snells_law_and_reflects_schlicks_share() {
    let mut lab = in_the_compass("material=refraction&index=2").await;
    assert_ball(&mut lab, |i, n| compass(snell(i, n, 2.0)));
    assert_ball(lab.set("material=glass"), |i, n| {
        let share = 1.0 / 9.0 + 8.0 / 9.0 * (1.0 + i.dot(n)).powi(5);
        compass(snell(i, n, 2.0)).lerp(compass(i.reflect(n)), share)
    });
}

#[wasm_bindgen_test]
async fn each_mistake_looks_up_the_wrong_direction() {
    assert_ball(&mut in_the_compass("reversed_ray=1").await, |i, n| 0.9 * compass(-i.reflect(n)));
    let mut lab = in_the_compass("view_space=1").await;
    let to_view = glam::Quat::from_rotation_x(20f32.to_radians());
    assert_ball(lab.set("camera=0,20,4.6"), |i, n| 0.9 * compass(to_view * i.reflect(n)));
}

#[wasm_bindgen_test]
async fn only_a_live_map_has_the_toys_in_it() {
    let ball = [250, 130, 390, 270];
    let mut lab = Lab::open("environment?guides=0&toys=0&live=0").await;
    let alone = lab.capture();
    assert_eq!(lab.set("toys=1").capture().share_differing_in(&alone, 6, ball), 0.0);
    assert!(lab.set("live=1").capture().share_differing_in(&alone, 24, ball) > 0.01);
}
