use super::technique::window;
use super::*;
use crate::testing::for_seeds;

#[test]
fn a_layer_slides_as_a_thing_one_over_its_speed_away_would_in_perspective() {
    for_seeds(|rng| {
        let (camera, speed) = (between(rng, 0.0, 50.0), between(rng, 0.1, 2.0));
        // This eye sees what is 100 away at its own size.
        let (area, fov) = (Rect::new(0.0, 0.0, 400.0, 200.0), 90.0);
        let eye = Vec3::X * camera;
        let lens = Camera::perspective(area, eye, eye - Vec3::Z, fov, 2000.0);
        let seen = lens.project(Vec3::NEG_Z * 100.0 / speed).unwrap().x - area.centre().x;
        let window = window(area, Vec2::X * camera, Vec2::splat(speed));
        assert!((seen + window.min.x).abs() < 1e-2);
    });
}

#[test]
fn every_layer_has_a_depth_in_order_and_starts_at_its_own_factor() {
    for_seeds(|rng| {
        let mut map = TileMap::new(uvec2(9, 9), uvec2(16, 16));
        for _ in 0..rng.u32(..14) {
            let mut layer = Layer::new("", map.size);
            layer.visible = rng.u8(..5) > 0;
            layer.parallax.x = [1.0, 1.0, 0.3, -1.0, 2.5][rng.usize(..5)];
            map.layers.push(layer);
        }
        let scene = Scene::of(&map);
        let layers = scene.depths.clone().flat_map(|depth| scene.layers_at(depth));
        assert!(layers.eq(0..scene.map.layers.len()));
        assert!(scene.depths.clone().all(|depth| !scene.layers_at(depth).is_empty()));
        for (index, layer) in map.layers.iter().enumerate() {
            if let Some(slider) = scene.factors[scene.depth_of(index)] {
                assert_eq!(scene.own_speed(index, slider), layer.parallax);
            }
        }
    });
}
