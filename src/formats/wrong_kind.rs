//! A file that is sound, but was given to a lesson that opens another kind.

use infer::MatcherType;

use super::{Diagnostic, File, Kind, tiled};

/// What a file can be known for.
struct Family {
    /// Its sentence has the lesson's kind as `{0}`, and the file's format as `{1}`.
    cause: &'static str,
    extensions: &'static str,
    /// The kinds whose own readers know best what is wrong with one.
    opened_by: &'static str,
}

const PICTURE: Family = Family {
    cause: "wrong.picture",
    extensions: "svg tga dds exr kra xcf ase aseprite",
    opened_by: "picture heights sheet",
};
const MAP: Family = Family { cause: "wrong.map", extensions: "tmx tmj", opened_by: "map level" };
const WEB_PAGE: Family = unopened("wrong.web_page", "html htm");
const MEDIA: Family = unopened("wrong.media", "");
const ARCHIVE: Family = unopened("wrong.archive", "rar 7z tar gz tgz xz");
const FAMILIES: &[Family] = &[
    PICTURE,
    MAP,
    WEB_PAGE,
    ARCHIVE,
    Family { cause: "wrong.tileset", extensions: "tsx tsj", opened_by: "map level" },
    Family { cause: "wrong.grid", extensions: "csv tsv", opened_by: "level" },
    Family {
        cause: "wrong.model",
        extensions: "obj gltf glb",
        opened_by: "model lit_model rigged_model",
    },
    Family { cause: "wrong.panorama", extensions: "hdr", opened_by: "panorama lit_model" },
    Family { cause: "wrong.sheet", extensions: "atlas plist tps", opened_by: "sheet" },
    unopened("wrong.model", "fbx stl ply dae 3ds blend max usdz skp"),
    unopened("wrong.materials", "mtl"),
    unopened("wrong.spreadsheet", "xlsx xls ods numbers"),
    unopened("wrong.document", "pdf doc docx ppt pptx odt rtf"),
];

const fn unopened(cause: &'static str, extensions: &'static str) -> Family {
    Family { cause, extensions, opened_by: "" }
}

fn among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

/// Says what the file is and what the lesson opens, where that is why it was refused.
pub fn explain(refusal: Diagnostic, file: Option<File>, kind: &Kind) -> Diagnostic {
    let instead = |cause, format: &str| {
        Diagnostic::new("", cause, &[&kind.name, &format.to_uppercase()]).within(&refusal.file)
    };
    let Some(file) = file else { return instead("nothing_to_open", "") };
    if !refusal.is_about(file.path()) {
        return refusal;
    }
    match identify(file, kind) {
        Some((family, format)) if !among(family.opened_by, kind.name) => {
            instead(family.cause, &format)
        }
        _ if refusal.cause == "not_text" => instead("wrong.binary", ""),
        _ if ["model.not_obj", "tiled.unknown", "tiled.not_a_map"].contains(&refusal.cause) => {
            instead("wrong.text", "")
        }
        _ => refusal,
    }
}

/// Its family and its format: by its first bytes where those are telling, and else by its name.
fn identify(file: File, kind: &Kind) -> Option<(&'static Family, String)> {
    let (bytes, extension) = (file.bytes().ok()?, file.extension());
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).to_lowercase();
    let by_content = infer::get(bytes).and_then(|found| {
        let family = match found.matcher_type() {
            MatcherType::Image => &PICTURE,
            MatcherType::Audio | MatcherType::Video => &MEDIA,
            // A map that begins with a comment passes for HTML too.
            MatcherType::Text if start.contains("<html") || start.contains("<!doctype html") => {
                return Some((&WEB_PAGE, "html".into()));
            }
            _ => return None,
        };
        Some((family, found.extension().into()))
    });
    if by_content.is_some() || (kind.rank)(file).is_some() {
        return by_content;
    }
    let by_name = FAMILIES.iter().find(|family| among(family.extensions, &extension));
    Some((by_name.or_else(|| tiled::rank(file).map(|_| &MAP))?, extension))
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use crate::formats::{Opening, picture};
    use crate::world::Image;

    fn refusal(kind: &str, given: &[(&str, &[u8])]) -> String {
        let mut opening = Opening::default();
        given.iter().for_each(|(path, bytes)| opening.add(path, bytes.to_vec()));
        let refusal = opening.run(kind, None)["refusal"].take();
        let values = refusal["values"].as_array().expect("it opened").iter();
        let words = [&refusal["cause"]].into_iter().chain(values).filter_map(|word| word.as_str());
        Vec::from_iter(words).join(" ").trim_end().into()
    }

    #[test]
    fn a_file_of_another_kind_is_told_what_it_is_and_what_is_wanted() {
        let png = picture::encode_png(&Image::blank(UVec2::ONE));
        let map = br#"{"layers": [], "tilesets": []}"#;
        for (kind, path, bytes, expected) in [
            ("model", "a.png", &png[..], "wrong.picture model PNG"),
            ("model", "a.obj", &png, "wrong.picture model PNG"),
            ("level", "a.png", &png, "wrong.picture level PNG"),
            ("model", "a.svg", b"<svg/>", "wrong.picture model SVG"),
            ("model", "a.FBX", b"Kaydara FBX Binary  \0\x1a\0\x01", "wrong.model model FBX"),
            ("model", "a.stl", b"solid a\nvertex 0 0 0", "wrong.model model STL"),
            ("model", "a.mtl", b"newmtl a", "wrong.materials model MTL"),
            ("model", "a.json", map, "wrong.map model JSON"),
            ("model", "a.obj", b"<!DOCTYPE html>\n<p>Sign in", "wrong.web_page model HTML"),
            ("model", "a.obj", b"\x07\x01\0\0\x02", "wrong.binary model"),
            ("model", "a.txt", b"some words", "wrong.text model"),
            ("map", "a.csv", b"1,2", "wrong.grid map CSV"),
            ("level", "a.xlsx", b"PK\x03\x04\0\x01", "wrong.spreadsheet level XLSX"),
            ("picture", "a.obj", b"v 0 0 0", "wrong.model picture OBJ"),
            ("picture", "a.glb", b"glTF\x02\0\0\0", "wrong.model picture GLB"),
            ("panorama", "a.png", &png, "wrong.picture panorama PNG"),
            ("picture", "a.hdr", b"#?RADIANCE\n", "wrong.panorama picture HDR"),
            ("heights", "a.tmx", b"<map/>", "wrong.map heights TMX"),
            ("sheet", "a.png", b"RIFF\0\0\0\0WAVEfmt ", "wrong.media sheet WAV"),
        ] {
            assert_eq!(refusal(kind, &[(path, bytes)]), expected, "{path}");
        }
        assert_eq!(refusal("model", &[("a.png", &png), ("b.png", &png)]), "nothing_to_open model");
    }

    #[test]
    fn a_damaged_file_of_the_right_kind_keeps_its_own_cause() {
        let png = picture::encode_png(&Image::blank(UVec2::ONE));
        assert!(refusal("picture", &[("a.png", &png[..30])]).starts_with("picture."));
        assert_eq!(refusal("model", &[("a.obj", b"v 0 0 0\nf 1 1 2")]), "model.index v 2 1");
        assert_eq!(refusal("map", &[("a.tmx", b"<!-- a --><map>")]), "cut_short");
    }
}
