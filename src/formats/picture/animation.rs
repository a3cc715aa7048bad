//! What an animated picture or an Aseprite document holds, and how many frames a picture has.

use glam::{UVec2, Vec2};

use super::chunks::{Chunk, SIGNATURE};
use super::{Diagnostic, Kind, bytes_at, heif, outline};
use crate::world::Image;

pub struct Animation<'a> {
    /// Of every frame.
    pub size: UVec2,
    /// There are at most this many frames.
    pub count: usize,
    /// Each with its milliseconds. They are decoded one at a time, as all of them may not fit.
    pub frames: Box<dyn Iterator<Item = Result<(Image, u32), Diagnostic>> + 'a>,
    pub tags: Vec<Tag>,
    /// Each holds from its frame until the next. They are in order.
    pub pivots: Vec<(u32, Vec2)>,
}

/// Aseprite's name for a range of frames, and how they play.
pub struct Tag {
    pub name: String,
    pub from: u32,
    pub to: u32,
    pub backward: bool,
    pub bounces: bool,
    /// At 0 it loops for ever.
    pub repeats: u32,
}

/// Read from the file's structure, with nothing decoded.
pub fn frame_count(file: &[u8]) -> usize {
    let count = match Kind::of(file) {
        Some(Kind::Gif) => outline::gif_frames(file).count(),
        Some(Kind::Webp) => riff_names(file).filter(|name| name == b"ANMF").count(),
        Some(Kind::Png) => png_control(file)
            .and_then(<[u8]>::first_chunk)
            .map_or(1, |&it| u32::from_be_bytes(it) as usize),
        Some(Kind::Heif) => heif::frame_count(file).unwrap_or(1) as usize,
        Some(Kind::Aseprite) => bytes_at(file, 6).map_or(1, u16::from_le_bytes).into(),
        _ => 1,
    };
    count.max(1)
}

fn riff_names(file: &[u8]) -> impl Iterator<Item = [u8; 4]> {
    let next = |&at: &usize| {
        let length = u32::from_le_bytes(bytes_at(file, at + 4).ok()?) as usize;
        (length < file.len()).then(|| at + 8 + length.next_multiple_of(2))
    };
    std::iter::successors(Some(12), next).map_while(|at| bytes_at(file, at).ok())
}

/// It counts only before the pixels.
fn png_control(file: &[u8]) -> Option<&[u8]> {
    let mut at = SIGNATURE.len();
    loop {
        let chunk = Chunk::at(file, at).ok().filter(|chunk| &chunk.name != b"IDAT")?;
        if &chunk.name == b"acTL" {
            return Some(chunk.data);
        }
        at += chunk.whole.len();
    }
}
