use super::scene::TILE;
use super::sight::{screen_to_tile, tile_to_screen};
use super::technique::{back_to_front, nearest, reach};
use super::*;
use crate::testing::{cases, for_seeds};

#[test]
fn placement_and_picking_match_the_reference_cases() {
    for case in cases("iso_tile_to_screen") {
        let [tile, size, screen] = ["tile", "size", "screen"].map(|name| case.array(name).into());
        let corner = tile_to_screen(tile, size, screen);
        case.expect("top_left", &corner.to_array());
        case.expect("centre", &(corner + size / 2.0).to_array());
    }
    for case in cases("iso_screen_to_tile") {
        let [point, size, screen] = ["point", "size", "screen"].map(|name| case.array(name).into());
        let fractional = screen_to_tile(point, size, screen);
        case.expect("fractional", &fractional.to_array());
        case.expect("tile", &nearest(fractional).as_vec2().to_array());
    }
}

fn random(rng: &mut Rng, low: f32, high: f32) -> Vec2 {
    vec2(between(rng, low, high), between(rng, low, high))
}

#[test]
fn picking_anywhere_in_a_diamond_finds_its_tile() {
    for_seeds(|rng| {
        let (size, screen) = (random(rng, 8.0, 128.0), random(rng, 1.0, 4096.0));
        let tile = random(rng, -100.0, 100.0).round();
        let across = between(rng, -1.0, 1.0);
        let inside = vec2(across, between(rng, -1.0, 1.0) * (1.0 - across.abs())) * 0.99;
        let point = tile_to_screen(tile, size, screen) + (inside + 1.0) * size / 2.0;
        assert_eq!(nearest(screen_to_tile(point, size, screen)), tile.as_ivec2());
    });
}

#[test]
fn the_range_leaves_no_pixel_bare_on_any_screen() {
    for_seeds(|rng| {
        let (size, screen) = (random(rng, 8.0, 128.0).round(), random(rng, 1.0, 4096.0).round());
        let player = random(rng, 0.0, 100.0);
        // The range is convex, so it covers the screen if it covers the corner pixels.
        for corner in (Rect { min: Vec2::splat(0.5), max: screen - 0.5 }).corners() {
            let tile = nearest(player + screen_to_tile(corner, size, screen));
            assert!((tile - nearest(player)).abs().max_element() <= reach(screen, size));
        }
    });
}

#[test]
fn back_to_front_has_each_cell_once_from_the_top_of_the_screen_down() {
    for_seeds(|rng| {
        let first = nearest(random(rng, -9.0, 9.0));
        let range = CellRange { first, last: first + nearest(random(rng, 0.0, 9.0)) };
        let mut order = Vec::new();
        back_to_front(range, |cell| order.push(cell));
        assert!(order.is_sorted_by_key(|cell| tile_to_screen(cell.as_vec2(), TILE, TILE).y));
        order.sort_by_key(|cell| (cell.y, cell.x));
        assert_eq!(order, range.cells().collect::<Vec<_>>());
    });
}

#[test]
fn on_any_grid_a_point_picks_a_cell_that_is_in_range_and_placed_round_it() {
    for_seeds(|rng| {
        for orientation in Orientation::ALL {
            let tile = uvec2(rng.u32(8..100), rng.u32(8..100)) * 2;
            let map = TileMap { orientation, ..TileMap::new(uvec2(50, 50), tile) };
            let params = Params { width: rng.u32(64..400), ..Params::default() };
            let sight = Sight::new(&map, vec2(between(rng, -9.0, 9.0), 3.0), &params);
            let point = sight.screen * vec2(rng.f32(), rng.f32());
            let picked = sight.pick(point);
            assert!(sight.range.contains(picked), "{orientation:?}");
            assert!(Rect::at(sight.place(picked), sight.tile).inset(-0.01).contains(point));
            assert_eq!(map.cell_at(sight.on_map(sight.place(picked) + sight.tile / 2.0)), picked);
        }
    });
}

#[test]
fn the_technique_puts_each_cell_where_the_map_has_it() {
    for_seeds(|rng| {
        let [size, tile] = [(); 2].map(|()| uvec2(rng.u32(1..200), rng.u32(1..200)));
        let cell = nearest(random(rng, -999.0, 999.0));
        for orientation in Orientation::ALL {
            let map = TileMap { orientation, ..TileMap::new(size, tile) };
            assert_eq!(sight::cell_rect(&map, cell), map.cell_rect(cell));
        }
    });
}
