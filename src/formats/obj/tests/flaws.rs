use super::*;

fn notes_of(given: &[(&str, &[u8])]) -> (ModelAsset, String) {
    let (asset, notes) = open(given).unwrap();
    (asset, Vec::from_iter(notes.iter().map(said)).join("; ").replace("a.obj ", ""))
}

#[test]
fn a_flaw_in_what_the_shape_does_not_need_is_only_noted() {
    let whole = model(&format!("{SQUARE}f 1 2 3 4")).marshal();
    for (flaw, corner, expected) in [
        ("vn nan nan nan", "4//1", "9:1 model.number nan;  model.normals"),
        ("vn 1 -1.#IND 0", "4//1", "9:1 model.number -1.#IND;  model.normals"),
        ("vn -nan(ind) 0 0", "4", "9:1 model.number -nan(ind)"),
        ("vn 0 inf 0", "4//1", "9:1 model.too_large inf;  model.normals"),
        ("vn 0 1", "4//1", "9:1 model.count vn|2|3;  model.normals"),
        ("vn 0 0 0", "4//1", " model.normals"),
        ("vn 0 0 1 0", "4//1", "9:1 model.count vn|4|3"),
        ("", "4/1/0", "10:1 model.index vn|0|0;  model.normals"),
        ("", "4//7", "10:1 model.index vn|7|0;  model.normals"),
        ("", "4//-1", "10:1 model.index vn|-1|0;  model.normals"),
        ("", "4/1//1", "10:1 model.corner 4/1//1;  model.normals"),
        ("vt 0 zero", "4/5", "9:1 model.number zero"),
        ("vt", "4/5", "9:1 model.count vt|0|1"),
        ("", "4/5", "10:1 model.index vt|5|4"),
        ("", "4/0", "10:1 model.index vt|0|4"),
        ("", "4/NaN", "10:1 model.corner 4/NaN"),
        ("v nan nan nan", "4", "9:1 model.number nan"),
        ("v 0 1 0 nan 0 0", "5", "9:1 model.number nan"),
        ("v 0 1 0 0 0", "5", "9:1 model.count v|5|3"),
        ("v 0.0, 1.0, 0.0", "5.0", ""),
        ("", "4\nf 1 2", "11:1 cut_short"),
    ] {
        let text = format!("{SQUARE}{flaw}\nf 1 2 3 {corner}");
        let (asset, notes) = notes_of(&[("a.obj", text.as_bytes())]);
        assert_eq!(notes, expected, "{flaw} {corner}");
        assert!(asset.marshal() == whole, "{flaw} {corner}");
    }
}

#[test]
fn what_follows_a_flaw_keeps_its_number() {
    let square = model(&format!("{SQUARE}vn nan 0 0\nvn 0 3 4\nf 1//2 2//2 3//2"));
    assert_eq!(square.model.vertices[0].normal, vec3(0.0, 0.6, 0.8));
}

#[test]
fn a_face_with_a_flawed_uv_loses_its_texture_and_its_neighbour_does_not() {
    let text = format!("mtllib m.mtl\nusemtl m\n{SQUARE}vt nan 0\nf 1/1 2/2 3/3\nf 1/1 3/3 4/5");
    let library = b"newmtl m\nKd 1 1 1\nmap_Kd t.png";
    let (square, notes) =
        notes_of(&[("a.obj", text.as_bytes()), ("m.mtl", library), ("t.png", &quarters())]);
    assert_eq!(notes, "11:1 model.number nan; 13:1 model.no_uvs");
    assert_eq!([paint_at(&square, 0.9, 0.6), paint_at(&square, 0.1, 0.9)], [Vec3::Y, Vec3::ONE]);
}

#[test]
fn a_flawed_library_is_noted_if_a_face_wears_the_flaw() {
    let text = format!("mtllib m.mtl\nusemtl m\n{SQUARE}f 1 2 3 4");
    for (library, expected) in [
        (&b"newmtl m\nKd 1 x 1\n"[..], "m.mtl 2:1 model.number x"),
        (b"newmtl m\nKd 1 1\nNs 3", "m.mtl 2:1 model.count Kd|2|3"),
        (b"newmtl m\nmap_Kd -s 1e39 1 t.png", "m.mtl 2:1 model.too_large 1e39"),
        (b"newmtl m\nnewmtl unworn\nKd nan nan nan", ""),
        (&quarters(), "m.mtl  not_text"),
    ] {
        let (square, notes) = notes_of(&[("a.obj", text.as_bytes()), ("m.mtl", library)]);
        assert_eq!((square.area, square.painted, &*notes), (1.0, false, expected));
    }
}
