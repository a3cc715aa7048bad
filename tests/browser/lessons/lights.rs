use crate::support::*;

const DARK: &str = "ambient=0&moonlight=0&intensity=0&lanterns=0&spotlight=0&gloss=0";
/// A place on the square, clear of all that stands on it.
const POINT: Vec3 = vec3(0.0, 0.0, 2.1);
const BEACON: Vec3 = vec3(-4.5, 4.0, -1.5);

async fn island(query: &str) -> Lab {
    let link = format!("lights?{DARK}&guides=none&lamp_color=ffffff&camera=0,45,10&{query}");
    let mut lab = Lab::open(&link).await;
    lab.player.omit("halos\nbeam".into());
    lab
}

fn sight() -> Sight {
    Sight::new(vec2(640.0, 400.0), Vec3::ZERO, 45.0, 10.0).seeing(46.0)
}

/// The green light that the display gives where a point of the square is.
fn light_at(lab: &mut Lab, point: Vec3) -> f32 {
    let pixel = sight().pixel(point);
    let stored = f32::from(lab.capture().at(pixel)[1]) / 255.0;
    if stored <= 0.04045 { stored / 12.92 } else { ((stored + 0.055) / 1.055).powf(2.4) }
}

#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() <= 0.03 * expected + 0.001, "{actual} is not {expected}");
}

#[wasm_bindgen_test]
async fn twice_as_far_gives_a_quarter_unless_the_fall_off_is_left_out() {
    let mut lab = island("intensity=3&probe=0,2.1").await;
    let mut under = |query: &str| (light_at(lab.set(query), POINT), lab.number("from_lamp"));
    let (near, far) = (under("lamp=0,1.5,2.1"), under("lamp=0,3,2.1"));
    assert!(near.0 > 0.2 && near.0 < 0.9);
    assert_near(far.0, near.0 / 4.0);
    assert_near(near.1, 3.0 / 2.25);
    assert_near(far.1, 3.0 / 9.0);

    let (far, near) = (under("no_falloff=1&intensity=1"), under("lamp=0,1.5,2.1"));
    assert!(far.0 > 0.2 && far.0 < 0.9);
    assert_near(far.0, near.0);
}

#[wasm_bindgen_test]
async fn the_moon_follows_the_sine_of_its_height_and_lights_add_up() {
    let mut lab = island("moonlight=1&moon_height=90").await;
    let overhead = light_at(&mut lab, POINT);
    let moon = light_at(lab.set("moon_height=30"), POINT);
    assert!(overhead > 0.1);
    assert_near(moon, overhead / 2.0);
    let both = light_at(lab.set("intensity=2"), POINT);
    assert_near(both, moon + light_at(lab.set("moonlight=0"), POINT));
}

#[wasm_bindgen_test]
async fn a_spot_is_whole_inside_dark_outside_and_squared_in_between() {
    let mut lab = island("spotlight=150&aim=-1.5,2.5&probe=0,2.1&inner=44&outer=45").await;
    let whole = light_at(&mut lab, POINT);
    let angle = (POINT - BEACON).angle_between(vec3(-1.5, 0.0, 2.5) - BEACON);
    let [inner, outer] = [5f32, 18.0].map(|degrees| degrees.to_radians().cos());
    let share = ((angle.cos() - outer) / (inner - outer)).powi(2);
    assert!(whole > 0.2 && whole < 0.9 && share > 0.2 && share < 0.8, "{whole}, {share}");
    assert_near(light_at(lab.set("inner=5&outer=18"), POINT), whole * share);
    assert_near(lab.number("cone"), share);
    assert_eq!(light_at(lab.set("outer=8"), POINT), 0.0);
}

#[wasm_bindgen_test]
async fn each_glint_follows_its_formula_and_a_short_half_vector_puts_it_out() {
    let lamp = vec3(0.0, 3.0, 1.1);
    let (l, v) = ((lamp - POINT).normalize(), (sight().eye - POINT).normalize());
    let caught = 4.0 * l.y / lamp.distance_squared(POINT);
    let mut lab = island("intensity=4&lamp=0,3,1.1&shininess=16&probe=0,2.1").await;
    let matte = light_at(&mut lab, POINT);
    for (query, readout, cosine) in [
        ("gloss=1&highlight=phong", "phong", (l * vec3(-1.0, 1.0, -1.0)).dot(v)),
        ("highlight=blinn", "blinn", (l + v).normalize().y),
        ("short_half=1", "blinn", (l + v).y / 2.0),
    ] {
        assert_near(light_at(lab.set(query), POINT), matte + caught * cosine.powi(16));
        assert_near(lab.number(readout), cosine.powi(16));
    }
}

#[wasm_bindgen_test]
async fn a_short_half_vector_takes_the_moons_path_off_the_sea() {
    let mut lab = Lab::open("lights?guides=none&intensity=0&lanterns=0&spotlight=0").await;
    lab.player.omit("moon\nstars\nwindows".into());
    let mut glitter = |query| lab.set(query).capture().count(|[_, green, _]| green > 140);
    let (right, wrong) = (glitter(""), glitter("short_half=1"));
    assert!(right > 300 && wrong < right / 5, "{right}, {wrong}");
}

#[wasm_bindgen_test]
async fn the_moon_goes_where_it_is_dragged() {
    let mut lab = Lab::open("lights").await;
    let (from, by) = (lab.locate("handles", "moon"), vec2(-200.0, -20.0));
    assert!(lab.drag("moon", by).locate("handles", "moon").distance(from + by) < 5.0);
}
