//! A model's triangles in level courses, as bricks are laid, so that a shorter draw opens its top.

use glam::Vec3;

use crate::world::{Model, Part};

/// Enough for a level cut, yet few enough that neighbours in the file mostly stay together.
const COURSES: usize = 256;

pub struct Courses {
    /// For [`ModelAsset::courses`](crate::world::ModelAsset::courses).
    pub runs: Vec<[u32; 2]>,
    /// Each triangle's new number, by its old one.
    pub moved_to: Vec<u32>,
}

impl Model {
    /// Of each triangle.
    pub fn centres(&self) -> impl Iterator<Item = Vec3> {
        self.triangles().map(|[a, b, c]| (a.position + b.position + c.position) / 3.0)
    }
}

/// A counting sort, by part and then by height. It also says where each part lies.
pub fn sort(model: &mut Model, parts: &mut [Part], part_of: &[usize]) -> Courses {
    let heights = model.vertices.iter().map(|vertex| vertex.position.y);
    let (low, high) =
        heights.fold((f32::MAX, f32::MIN), |(low, high), y| (low.min(y), high.max(y)));
    let course = |y: f32| (((y - low) / (high - low) * COURSES as f32) as usize).min(COURSES - 1);
    let buckets =
        model.centres().zip(part_of).map(|(centre, part)| part * COURSES + course(centre.y));
    let buckets: Vec<usize> = buckets.collect();
    let mut counts = vec![0; parts.len() * COURSES];
    buckets.iter().for_each(|&bucket| counts[bucket] += 1);

    let (mut next, mut total) = (Vec::new(), 0);
    for (part, counts) in parts.iter_mut().zip(counts.chunks(COURSES)) {
        (part.first, part.count) = (total, counts.iter().sum());
        for count in counts {
            next.push(total as usize);
            total += count;
        }
    }
    let (mut sorted, mut moved_to) = (vec![[0; 3]; buckets.len()], Vec::new());
    for (&triangle, bucket) in model.indices.as_chunks().0.iter().zip(buckets) {
        sorted[next[bucket]] = triangle;
        moved_to.push(next[bucket] as u32);
        next[bucket] += 1;
    }
    model.indices = sorted.into_flattened();

    let all = (0..COURSES).flat_map(|course| (0..parts.len()).map(move |part| (part, course)));
    let runs = all.map(|(part, course)| [part as u32, counts[part * COURSES + course]]);
    Courses { runs: runs.filter(|&[_, count]| count > 0).collect(), moved_to }
}
