//! The two ways to find the pairs that hit.

use super::Body;
use super::grid::Grid;
use super::technique::hit;

/// Lists the pairs that hit, in order, and returns how many it tested.
pub fn all_pairs(bodies: &[Body], hits: &mut Vec<[u32; 2]>) -> usize {
    for (i, a) in bodies.iter().enumerate() {
        for (j, b) in bodies.iter().enumerate().skip(i + 1) {
            if hit(a, b) {
                hits.push([i as u32, j as u32]);
            }
        }
    }
    bodies.len() * (bodies.len() - 1) / 2
}

/// The same list, from testing each body against those in the 27 cells around it.
pub fn nearby_pairs(bodies: &[Body], grid: &Grid, hits: &mut Vec<[u32; 2]>) -> usize {
    let mut tested = 0;
    for (place, &i) in (0..).zip(&grid.members) {
        let a = &bodies[i as usize];
        // Those that come earlier in the grid have already been tested against this one.
        grid.visit_near(a.centre, place + 1, |j| {
            tested += 1;
            if hit(a, &bodies[j as usize]) {
                hits.push([i.min(j), i.max(j)]);
            }
        });
    }
    // In the same order too, so that both searches give the very same motion.
    hits.sort_unstable();
    tested
}
