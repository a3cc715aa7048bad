use super::*;

/// A square that wears the material `m`.
fn square_with(library: &str, pictures: &[&str]) -> (ModelAsset, Vec<String>) {
    let text = format!("mtllib m.mtl\nusemtl m\n{SQUARE}f 1/1 2/2 3/3 4/4");
    let (library, picture) = (format!("newmtl m\n{library}"), quarters());
    let mut given = vec![("a.obj", text.as_bytes()), ("m.mtl", library.as_bytes())];
    given.extend(pictures.iter().map(|&path| (path, &picture[..])));
    let (asset, notes) = open(&given).unwrap();
    (asset, notes.iter().map(said).collect())
}

#[test]
fn a_texture_is_the_right_way_up_and_is_multiplied_by_the_colour() {
    let (square, notes) = square_with("Kd 0.5 1 1\nmap_Kd t.png\nd 1\nNs 9", &["t.png"]);
    assert_eq!(paint_at(&square, 0.2, 0.8), vec3(0.5, 0.0, 0.0));
    assert_eq!(paint_at(&square, 0.8, 0.2), vec3(0.5, 1.0, 1.0));
    assert!(square.painted && notes.is_empty());
    for library in ["map_Kd t.png", "Kd 0 0 0\nMAP_KD t.png"] {
        assert_eq!(paint_at(&square_with(library, &["t.png"]).0, 0.8, 0.2), Vec3::ONE);
    }
}

#[test]
fn the_name_of_a_texture_is_what_follows_its_options() {
    for (statement, path) in [
        ("-s 1 10 1 -clamp on t.png", "t.png"),
        ("-blendu off -o 0 -mm 0 1 -bm 0.5 -imfchan r my wood 2.png", "my wood 2.png"),
        ("-s 1 1 1 2 by 2.png", "2 by 2.png"),
        (r"C:\My Art\Wood.PNG", "wood.png"),
        (r#""art\\t 1.png" # a comment"#, "art/t 1.png"),
        ("Map #1.png", "Map #1.png"),
        ("-t.png", "-t.png"),
    ] {
        let (square, notes) = square_with(&format!("map_Kd {statement}"), &[path]);
        assert_eq!((square.pictures.len(), notes), (1, vec![]), "{statement}");
    }
}

#[test]
fn options_scale_shift_and_clamp_the_texture() {
    let at = |options, x, y| {
        paint_at(&square_with(&format!("map_Kd {options} t.png"), &["t.png"]).0, x, y)
    };
    assert_eq!(at("-s 1 10 1", 0.2, 0.22), Vec3::Z);
    assert_eq!(at("-s 1 10 1 -clamp on", 0.2, 0.22), Vec3::X);
    assert_eq!(at("-o -0.5 -clamp off", 0.2, 0.8), Vec3::Y);
}

#[test]
fn what_is_missing_or_left_out_is_said_and_the_model_still_opens() {
    let (square, notes) = square_with("Kd 0.25\nmap_Kd art/t.png\nd 0.5\nbump b.png", &[]);
    assert_eq!(paint_at(&square, 0.5, 0.5), Vec3::splat(0.25));
    let expected =
        ["4:1 model.property d", "5:1 model.property bump", "3:1 companion.missing art/t.png"];
    assert_eq!(notes, expected.map(|note| format!("m.mtl {note}")));

    let text = format!("mtllib my box.mtl\nusemtl red\n{BOX}");
    let notes_with = |others: &[(&str, &[u8])]| {
        let (asset, notes) = open(&[&[("a.obj", text.as_bytes())], others].concat()).unwrap();
        assert!(!asset.painted);
        Vec::from_iter(notes.iter().map(said))
    };
    assert_eq!(notes_with(&[]), ["a.obj 1:1 companion.missing my box.mtl"]);
    assert_eq!(notes_with(&[("my box.mtl", b"")]), ["a.obj 2:1 model.material red"]);
    let library = ("my box.mtl", &b"newmtl red\nmap_Kd t.tga"[..]);
    assert_eq!(notes_with(&[library, ("t.tga", b"no picture at all")]), ["t.tga  picture.unknown"]);
    assert_eq!(notes_with(&[library, ("t.tga", &quarters())]), ["a.obj 11:1 model.no_uvs"]);
}

#[test]
fn faces_are_grouped_by_picture_and_can_be_taken_from_the_bottom_up() {
    let mut text = String::from("mtllib one.mtl lib/two b.mtl # both\nvt 0.2 0.8\n");
    for (height, name) in [(3, "Wood #2"), (0, "blue"), (2, "wood"), (1, "tile"), (4, "blue")] {
        text += &format!("v 0 {height} 0\nv 0 {height} 1\nv 1 {height} 0\n");
        text += &format!("usemtl {name}\nf -3/1 -2/1 -1/1\n");
    }
    let (asset, notes) = open(&[
        ("a.obj", text.as_bytes()),
        (
            "one.mtl",
            b"newmtl blue\nKd 0 0 1\nnewmtl wood\nmap_Kd t.png\nnewmtl spare\nmap_Kd no.png",
        ),
        (
            "lib/two b.mtl",
            b"newmtl Wood #2\nKd .5 .5 .5\nmap_Kd ../t.png\nnewmtl tile\nmap_Kd t.png",
        ),
        ("t.png", &quarters()),
        ("lib/t.png", &picture::encode_png(&Image { size: uvec2(1, 1), pixels: vec![[255; 4]] })),
    ])
    .unwrap();
    assert_eq!((asset.pictures.len(), asset.parts.len(), notes), (2, 3, vec![]));
    let height = |step: usize| step as f32 / 2.0 - 1.0;
    for (step, color) in [Vec3::Z, Vec3::ONE, Vec3::X, Vec3::X / 2.0, Vec3::Z].iter().enumerate() {
        let spot = asset.spot_near(vec3(-0.25, height(step), -0.25)).unwrap();
        assert_eq!(asset.paint(&spot), *color);
        let lowest = Vec::from_iter(asset.lowest(step as u32 + 1).into_iter().flatten());
        assert_eq!(lowest.len(), step + 1);
        assert!(lowest.iter().all(|&at| asset.model.triangle(at)[0].position.y <= height(step)));
    }
}

#[test]
fn vertex_colours_run_to_1_or_to_255() {
    for full in [1, 255] {
        let text = format!("v 0 0 0\nv 1 0 0 {full} 0 0\nv 0 1 0 0 {full} 0 1\nv 1 1 0\nf 1 2 4 3");
        let square = model(&text);
        let colors = Vec::from_iter(square.model.vertices.iter().map(|vertex| vertex.color));
        assert_eq!((colors, square.painted), (vec![Vec3::ONE, Vec3::X, Vec3::ONE, Vec3::Y], true));
    }
}

#[test]
fn a_texture_that_is_too_large_is_reduced() {
    let strip = Image { size: uvec2(8192, 2), pixels: vec![[255; 4]; 2 * 8192] };
    let text = format!("mtllib m.mtl\nusemtl m\n{SQUARE}f 1/1 2/2 3/3");
    let (library, strip) = (b"newmtl m\nmap_Kd t.png", picture::encode_png(&strip));
    let (square, notes) =
        open(&[("a.obj", text.as_bytes()), ("m.mtl", library), ("t.png", &strip)]).unwrap();
    assert_eq!(square.pictures[0].size, uvec2(4096, 1));
    assert_eq!(said(&notes[0]), "t.png  picture.reduced 8192|2|4096|1");
}
