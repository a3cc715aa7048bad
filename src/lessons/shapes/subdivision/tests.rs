use super::*;
use crate::testing::{for_seeds, random_vec3};

fn after(steps: u32, cage: &Net) -> Net {
    (0..steps).fold(cage.clone(), |net, _| step::subdivide(&net, technique::is_boundary))
}

fn cage_of(shape: Shape, scheme: Scheme) -> Net {
    cage::build(&Params { shape, scheme, ..Params::default() }).0
}

#[test]
fn a_step_makes_four_faces_of_one_and_keeps_eulers_number() {
    let counts = |net: &Net| [net.points.len(), net.edges().0.len(), net.faces().len()];
    for (shape, euler) in [(Shape::Cactus, 2), (Shape::Cube, 2), (Shape::Ring, 0), (Shape::Cup, 1)]
    {
        for &scheme in Scheme::ALL {
            let cage = cage_of(shape, scheme);
            for level in 0..3 {
                let [v, e, f] = counts(&after(level, &cage));
                assert_eq!(v + f, e + euler);
                let next = match scheme {
                    Scheme::CatmullClark => [v + e + f, 2 * e + 4 * f, 4 * f],
                    Scheme::Loop => [v + e, 2 * e + 3 * f, 4 * f],
                };
                assert_eq!(counts(&after(level + 1, &cage)), next);
            }
        }
    }
}

/// The closed forms of the limit, which come from the eigenvectors of a step.
fn limit(net: &Net, vertex: usize) -> Vec3 {
    let (mut n, mut neighbours, mut diagonals) = (0.0, Vec3::ZERO, Vec3::ZERO);
    for face in net.faces() {
        if let Some(at) = face.iter().position(|&corner| corner == vertex) {
            n += 1.0;
            neighbours += net.points[face[(at + 1) % net.sides]];
            diagonals += net.points[face[(at + 2) % net.sides]];
        }
    }
    let own = net.points[vertex];
    if net.sides == 4 {
        return (n * n * own + 4.0 * neighbours + diagonals) / (n * (n + 5.0));
    }
    let omega = 24.0 * n / (40.0 - (3.0 + 2.0 * (TAU / n).cos()).powi(2));
    (omega * own + neighbours) / (omega + n)
}

#[test]
fn no_step_moves_a_vertexs_limit_however_the_cage_is_bent() {
    for_seeds(|rng| {
        let mut cage = cage_of(Shape::ALL[rng.usize(..3)], Scheme::ALL[rng.usize(..2)]);
        cage.points.iter_mut().for_each(|point| *point += random_vec3(rng, 1.0));
        let vertex = rng.usize(..cage.points.len());
        assert!(limit(&after(1, &cage), vertex).abs_diff_eq(limit(&cage, vertex), 1e-5));
    });
}

#[test]
fn the_vertices_of_a_cube_come_to_their_limits_with_normals_that_point_out() {
    for &scheme in Scheme::ALL {
        let cage = cage_of(Shape::Cube, scheme);
        let fine = after(6, &cage);
        assert!((0..8).all(|it| fine.points[it].abs_diff_eq(limit(&cage, it), 1e-3)));
        let normals = technique::vertex_normals(&fine);
        assert!(
            fine.points.iter().zip(normals).all(|(at, normal)| at.normalize().dot(normal) > 0.9)
        );
    }
}

#[test]
fn the_weights_that_are_shown_sum_to_one_and_give_the_new_vertex() {
    for (&shape, &scheme) in
        Shape::ALL.iter().flat_map(|it| Scheme::ALL.iter().map(move |by| (it, by)))
    {
        for vertex in 1..=8 {
            let params = Params { shape, scheme, vertex, ..Params::default() };
            let (cage, chosen) = cage::build(&params);
            assert_eq!(cage.points[chosen], cage::home(shape, vertex as usize - 1));
            let weights = diagram::weights(&cage, chosen, &params);
            let sum: Vec4 = weights.iter().map(|(point, weight)| point.extend(1.0) * weight).sum();
            assert!(sum.abs_diff_eq(after(1, &cage).points[chosen].extend(1.0), 1e-5));
        }
    }
}
