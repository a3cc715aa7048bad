use super::technique::{follow, map_to_screen, visible_range};
use super::*;
use crate::testing::{cases, for_seeds, random_vec3};

const TILE: Vec2 = Vec2::splat(16.0);
/// The map of these tests begins this many tiles before tile 0, so that no screen sees its edge.
const SPARE: i32 = 512;

fn range_on_endless_map(tile: Vec2, player: Vec2, screen: Vec2) -> CellRange {
    let centre = player + SPARE as f32 * tile;
    let range = on_both_axes(visible_range, centre, screen, tile, IVec2::MAX);
    CellRange { first: range.first - SPARE, last: range.last - SPARE }
}

#[test]
fn placement_and_range_match_the_reference_cases() {
    for case in cases("scroll_tile_to_screen") {
        let [tile, size, player, screen] =
            ["tile", "size", "player", "screen"].map(|name| Vec2::from(case.array(name)));
        let range = range_on_endless_map(size, player, screen);
        case.expect("top_left", &map_to_screen(tile * size, player, screen).to_array());
        case.expect("visible_first", &range.first.as_vec2().to_array());
        case.expect("visible_last", &range.last.as_vec2().to_array());
    }
}

#[test]
fn the_range_covers_the_screen_with_no_tile_to_spare() {
    for_seeds(|rng| {
        let [player, screen] =
            [900.0, 500.0].map(|reach| random_vec3(rng, reach).truncate().abs().ceil());
        let CellRange { first, last } = range_on_endless_map(TILE, player, screen);
        let corner = |tile: IVec2| map_to_screen(tile.as_vec2() * TILE, player, screen);
        assert!(corner(first).cmple(Vec2::ZERO).all() && corner(first + 1).cmpgt(Vec2::ZERO).all());
        assert!(corner(last).cmplt(screen).all() && corner(last + 1).cmpge(screen).all());
    });
}

#[test]
fn the_range_stops_at_both_ends_of_the_map() {
    assert_eq!(visible_range(8.0, 64.0, 16.0, 10), ivec2(0, 2));
    assert_eq!(visible_range(152.0, 64.0, 16.0, 10), ivec2(7, 9));
}

#[test]
fn the_camera_stops_half_a_screen_from_each_end_and_centres_a_small_map() {
    let cameras = [60.0, 521.0, 1000.0].map(|player| follow(player, 280.0, 1024.0));
    assert_eq!(cameras, [140.0, 521.0, 884.0]);
    assert_eq!([0.0, 128.0].map(|player| follow(player, 280.0, 128.0)), [64.0; 2]);
}
