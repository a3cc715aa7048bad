use super::*;

fn normals(text: &str) -> Vec<Vec3> {
    model(text).model.vertices.iter().map(|vertex| vertex.normal).collect()
}

#[test]
fn a_concave_face_has_its_own_area_and_not_that_of_a_fan() {
    // A wall of 10 × 10 with a doorway of 2 × 5.
    let wall = "v 0 0 0\nv 4 0 0\nv 4 5 0\nv 6 5 0\nv 6 0 0\nv 10 0 0\nv 10 10 0\nv 0 10 0\n";
    for (face, normal) in [("f 1 2 3 4 5 6 7 8", Vec3::Z), ("f 4 3 2 1 8 7 6 5", Vec3::NEG_Z)] {
        let wall = model(&format!("{wall}{face}"));
        assert_eq!((wall.area, wall.model.triangle_count()), (90.0, 6));
        for [a, b, c] in wall.model.triangles() {
            assert_eq!(a.normal, normal);
            assert!((b.position - a.position).cross(c.position - a.position).dot(normal) > 0.0);
        }
    }
}

#[test]
fn each_way_of_writing_a_box_gives_the_same_model() {
    let (vertices, faces) = BOX.split_at(BOX.find('f').unwrap());
    let negative = (1..=8).fold(faces.to_string(), |faces, at| {
        faces.replace(&format!(" {at}"), &format!(" {}", at - 9))
    });
    let utf16: Vec<u8> =
        format!("\u{feff}{BOX}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms = [
        format!("{vertices}{negative}v 9 9 9"),
        format!("{faces}{vertices}"),
        format!("\u{feff}{}\u{1a}", BOX.replace('\n', " \r\n\r\n\t")),
        BOX.replace('\n', "\r"),
        BOX.replace(' ', " \\ \r\n"),
        BOX.replace('\n', " # C:\\folder\\\n"),
        format!("{}{faces}", vertices.replace('\n', " 0.5\n")),
        format!("{}{faces}", vertices.replace(" 2", " +.2E+01").replace(" 3", " 3,0")),
        format!("o a box\ng\n{BOX}"),
    ];
    for form in forms.iter().map(String::as_bytes).chain([&utf16[..]]) {
        let (asset, notes) = open(&[("A.OBJ", form)]).unwrap();
        assert_eq!(asset.marshal(), model(BOX).marshal(), "{}", String::from_utf8_lossy(form));
        assert_eq!((asset.area, notes), (52.0, vec![]));
    }
}

#[test]
fn a_model_of_any_size_and_place_is_centred_without_loss() {
    for (from, unit) in [(0.0, 1.0), (5e9, 0.125), (0.0, 1e-12), (-3e14, 1e12)] {
        let corner = |x: f64, y: f64| format!("v {} {} {from}\n", from + x * unit, from + y * unit);
        let asset = model(&(corner(0.0, 0.0) + &corner(4.0, 0.0) + &corner(0.0, 2.0) + "f 1 2 3"));
        assert!((f64::from(asset.area) / (4.0 * unit * unit) - 1.0).abs() < 1e-6);
        let corners = asset.model.triangle(0).map(|corner| corner.position);
        assert_eq!(corners, [vec3(-1.0, -0.5, 0.0), vec3(1.0, -0.5, 0.0), vec3(-1.0, 0.5, 0.0)]);
    }
}

#[test]
fn missing_normals_follow_the_smoothing_groups() {
    let is_flat = |normal: &Vec3| normal.abs().max_element() == 1.0;
    let in_groups_of_one = (1..=6)
        .fold(BOX.to_string(), |text, group| text.replacen("\nf", &format!("\ns {group}\n f"), 1));
    for sharp in [BOX.into(), format!("s off\n{BOX}"), format!("s 0\n{BOX}"), in_groups_of_one] {
        assert!(normals(&sharp).len() == 24 && normals(&sharp).iter().all(is_flat), "{sharp}");
    }
    let round = model(&format!("s 1\n{BOX}")).model.vertices;
    assert_eq!(round.len(), 8);
    assert!(round.iter().all(|at| at.normal.abs_diff_eq(at.position.signum().normalize(), 1e-5)));
}

#[test]
fn a_gentle_fold_is_smooth_unless_the_file_says_otherwise() {
    let roof = "v 0 0 0\nv 0 0 1\nv -1 -0.2 0\nv 1 -0.2 0\nf 1 3 2\nf 1 2 4\n";
    assert!(normals(roof)[0].abs_diff_eq(Vec3::Y, 1e-5));
    assert!(normals(&format!("s off\n{roof}"))[0].x < -0.19);
}

#[test]
fn given_normals_are_kept_unless_they_have_no_length() {
    let text = format!("{SQUARE}vn 0 3 4\nvn 0 0 0\nf 1//1 2/2/-2 3//2");
    assert_eq!(normals(&text), [vec3(0.0, 0.6, 0.8), vec3(0.0, 0.6, 0.8), Vec3::Z]);
}

#[test]
fn only_the_outside_of_a_solid_is_closed() {
    assert!(model(BOX).closed);
    let tube = BOX.replace("f 4 3 2 1\nf 5 6 7 8\n", "");
    let inside_out = BOX.replace(" 4\nv", " -4\nv").replace("3 4\nf", "3 -4\nf");
    for open in [BOX.replace("f 5 6 7 8\n", ""), tube, inside_out] {
        assert!(!model(&open).closed, "{open}");
    }
}

#[test]
fn what_is_not_a_face_is_left_out_and_said_once() {
    let text = format!("l 1 2\nl 2 3\np 1\ncstype bezier\ncurv 0 1 1 2\nf 1 2\nlod 3\n{BOX}");
    let (asset, notes) = open(&[("a.obj", text.as_bytes())]).unwrap();
    assert_eq!(asset.area, 52.0);
    assert_eq!(
        Vec::from_iter(notes.iter().map(said)),
        [
            "a.obj 1:1 model.lines",
            "a.obj 3:1 model.points",
            "a.obj 4:1 model.curves",
            "a.obj 6:1 model.thin_faces",
            "a.obj 7:1 model.statement lod",
        ]
    );
}
