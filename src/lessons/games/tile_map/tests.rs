use super::fill::Region;
use super::merging::merged;
use super::*;
use crate::testing::for_seeds;

/// `map-png` and the other lessons draw by the usual rules.
#[test]
fn the_technique_builds_the_same_quads_as_the_usual_rules() {
    for_seeds(|rng| {
        let (ours, usual) = (&quads::RIGHT, TileRules::USUAL);
        let [size, tile] = [200, 40].map(|most| uvec2(rng.u32(1..most), rng.u32(1..most)));
        let tileset = Tileset::grid(TileGrid::new(0, size, tile, rng.u32(..4), rng.u32(..4)));
        for id in 0..tileset.count() + 2 {
            assert_eq!((ours.tile)(&tileset, id), (usual.tile)(&tileset, id));
        }
        for orientation in Orientation::ALL {
            let map = TileMap { orientation, ..TileMap::new(size, tile) };
            let cell = ivec2(rng.i32(-999..999), rng.i32(-999..999));
            let rect = (usual.cell_rect)(&map, cell);
            assert_eq!((ours.cell_rect)(&map, cell), rect);
            assert_eq!((ours.sample_limits)(rect), (usual.sample_limits)(rect));
        }
    });
}

#[test]
fn a_fill_paints_its_pattern_on_just_the_like_cells_that_join_up() {
    for_seeds(|rng| {
        let (axis, shift_even, hex_side) = (rng.usize(..2), rng.bool(), rng.bool().then_some(8));
        let staggered = Orientation::Staggered { axis, shift_even, hex_side };
        let mut map = TileMap::new(uvec2(6, 5), uvec2(32, 24));
        map.orientation =
            [Orientation::Orthogonal, Orientation::Isometric, staggered, staggered][rng.usize(..4)];
        let bounds = CellRange::at(ivec2(rng.i32(-3..3), rng.i32(-3..3)), map.size);
        let (mut before, start) = (Layer::covering("", bounds), bounds.first + 2);
        bounds.cells().for_each(|cell| before.set(cell, Cell(rng.u32(..2))));

        let share_an_edge = |a, b| {
            let (a, b) = (map.cell_outline(a), map.cell_outline(b));
            a.iter().filter(|corner| b.contains(corner)).count() == 2
        };
        let mut region = vec![start];
        while let Some(cell) = bounds.cells().find(|&cell| {
            before.get(cell) == before.get(start)
                && !region.contains(&cell)
                && region.iter().any(|&other| share_an_edge(cell, other))
        }) {
            region.push(cell);
        }

        let (mut after, pattern) = (before.clone(), [Some(Cell(7)), Some(Cell(8)), None]);
        Region::around(start, &before, map.orientation).paint(&mut after, &|_| pattern.into());
        for cell in bounds.cells() {
            let tile = pattern[(cell - bounds.first).x as usize % 3];
            let expected = tile.filter(|_| region.contains(&cell)).unwrap_or(before.get(cell));
            assert_eq!(after.get(cell), expected);
        }
    });
}

#[test]
fn undo_and_redo_agree_with_two_plain_stacks() {
    for_seeds(|rng| {
        let mut work = Work::new(scene::blank(UVec2::ONE));
        let (mut past, mut future) = (vec![work.map.layers[0].get(IVec2::ZERO)], Vec::new());
        for _ in 0..40 {
            match rng.u32(..3) {
                0 => {
                    work.undo();
                    future.extend(past.split_off((past.len() - 1).max(1)));
                }
                1 => {
                    work.redo();
                    past.extend(future.pop());
                }
                _ => {
                    let cell = Cell(rng.u32(..4));
                    work.map.layers[0].set(IVec2::ZERO, cell);
                    work.settle();
                    if past.last() != Some(&cell) {
                        past.push(cell);
                        future.clear();
                    }
                }
            }
            assert_eq!(past.last(), Some(&work.map.layers[0].get(IVec2::ZERO)));
        }
    });
}

#[test]
fn each_cell_is_mine_if_i_painted_it_and_otherwise_theirs() {
    for_seeds(|rng| {
        let base = scene::blank(uvec2(6, 4));
        let [mine, theirs] = [(); 2].map(|_| {
            let mut map = base.clone();
            for _ in 0..9 {
                let cell = ivec2(rng.i32(0..6), rng.i32(0..4));
                map.layers[1].set(cell, Cell(rng.u32(1..9)));
            }
            if rng.bool() {
                map.layers.push(Layer::new(&rng.u64(..).to_string(), map.size));
            }
            map
        });
        let map = merged(&mine, &base, &theirs, 8);
        assert_eq!(map.layers.len(), mine.layers.len() + theirs.layers.len() - 3);
        for cell in base.bounds().cells() {
            let [mine, theirs, found] = [&mine, &theirs, &map].map(|it| it.layers[1].get(cell));
            assert_eq!(found, if mine == Cell::EMPTY { theirs } else { mine });
        }
    });
}

fn opened(map: TileMap) -> Work {
    Work::of(&level::Level { map, is_grid: false, is_uncut: false })
}

fn scribble(work: &mut Work, rng: &mut Rng) {
    for _ in 0..12 {
        let (layers, place) = (&mut work.map.layers, ivec2(rng.i32(-3..40), rng.i32(-3..8)));
        let index = rng.usize(..layers.len());
        match rng.u32(..9) {
            0 if layers.len() > 1 => drop(layers.remove(index)),
            1 => layers.insert(index, Layer::new(&format!("新{}", rng.u64(..)), work.map.size)),
            2 => layers[index].visible ^= true,
            3 => layers[index] = layers[index].reframed(CellRange::at(place, uvec2(9, 4))),
            _ => layers[index].set(place, Cell(rng.u32(..))),
        }
    }
    work.settle();
}

#[test]
fn edits_to_a_file_come_back_whole_and_can_be_undone() {
    for_seeds(|rng| {
        let mut file = level::random(rng);
        // As a reader of maps numbers them: two may have one name.
        file.layers.iter_mut().zip(1..).for_each(|(layer, id)| layer.id = id);
        let (mut work, mut again) = (opened(file.clone()), opened(file.clone()));
        assert!(work.encode().is_empty());
        scribble(&mut work, rng);
        assert_eq!(again.merge(&[], &work.encode()), Ok(()));
        assert!(again.map.layers == work.map.layers);
        again.undo();
        assert!(again.map.layers == file.layers);
    });
}

#[test]
fn what_version_1_stored_stays_readable() {
    let mut work = opened(scene::blank(uvec2(3, 1)));
    assert_eq!(work.merge(&[], &[1, 3, 1, 1, 2, 1, 0, 0, 3, 1, 2, 1, 7, 0]), Ok(()));
    let [layer] = &work.map.layers[..] else { panic!("not one layer") };
    assert_eq!(
        (layer.name.as_str(), [0, 1, 2].map(|x| layer.get(ivec2(x, 0)).0)),
        ("Things", [0, 7, 7])
    );
    assert_eq!(work.merge(&[], &[2]), Err(Unreadable::Newer));
}

#[test]
fn spoiled_edits_never_panic_and_a_refusal_changes_nothing() {
    for_seeds(|rng| {
        let file = level::random(rng);
        let mut work = opened(file.clone());
        scribble(&mut work, rng);
        let mut bytes = work.encode();
        bytes.push(0);
        let at = rng.usize(..bytes.len());
        bytes[at] = rng.u8(..);
        let mut again = opened(file.clone());
        assert!(again.merge(&[], &bytes).is_ok() || again.map.layers == file.layers);
    });
}
