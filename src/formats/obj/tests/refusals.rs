use super::*;
use crate::formats::limits::MODEL_TRIANGLES;
use crate::math::Ray;
use crate::testing::{for_seeds, mutate};

fn refusal(bytes: &[u8]) -> String {
    said(&open(&[("a.obj", bytes)]).err().expect("it opened"))
}

#[test]
fn a_fault_that_leaves_no_face_is_refused_with_its_line() {
    for (fault, expected) in [
        ("v 1 nan 0\nf 1 2 5", "9:1 model.number nan"),
        ("v 1 inf 0\nf 1 2 5", "9:1 model.too_large inf"),
        ("v 1 1e39 0\nf 1 2 5", "9:1 model.too_large 1e39"),
        ("v 1 2\nf 1 2 5", "9:1 model.count v|2|3"),
        ("f 1 2 5", "9:1 model.index v|5|4"),
        ("g \\\na\r\nf 0 1 2", "11:1 model.index v|0|4"),
        ("f 1 2 -5", "9:1 model.index v|-5|4"),
        ("f 1 2 4294967296", "9:1 model.index v|4294967296|4"),
        ("f 1 2 3.5", "9:1 model.corner 3.5"),
        ("f 1 2 /3", "9:1 model.corner /3"),
    ] {
        assert_eq!(refusal(format!("{SQUARE}{fault}\n").as_bytes()), format!("a.obj {expected}"));
        let (rest, notes) =
            open(&[("a.obj", format!("{SQUARE}{fault}\nf 1 2 3").as_bytes())]).unwrap();
        let notes = Vec::from_iter(notes.iter().map(said));
        assert_eq!(notes, [format!("a.obj {expected}"), "a.obj  model.broken_faces 1".into()]);
        assert_eq!(rest.area, 0.5);
    }
}

#[test]
fn a_file_that_is_cut_short_or_shows_nothing_is_refused() {
    for (text, expected) in [
        (&format!("{SQUARE}f 1 2")[..], "9:1 cut_short"),
        (&BOX[..12], "2:1 cut_short"),
        ("v 0 0 0\nv 1 0 0\nl 1 2", " model.no_faces"),
        ("v 1 1 1\nf 1 1 1", " model.no_area"),
        ("v 0 0 0\nv 1 1 1\nv 2 2 2\nf 1 2 3", " model.no_area"),
        ("<map>some words</map>", " model.not_obj"),
        ("", " empty"),
    ] {
        assert_eq!(refusal(text.as_bytes()), format!("a.obj {expected}"));
    }
    assert_eq!(refusal(&quarters()), "a.obj  not_text");
}

#[test]
fn the_triangle_past_the_limit_is_refused() {
    let text = format!("{SQUARE}f 1 2{}\nf 1 2 3\n", " 3".repeat(MODEL_TRIANGLES));
    assert_eq!(refusal(text.as_bytes()), "a.obj 10:1 limit.triangles 2");
}

#[test]
fn a_damaged_file_is_refused_or_gives_a_sound_model() {
    let text = format!(
        "mtllib m.mtl\ns 1\n{BOX}usemtl m\n{SQUARE}v .5 .2 0 1 0 1\nvn 0 0 1\ns off\n\
         f 9/1/1 10/2/1 11/3/1 \\\n -1/1/1 12/4/1\n"
    );
    let library = b"newmtl m\nKd 1 0.5 1\nmap_Kd -s 2 3 1 -o 1 1 -clamp on t.png\n";
    let (picture, mut opened) = (quarters(), 0);
    for_seeds(|rng| {
        for _ in 0..10 {
            let mut files = [("a.obj", text.as_bytes()), ("m.mtl", library), ("t.png", &picture)];
            let victim = &mut files[rng.usize(..4) / 3].1;
            let damaged = mutate(rng, victim);
            *victim = &damaged;
            match open(&files) {
                Err(refusal) => assert!(!refusal.file.is_empty()),
                Ok((asset, _)) => {
                    assert_sound(asset.within_ball(1.0));
                    opened += 1;
                }
            }
        }
    });
    assert!((1500..2950).contains(&opened), "{opened}");
}

fn assert_sound(asset: ModelAsset) {
    assert!(asset.area.is_finite() && asset.area > 0.0);
    for vertex in asset.model.triangles().flatten() {
        assert!(vertex.position.length() < 1.001 && vertex.normal.is_normalized());
        assert!(vertex.uv.is_finite() && vertex.color == vertex.color.clamp(Vec3::ZERO, Vec3::ONE));
    }
    assert!(asset.welded_normals.iter().all(|normal| normal.is_normalized()));
    assert_eq!(asset.lowest(u32::MAX).into_iter().flatten().count(), asset.model.triangle_count());
    let hit = asset.spot_along(Ray { origin: Vec3::Z * 3.0, direction: Vec3::NEG_Z }, &|_| true);
    for spot in hit.into_iter().chain(asset.spot_near(Vec3::ONE)) {
        assert!(asset.paint(&spot).is_finite());
    }
}
