//! The chunks that a picture needs. The library would refuse a file for a flaw in any of the others.

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::{Chunk, parse_chunk};
use aseprite_loader::binary::chunks::cel::CelChunk;
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType};
use aseprite_loader::binary::chunks::slice::SliceChunk;
use aseprite_loader::binary::chunks::tags::Tag;
use aseprite_loader::binary::chunks::tileset::TilesetChunk;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::{Header, parse_header};
use glam::{UVec2, uvec2};

use crate::formats::picture::codecs::damaged;
use crate::formats::picture::{bytes_at, check_size, cut_short};
use crate::formats::{Diagnostic, File};

const OLD_PALETTE: u16 = 0x0004;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

pub struct Document<'a> {
    pub file: File<'a>,
    pub header: Header,
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    pub tags: Vec<Tag<'a>>,
    pub slices: Vec<SliceChunk<'a>>,
    pub tilesets: Vec<TilesetChunk<'a>>,
    /// Each frame that changes the palette adds one.
    pub palettes: Vec<[[u8; 4]; 256]>,
}

pub struct Frame<'a> {
    pub milliseconds: u16,
    pub cels: Vec<CelChunk<'a>>,
    pub palette: usize,
}

/// With what it takes from the groups that it is in.
pub struct Layer {
    pub is_shown: bool,
    pub is_background: bool,
    pub opacity: u8,
    pub blend_mode: BlendMode,
    pub tileset: Option<u32>,
    depth: u16,
}

impl<'a> Document<'a> {
    pub fn parse(file: File<'a>, bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        bytes_at::<128>(bytes, 0)?;
        let (mut rest, header) = parse_header(bytes).map_err(|_| damaged("Aseprite"))?;
        let mut document = Self {
            file,
            header,
            layers: Vec::new(),
            frames: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
            tilesets: Vec::new(),
            palettes: vec![[[0; 4]; 256]],
        };
        check_size(document.size())?;
        for _ in 0..header.frames.max(1) {
            document.add_frame(take_block(&mut rest, 16).ok_or_else(|| cut_short(bytes))?)?;
        }
        Ok(document)
    }

    pub fn size(&self) -> UVec2 {
        uvec2(self.header.width.into(), self.header.height.into())
    }

    fn add_frame(&mut self, frame: &'a [u8]) -> Result<(), Diagnostic> {
        if frame[4..6] != [0xFA, 0xF1] {
            return Err(damaged("Aseprite"));
        }
        let (mut rest, mut cels) = (&frame[16..], Vec::new());
        let mut palette = self.palettes[self.palettes.len() - 1];
        let mut has_new_palette = false;
        while !rest.is_empty() {
            let chunk = take_block(&mut rest, 6).ok_or_else(|| damaged("Aseprite"))?;
            let kind = u16::from_le_bytes([chunk[4], chunk[5]]);
            if kind == PALETTE && self.header.color_depth == ColorDepth::Indexed {
                has_new_palette = true;
                change_colours(&mut palette, &chunk[6..]).ok_or_else(|| damaged("Aseprite"))?;
            }
            if ![OLD_PALETTE, LAYER, CEL, TAGS, SLICE, TILESET].contains(&kind) {
                continue;
            }
            match parse_chunk(chunk).map(|(_, chunk)| chunk) {
                Ok(Chunk::Layer(layer)) => self.add_layer(&layer),
                Ok(Chunk::Cel(cel)) => cels.push(cel),
                Ok(Chunk::Tags(chunk)) => self.tags.extend(chunk.tags),
                Ok(Chunk::Slice(slice)) => self.slices.push(slice),
                Ok(Chunk::Tileset(tileset)) => self.tilesets.push(tileset),
                Ok(Chunk::Palette0004(old)) if !has_new_palette => {
                    let mut entries = palette.iter_mut();
                    for packet in old.packets {
                        let skipped = entries.by_ref().skip(packet.entries_to_skip.into());
                        for (it, entry) in packet.colors.iter().zip(skipped) {
                            *entry = [it.red, it.green, it.blue, 255];
                        }
                    }
                }
                Ok(_) => {}
                Err(_) if [LAYER, CEL].contains(&kind) => return Err(damaged("Aseprite")),
                Err(_) => self.file.note(Diagnostic::new("", "picture.aseprite.chunk", &[])),
            }
        }
        if self.palettes.last() != Some(&palette) {
            self.palettes.push(palette);
        }
        let milliseconds = u16::from_le_bytes([frame[8], frame[9]]);
        self.frames.push(Frame { milliseconds, cels, palette: self.palettes.len() - 1 });
        Ok(())
    }

    fn add_layer(&mut self, layer: &LayerChunk) {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        let (flags, depth, is_group) =
            (layer.flags.bits(), layer.child_level, layer.layer_type == LayerType::Group);
        let group = (depth > 0).then(|| self.layers.iter().rfind(|it| it.depth < depth)).flatten();
        // The header says whether a layer's opacity counts, and whether a group's does.
        let counts = self.header.flags & if is_group { 2 } else { 1 } != 0;
        let opacity = if counts { layer.opacity } else { 255 };
        let is_shown =
            flags & (VISIBLE | REFERENCE) == VISIBLE && group.is_none_or(|it| it.is_shown);
        let is_unknown = matches!(layer.blend_mode, BlendMode::Unknown(_));
        let blends_as_one =
            is_group && counts && (opacity < 255 || layer.blend_mode != BlendMode::Normal);
        if is_shown && (is_unknown || blends_as_one) {
            self.file.note(Diagnostic::new("", "picture.aseprite.blend", &[&layer.name]));
        }
        self.layers.push(Layer {
            is_shown,
            is_background: flags & BACKGROUND != 0,
            opacity: times(opacity, group.map_or(255, |it| it.opacity)),
            blend_mode: if is_unknown { BlendMode::Normal } else { layer.blend_mode },
            tileset: layer.tileset_index,
            depth,
        });
    }
}

/// The product of two shares of 255.
pub fn times(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}

/// A frame or a chunk. Each starts with its own length.
fn take_block<'a>(rest: &mut &'a [u8], least: usize) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(*rest.first_chunk()?) as usize;
    rest.split_off(..length).filter(|_| length >= least)
}

/// The library expects a whole palette of 256 at most, but a chunk may hold any range of one.
fn change_colours(palette: &mut [[u8; 4]; 256], chunk: &[u8]) -> Option<()> {
    let long = |at| bytes_at(chunk, at).ok().map(|it| u32::from_le_bytes(it) as usize);
    let mut at = 20;
    for entry in palette.get_mut(long(4)?..=long(8)?.min(255))? {
        let [flags, _, r, g, b, a] = bytes_at(chunk, at).ok()?;
        *entry = [r, g, b, a];
        at += 6;
        if flags & 1 != 0 {
            at += 2 + usize::from(u16::from_le_bytes(bytes_at(chunk, at).ok()?));
        }
    }
    Some(())
}
