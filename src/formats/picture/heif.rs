//! The boxes around the pixels of an AVIF or a HEIC. Only the browser can decode those.

use std::iter::{repeat_n, successors};
use std::ops::Range;

use glam::uvec2;

use super::{Animation, Diagnostic, File, bytes_at, check_size, cut_short};
use crate::world::Image;

/// Put before a file, it asks the browser for all of its frames, one under the other.
const EVERY_FRAME: &[u8] = b"*";

/// Of the first track. A second one holds the alpha.
pub fn frame_count(file: &[u8]) -> Option<u32> {
    long(sample_table(file, "stsz")?, 8)
}

pub fn animation<'a>(file: File, bytes: &'a [u8]) -> Result<Animation<'a>, Diagnostic> {
    if end(bytes)? > bytes.len() as u64 {
        return Err(cut_short(bytes));
    }
    let count = frame_count(bytes).unwrap_or(1).max(1);
    let column = file.ask_browser(&[EVERY_FRAME, bytes].concat());
    let column = column.filter(|column| column.size.y.is_multiple_of(count));
    let column = column.ok_or_else(|| Diagnostic::new("", "picture.damaged", &[&"AVIF"]))?;
    let size = uvec2(column.size.x, column.size.y / count);
    check_size(size)?;
    let length = size.element_product() as usize;
    let frames = (0..count as usize).zip(durations(bytes)).map(move |(index, milliseconds)| {
        Ok((Image { size, pixels: column.pixels[index * length..][..length].into() }, milliseconds))
    });
    let (count, frames) = (count as usize, Box::new(frames));
    Ok(Animation { size, count, frames, tags: Vec::new(), pivots: Vec::new() })
}

/// In milliseconds. The file has runs of equal ones, in ticks of its own.
fn durations(file: &[u8]) -> impl Iterator<Item = u32> {
    let header = boxes_within(file, &["moov", "trak", "mdia", "mdhd"]).into_iter().next();
    let ticks_a_second = header.and_then(|it| long(it, if it.starts_with(&[1]) { 20 } else { 12 }));
    let tick = 1000.0 / f64::from(ticks_a_second.unwrap_or(1000).max(1));
    let runs = sample_table(file, "stts").and_then(|table| table.get(8..)).unwrap_or_default();
    runs.as_chunks().0.iter().flat_map(move |&run| {
        let run = u64::from_be_bytes(run);
        repeat_n((f64::from(run as u32) * tick).round().max(1.0) as u32, (run >> 32) as usize)
    })
}

fn sample_table<'a>(file: &'a [u8], name: &str) -> Option<&'a [u8]> {
    boxes_within(file, &["moov", "trak", "mdia", "minf", "stbl", name]).into_iter().next()
}

fn long(bytes: &[u8], at: usize) -> Option<u32> {
    bytes_at(bytes, at).ok().map(u32::from_be_bytes)
}

/// The end of the pixels, which are in the box `mdat` unless they are very few.
pub fn end(file: &[u8]) -> Result<u64, Diagnostic> {
    let side = |bytes, at| long(bytes, at).ok_or_else(|| cut_short(file));
    for size in boxes_within(file, &["meta", "iprp", "ipco", "ispe"]) {
        check_size(uvec2(side(size, 4)?, side(size, 8)?))?;
    }
    let pixels = boxes(file).filter(|(name, _)| name == b"mdat").last();
    let has_few = !boxes_within(file, &["meta", "idat"]).is_empty();
    pixels.map(|(_, content)| content.end).or(has_few.then_some(0)).ok_or_else(|| cut_short(file))
}

/// The name of each box, and where it says that its content lies.
fn boxes(bytes: &[u8]) -> impl Iterator<Item = ([u8; 4], Range<u64>)> {
    let at = |start: u64| {
        let rest = bytes.get(usize::try_from(start).ok()?..)?;
        let (header, length) = match u32::from_be_bytes(bytes_at(rest, 0).ok()?) {
            0 => (8, rest.len() as u64),
            1 => (16, u64::from_be_bytes(bytes_at(rest, 8).ok()?)),
            length => (8, length.into()),
        };
        Some((bytes_at(rest, 4).ok()?, start + header..start.checked_add(length.max(header))?))
    };
    successors(at(0), move |(_, content)| at(content.end))
}

/// The content of every whole box at the end of this path of names.
fn boxes_within<'a>(bytes: &'a [u8], path: &[&str]) -> Vec<&'a [u8]> {
    let [wanted, deeper @ ..] = path else { return vec![bytes] };
    // This one has a version before its boxes.
    let skipped = if *wanted == "meta" { 4 } else { 0 };
    boxes(bytes)
        .filter(|(name, _)| name == wanted.as_bytes())
        .filter_map(|(_, it)| bytes.get(it.start as usize + skipped..it.end.try_into().ok()?))
        .flat_map(|content| boxes_within(content, deeper))
        .collect()
}
