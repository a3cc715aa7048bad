use std::io::Write;

use flate2::{Compression, write::DeflateEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::*;
use crate::testing::{for_seeds, mutate};

fn named(paths: &[&str]) -> Files {
    Files::of(&paths.iter().map(|path| (*path, &b""[..])).collect::<Vec<_>>())
}

fn follow<'a>(files: &'a Files, references: &[&str]) -> Result<&'a str, &'static str> {
    let end = references.iter().try_fold(files.first(), |file, reference| file.follow(reference));
    end.map(File::path).map_err(|diagnostic| diagnostic.cause)
}

#[test]
fn paths_resolve_from_the_file_that_holds_them() {
    let files = named(&["maps/a.tmx", "maps/img/t.png", "sets/t.tsx", "sets/img/t.png"]);
    assert_eq!(follow(&files, &["../sets/t.tsx", "img/t.png"]), Ok("sets/img/t.png"));
    assert_eq!(follow(&files, &["../Sets/T.tsx", r"IMG\t.png"]), Ok("sets/img/t.png"));
}

#[test]
fn a_name_alone_will_do_if_only_one_file_has_it() {
    let reference = [r"C:\My Art\Wood.PNG"];
    assert_eq!(follow(&named(&["a.tmx", "wood.png"]), &reference), Ok("wood.png"));
    let two = named(&["a.tmx", "old/wood.png", "new/wood.png"]);
    assert_eq!(follow(&two, &reference), Err("companion.ambiguous"));
    assert_eq!(follow(&named(&["a.tmx"]), &reference), Err("companion.missing"));
}

#[test]
fn an_accent_matches_whether_or_not_it_is_apart_from_its_letter() {
    let forms = ["\u{e9}t\u{e9}/for\u{ea}t.png", "e\u{301}te\u{301}/fore\u{302}t.png"];
    for (name, reference) in forms.into_iter().flat_map(|name| forms.map(|other| (name, other))) {
        assert_eq!(follow(&named(&["a.tmx", name]), &[reference]), Ok(forms[0]));
        let zipped = Files::of(&[("b.zip", &zip(&[("a.tmx", b""), (name, b"found")]))]);
        let found = zipped.iter().nth(1).unwrap().follow(&reference.to_uppercase()).unwrap();
        assert_eq!(found.bytes(), Ok(&b"found"[..]));
    }
}

#[test]
fn one_file_does_not_stand_in_for_two() {
    let files = named(&["a.tmx", "t.png"]);
    assert_eq!(follow(&files, &["grass/t.png"]), Ok("t.png"));
    assert_eq!(follow(&files, &["../grass/t.png"]), Ok("t.png"));
    assert_eq!(follow(&files, &["snow/t.png"]), Err("companion.missing"));
}

#[test]
fn on_a_server_the_path_is_tried_and_then_the_holders_folder() {
    let mut files = named(&["maps/a.tmx"]);
    files.tried = Some(BTreeSet::new());
    for expected in ["art/t.png", "maps/t.png"] {
        assert!(follow(&files, &["../art/t.png"]).is_err());
        assert_eq!(Vec::from_iter(files.pass.take().to_download), [expected]);
        files.tried.as_mut().unwrap().insert(expected.into());
    }
    assert_eq!(follow(&files, &["../art/t.png"]), Err("companion.missing"));
    assert!(files.pass.take().to_download.is_empty());
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in members {
        let file = archive.new_file(*path).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

fn unzip(zip: Vec<u8>) -> Result<Vec<Vec<u8>>, Diagnostic> {
    let mut files = Files::default();
    files.add("all.zip", zip)?;
    files.iter().skip(1).map(|file| file.bytes().map(<[u8]>::to_vec)).collect()
}

/// Overwrites the unpacked size in every record of the directory.
fn declaring(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

#[test]
fn a_zip_is_a_folder_without_its_litter() {
    let zip = zip(&[("a/one.txt", b"one"), ("__MACOSX/a/._one.txt", b""), ("two.txt", b"two")]);
    let files = Files::of(&[("all.zip", &zip)]);
    let paths: Vec<_> = files.iter().map(File::path).collect();
    assert_eq!(paths, ["all.zip", "all.zip/a/one.txt", "all.zip/two.txt"]);
    let two = files.iter().nth(1).unwrap().follow("../two.txt").unwrap();
    assert_eq!(two.bytes(), Ok(&b"two"[..]));
}

#[test]
fn a_zip_is_held_to_what_it_declares() {
    let cause = |zip| unzip(zip).unwrap_err().cause;
    let one = || zip(&[("a", &[0; 9000])]);
    assert_eq!(cause(declaring(100, one())), "inflates");
    assert_eq!(cause(declaring(129 << 20, one())), "limit.file");
    assert_eq!(cause(declaring(128 << 20, zip(&[("a", &b""[..]); 5]))), "limit.drop");
    assert_eq!(cause(zip(&[("a", &b""[..]); 5001])), "limit.files");
    assert_eq!(cause(one()[..60].to_vec()), "zip.cut_short");
}

#[test]
fn a_damaged_zip_is_refused_or_gives_true_contents() {
    let contents: [&[u8]; 2] = [b"the first file, the first file", b"the second"];
    let good = zip(&[("a", contents[0]), ("b/c", contents[1])]);
    for_seeds(|rng| {
        for bytes in unzip(mutate(rng, &good)).unwrap_or_default() {
            assert!(contents.contains(&&bytes[..]));
        }
    });
}
