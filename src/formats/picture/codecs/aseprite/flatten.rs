//! Lays the cels of a frame over one another.

use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::{file, image};
use aseprite_loader::loader::{self, AsepriteFile, FrameCel, LayerSelection};

use super::cels::Painter;
use super::document::{Document, Layer, times};
use crate::formats::Diagnostic;
use crate::formats::picture::codecs::damaged;
use crate::world::Image;

pub fn frame(document: &Document, index: usize) -> Result<Image, Diagnostic> {
    let frame = &document.frames[index];
    let mut cels = Vec::from_iter(&frame.cels);
    cels.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
    let mut canvas = Image::blank(document.size());
    for cel in cels {
        let layer = document.layers.get(usize::from(cel.layer_index));
        let Some(layer) = layer.filter(|layer| layer.is_shown) else { continue };
        let painter = Painter { document, layer, palette: &document.palettes[frame.palette] };
        match painter.image(content(document, cel))? {
            Some(image) => blend(document, layer, cel, &image, &mut canvas)?,
            None => document.file.note(Diagnostic::new("", "picture.aseprite.cel", &[])),
        }
    }
    Ok(canvas)
}

/// A linked cel shows that of another frame.
fn content<'a>(document: &'a Document, cel: &'a CelChunk) -> &'a CelContent<'a> {
    let CelContent::LinkedCel { frame_position } = cel.content else { return &cel.content };
    let mut cels =
        document.frames.get(usize::from(frame_position)).into_iter().flat_map(|it| &it.cels);
    &cels.find(|other| other.layer_index == cel.layer_index).unwrap_or(cel).content
}

/// The library has Aseprite's blend modes, but knows nothing of groups, tiles or a cel's opacity.
/// So it is given each cel as a document of its own.
fn blend(
    document: &Document,
    layer: &Layer,
    cel: &CelChunk,
    image: &Image,
    canvas: &mut Image,
) -> Result<(), Diagnostic> {
    let mut header = document.header;
    header.color_depth = ColorDepth::Rgba;
    let (width, height) = (image.size.x as u16, image.size.y as u16);
    let only_cel =
        FrameCel { origin: (cel.x, cel.y), size: (width, height), layer_index: 0, image_index: 0 };
    let lone = AsepriteFile {
        file: file::File {
            header,
            palette: None,
            layers: Vec::new(),
            frames: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
        },
        layers: vec![loader::Layer {
            name: String::new(),
            opacity: times(layer.opacity, cel.opacity),
            blend_mode: layer.blend_mode,
            visible: true,
            layer_type: LayerType::Normal,
        }],
        frames: vec![loader::Frame { duration: 0, origin: (0, 0), cels: vec![only_cel] }],
        tags: Vec::new(),
        images: vec![image::Image {
            width,
            height,
            data: image.pixels.as_flattened(),
            compressed: false,
        }],
    };
    lone.render_frame(0, canvas.pixels.as_flattened_mut(), &LayerSelection::All)
        .map_err(|_| damaged("Aseprite"))
}
