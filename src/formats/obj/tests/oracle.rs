//! `tobj` reads the same files, where they have no flaw and no concave face.
#![cfg(not(target_arch = "wasm32"))]

use std::fmt::Write;

use fastrand::Rng;

use super::*;
use crate::testing::{for_seeds, random_vec3};

/// Two corners hold the model from −1 to 1, so that fitting it changes nothing.
fn random_model(rng: &mut Rng) -> String {
    let (mut text, mut count) = (String::from("v -1 -1 -1\nv 1 1 1\nvn 1 0 0\nvn 0 1 0\n"), 2);
    for face in 0..rng.u32(1..20) {
        for _ in 0..rng.u32(1..3) {
            let (Vec3 { x, y, z }, [i, j, k]) =
                (random_vec3(rng, 1.0), random_vec3(rng, 1.0).to_array());
            writeln!(text, "v {x} {y:e}\t{z:.4}\r\nvn {i} {j} {k}\n# a comment").unwrap();
            count += 1;
        }
        let corners =
            if face == 0 { [1, 2, count] } else { [rng.i32(1..count - 1), count - 1, count] };
        text += if rng.bool() { "f" } else { "g next\nf" };
        for corner in corners {
            let [position, normal] = [corner, rng.i32(1..=count)]
                .map(|index| if rng.bool() { index } else { index - count - 1 });
            write!(text, " {position}//{normal}").unwrap();
        }
        text += "\n";
    }
    text
}

#[test]
fn every_triangle_has_the_positions_and_normals_that_tobj_finds() {
    for_seeds(|rng| {
        let text = random_model(rng);
        let no_library = |_: &std::path::Path| Err(tobj::LoadError::OpenFileFailed);
        let (groups, _) =
            tobj::load_obj_buf(&mut text.as_bytes(), &tobj::GPU_LOAD_OPTIONS, no_library).unwrap();
        let mut ours = Vec::from_iter(model(&text).model.triangles());
        for tobj::Model { mesh, .. } in groups {
            let at = |list: &[f32], index: u32| Vec3::from_slice(&list[3 * index as usize..]);
            for theirs in mesh.indices.chunks(3) {
                let is_same = |(corner, &index): (&crate::world::Vertex, &u32)| {
                    corner.position.abs_diff_eq(at(&mesh.positions, index), 1e-5)
                        && corner.normal.abs_diff_eq(at(&mesh.normals, index).normalize(), 1e-4)
                };
                let found = ours.iter().position(|corners| corners.iter().zip(theirs).all(is_same));
                ours.remove(found.expect("a triangle is missing"));
            }
        }
        assert!(ours.is_empty());
    });
}

#[test]
fn a_model_with_z_up_is_the_one_that_was_written_with_y_up() {
    for_seeds(|rng| {
        let text = random_model(rng);
        let upright =
            text.lines().map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
                [keyword @ ("v" | "vn"), x, y, z] => {
                    format!("{keyword} {x} {z} {}\n", -y.parse::<f64>().unwrap())
                }
                _ => format!("{line}\n"),
            });
        let (turned, written) = (model(&text).with_z_up(), model(&upright.collect::<String>()));
        assert_eq!(turned.courses, written.courses);
        assert!(turned.model.vertices == written.model.vertices);
        let mut normals = turned.welded_normals.iter().zip(&written.welded_normals);
        assert!(normals.all(|(a, b)| a.abs_diff_eq(*b, 1e-3)));
        let heights = Vec::from_iter(turned.model.centres().map(|centre| centre.y));
        assert!(heights.is_sorted_by(|below, above| *below < above + 0.01));
        let towards = random_vec3(rng, 1.0);
        assert_eq!(turned.outermost(towards), written.outermost(towards));
    });
}
