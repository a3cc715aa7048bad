mod flaws;
mod reading;
mod refusals;
mod saving;

use glam::uvec2;

use crate::formats::{Diagnostic, Files, picture};
use crate::world::{Image, TileMap};

const EVERYTHING: &str = include_str!("everything.tmx");
const OLD: &str = include_str!("old.json");

/// A collection with gaps among its ids. One tile is a part of its picture.
const PROPS: &str = r#"<tileset name="props" tilewidth="4" tileheight="4">
    <tile id="9" x="1" y="2" width="3" height="1"><image source="img/t.png"/></tile>
    <tile id="1"><image source="img/t.png"/></tile>
    <tile id="2"><image source="img/t.png"/></tile>
    <tile id="7"><image source="C:\My Art\Wood.PNG"/></tile></tileset>"#;
const BARREL: &str = r#"<template><tileset firstgid="3" source="props.tsx"/>
    <object gid="2147483658" width="5" height="5" rotation="90"/></template>"#;

fn png(side: u32, color: [u8; 4]) -> Vec<u8> {
    let pixel = |at: glam::UVec2| if at.x == 1 { [255, 0, 255, 255] } else { color };
    picture::encode_png(&Image::from_fn(uvec2(side, side), pixel))
}

/// The map at `maps/a.tmx`, what it can refer to, and `more`.
fn files(map: &[u8], more: &[(&str, &str)]) -> Files {
    let (sheet, red, blue) = (png(12, [9; 4]), png(4, [255, 0, 0, 255]), png(4, [0, 0, 255, 255]));
    let mut given: Vec<(&str, &[u8])> = vec![
        ("maps/a.tmx", map),
        ("maps/sheet.png", &sheet),
        ("maps/img/t.png", &blue),
        ("sets/img/t.png", &red),
        ("wood.png", &blue),
        ("sets/props.tsx", PROPS.as_bytes()),
        ("sets/barrel.tx", BARREL.as_bytes()),
    ];
    given.extend(more.iter().map(|(path, text)| (*path, text.as_bytes())));
    Files::of(&given)
}

fn open_with(
    map: impl AsRef<[u8]>,
    more: &[(&str, &str)],
) -> Result<(TileMap, Vec<Diagnostic>), Diagnostic> {
    let files = files(map.as_ref(), more);
    let map = files.first().blame(super::read_to_edit(files.first()))?;
    Ok((map, files.pass.take().notes))
}

#[track_caller]
fn open(map: impl AsRef<[u8]>) -> TileMap {
    open_with(map, &[]).unwrap().0
}

/// A map of 2 × 2 cells with four tiles. `attributes` replace its size.
fn tmx(attributes: &str, body: &str) -> String {
    let size = if attributes.contains("width") { "" } else { r#"width="2" height="2""# };
    format!(
        r#"<map {attributes} {size} tilewidth="6" tileheight="6">
<tileset firstgid="1" tilewidth="6" tileheight="6"><image source="sheet.png"/></tileset>
{body}</map>"#
    )
}

/// The file, the place, the cause and its values.
fn said(Diagnostic { file, place, cause, values }: &Diagnostic) -> String {
    format!("{file} | {place} | {cause} {}", values.join(" "))
        .trim_end()
        .replace("maps/a.tmx | ", "")
}

#[track_caller]
fn refusal(map: impl AsRef<[u8]>, more: &[(&str, &str)]) -> String {
    said(&open_with(map, more).err().expect("it opened"))
}

#[track_caller]
fn notes(map: impl AsRef<[u8]>, more: &[(&str, &str)]) -> Vec<String> {
    open_with(map, more).unwrap().1.iter().map(said).collect()
}

fn cells(attributes: &str, gids: &str) -> String {
    format!(r#"<layer {attributes}><data encoding="csv">{gids}</data></layer>"#)
}

fn gids(map: &TileMap, index: usize) -> Vec<u32> {
    let layer = &map.layers[index];
    layer.bounds().cells().map(|cell| layer.get(cell).0).collect()
}

fn chunk(x: i32, y: i32, gids: &str) -> String {
    format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">{gids}</chunk>"#)
}

fn infinite(chunks: &[String]) -> String {
    tmx(
        r#"infinite="1""#,
        &format!(r#"<layer><data encoding="csv">{}</data></layer>"#, chunks.concat()),
    )
}
