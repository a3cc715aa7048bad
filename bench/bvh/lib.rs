//! Lets a page build the lesson's own hierarchy, and cast rays at it.

#[path = "../../src/lessons/rays/ray_tracing/bvh.rs"]
mod bvh;

use std::cell::RefCell;

use bvh::Bvh;
use bytemuck::{cast_slice, cast_slice_mut};
use glam::Vec3;

thread_local! {
    /// The page writes a call's input here, and reads its output from here.
    static WORDS: RefCell<Vec<u32>> = RefCell::default();
    static TREE: RefCell<Option<Bvh>> = RefCell::default();
}

#[unsafe(no_mangle)]
pub extern "C" fn words(count: usize) -> *mut u32 {
    WORDS.with_borrow_mut(|words| {
        words.resize(count, 0);
        words.as_mut_ptr()
    })
}

/// The words are this many positions, and then three indices for each triangle.
#[unsafe(no_mangle)]
pub extern "C" fn build(vertices: usize, leaf: usize) {
    WORDS.with_borrow(|words| {
        let (positions, indices) = words.split_at(3 * vertices);
        let (positions, indices): (&[Vec3], &[[u32; 3]]) =
            (cast_slice(positions), cast_slice(indices));
        let corner = |index: u32| positions[index as usize];
        let triangles = indices.iter().map(|&[a, b, c]| [corner(a), corner(b), corner(c)]);
        TREE.set(Some(Bvh::new(&Vec::from_iter(triangles), leaf)));
    });
}

/// The words are an origin and a direction for each ray. The first of each six becomes the
/// distance to its hit, or infinity.
#[unsafe(no_mangle)]
pub extern "C" fn cast() {
    TREE.with_borrow(|tree| {
        let tree = tree.as_ref().expect("build comes first");
        WORDS.with_borrow_mut(|words| {
            for [origin, direction] in cast_slice_mut::<_, [Vec3; 2]>(words) {
                origin.x = tree.cast(*origin, *direction).map_or(f32::INFINITY, |hit| hit.distance);
            }
        });
    });
}
