//! The pixels of one cel, whether it holds them itself or is a map of tiles.

use std::io::Read;

use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::color_depth::ColorDepth;
use flate2::bufread::ZlibDecoder;
use glam::{UVec2, Vec2Swizzles, uvec2};

use super::document::{Document, Layer};
use crate::formats::Diagnostic;
use crate::formats::limits::IMAGE_SIDE;
use crate::formats::picture::check_size;
use crate::formats::picture::codecs::damaged;
use crate::world::Image;

/// What gives a cel's numbers their colours.
pub struct Painter<'a> {
    pub document: &'a Document<'a>,
    pub layer: &'a Layer,
    pub palette: &'a [[u8; 4]; 256],
}

impl Painter<'_> {
    /// `None` for a kind of cel that cannot be drawn.
    pub fn image(&self, content: &CelContent) -> Result<Option<Image>, Diagnostic> {
        let size_of = |width: u16, height: u16| uvec2(width.into(), height.into());
        match *content {
            CelContent::Image(ref image) if image.width.min(image.height) == 0 => {
                Ok(Some(Image::blank(UVec2::ZERO)))
            }
            CelContent::Image(ref image) => {
                let size = size_of(image.width, image.height);
                check_size(size)?;
                let pixels = self.pixels(image.data, image.compressed, size.element_product())?;
                Ok(Some(Image { size, pixels }))
            }
            CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: 32,
                bitmask_tile_id,
                bitmask_x_flip,
                bitmask_y_flip,
                bitmask_diagonal_flip,
                data,
            } => {
                // The file has the mask for x first, and the library names the two the other way.
                let masks =
                    [bitmask_tile_id, bitmask_y_flip, bitmask_x_flip, bitmask_diagonal_flip];
                self.tiles(size_of(width, height), masks, data)
            }
            _ => Ok(None),
        }
    }

    fn pixels(&self, data: &[u8], is_packed: bool, count: u32) -> Result<Vec<[u8; 4]>, Diagnostic> {
        let header = &self.document.header;
        let each = header.color_depth.pixel_size().ok_or_else(|| damaged("Aseprite"))?;
        let bytes = unpack(data, is_packed, count as usize * each)?;
        let colour = |it: &[u8]| match header.color_depth {
            ColorDepth::Rgba => [it[0], it[1], it[2], it[3]],
            ColorDepth::Grayscale => [it[0], it[0], it[0], it[1]],
            _ if it[0] == header.transparent_index && !self.layer.is_background => [0; 4],
            _ => self.palette[usize::from(it[0])],
        };
        Ok(bytes.chunks(each).map(colour).collect())
    }

    fn tiles(
        &self,
        cells: UVec2,
        masks: [u32; 4],
        data: &[u8],
    ) -> Result<Option<Image>, Diagnostic> {
        let tileset = self.document.tilesets.iter().find(|it| Some(it.id) == self.layer.tileset);
        let Some((tileset, tiles)) = tileset.and_then(|it| Some((it, it.tiles.as_ref()?))) else {
            return Ok(None);
        };
        let tile = uvec2(tileset.width.into(), tileset.height.into());
        check_size(cells * tile)?;
        let texels = tile.element_product().checked_mul(tileset.number_of_tiles);
        let texels =
            texels.filter(|&it| it <= IMAGE_SIDE.pow(2)).ok_or_else(|| damaged("Aseprite"))?;
        let texels = self.pixels(tiles.data, true, texels)?;
        let map = unpack(data, true, 4 * cells.element_product() as usize)?;
        let [id, across, down, diagonal] = masks;
        Ok(Some(Image::from_fn(cells * tile, |at| {
            let (cell, mut within) = (at / tile, at % tile);
            let cell = u32::from_le_bytes(map.as_chunks().0[(cell.y * cells.x + cell.x) as usize]);
            if cell & across != 0 {
                within.x = tile.x - 1 - within.x;
            }
            if cell & down != 0 {
                within.y = tile.y - 1 - within.y;
            }
            if cell & diagonal != 0 {
                within = within.yx();
            }
            if cell & id >= tileset.number_of_tiles || within.cmpge(tile).any() {
                return [0; 4];
            }
            texels[(((cell & id) * tile.y + within.y) * tile.x + within.x) as usize]
        })))
    }
}

/// Takes no more memory than the data really fills, nor than `length`.
fn unpack(data: &[u8], is_packed: bool, length: usize) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    let read = if is_packed {
        ZlibDecoder::new(data).take(length as u64).read_to_end(&mut bytes)
    } else {
        data.take(length as u64).read_to_end(&mut bytes)
    };
    read.ok().filter(|&read| read == length).map(|_| bytes).ok_or_else(|| damaged("Aseprite"))
}
