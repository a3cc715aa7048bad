//! The pictures of the textures that are drawn. A model opens without any that is missing or broken.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use gltf::json::{self, Index};

use super::document::Document;
use super::material::{Maps, Texture};
use super::wrapping::Layout;
use crate::formats::limits::{DROP_FILES, DROP_MEGABYTES, GLTF_PIXELS, MEGABYTE, texels_for_each};
use crate::formats::{Diagnostic, picture};
use crate::world::{Image, Vertex};

#[derive(Default)]
pub struct Pictures {
    pub list: Vec<Image>,
    numbers: BTreeMap<Index<json::Image>, u32>,
    /// The copies that stand in for a sampler, by the number of the original.
    laid_out: HashMap<(u32, Layout), u32>,
    /// For each picture.
    texels: u64,
    bytes_read: u64,
    pixels_read: u64,
}

impl Pictures {
    pub fn gather(document: &Document, textures: &[Texture]) -> Self {
        // Exporters list a picture anew for each material, so images are told apart by their source.
        let mut sources = BTreeMap::<_, Vec<_>>::new();
        let images = BTreeSet::from_iter(textures.iter().map(|texture| texture.image));
        let with_alpha = textures.iter().filter(|it| it.keeps_alpha).map(|it| it.image);
        let with_alpha = BTreeSet::from_iter(with_alpha);
        for index in images {
            if let Some(image) = document.or_note(document.images.get(index)) {
                sources.entry((image.buffer_view, image.uri.as_deref())).or_default().push(index);
            }
        }
        let mut pictures = Self { texels: texels_for_each(sources.len()), ..Self::default() };
        for (tried, images) in sources.into_values().enumerate() {
            let bytes_left = pictures.bytes_read < DROP_MEGABYTES * MEGABYTE;
            if tried == DROP_FILES || !bytes_left || pictures.pixels_read >= GLTF_PIXELS {
                document.note(Diagnostic::new("", "limit.textures", &[&tried]));
                break;
            }
            let place = document.images.place(images[0]);
            let keeps_alpha = images.iter().any(|image| with_alpha.contains(image));
            let image = pictures.decode(document, images[0], keeps_alpha);
            let image = image.map_err(|flaw| flaw.at(&place));
            if let Some(image) = document.or_note(image) {
                let number = pictures.list.len() as u32;
                pictures.numbers.extend(images.into_iter().map(|index| (index, number)));
                pictures.list.push(image);
            }
        }
        pictures
    }

    fn decode(
        &mut self,
        document: &Document,
        index: Index<json::Image>,
        keeps_alpha: bool,
    ) -> Result<Image, Diagnostic> {
        let source = document.images.get(index)?;
        let (own_file, bytes) = match (source.buffer_view, &source.uri) {
            (Some(view), _) => (None, Cow::Borrowed(document.view(view)?)),
            (None, Some(uri)) => document.follow(uri)?,
            (None, None) => return Err(Diagnostic::new("", "gltf.no_data", &[])),
        };
        self.bytes_read += bytes.len() as u64;
        let mut image = match own_file {
            Some(file) => file.picture()?,
            None => document.file.embedded_picture(&bytes)?,
        };
        self.pixels_read += image.pixels.len() as u64;
        // Where it is drawn opaque, a clear pixel's colour must count when the picture is reduced.
        if !keeps_alpha {
            image.pixels.chunks_mut(image.size.x as usize).for_each(make_opaque);
        }
        Ok(picture::fit(own_file.unwrap_or(document.file), image, self.texels))
    }

    /// The pictures that show a material's maps on these vertices, and whether they are clamped.
    /// The coordinates are changed to suit them. All follow the sampler of the first.
    pub fn put_on(
        &mut self,
        document: &Document,
        textures: Maps<Texture>,
        vertices: &mut [Vertex],
    ) -> (Maps<u32>, bool) {
        let originals = textures.map(|texture| self.numbers.get(&texture?.image).copied());
        let Some((texture, original)) = (0..5).find_map(|map| textures[map].zip(originals[map]))
        else {
            return (originals, false);
        };
        let (layout, clamped) = Layout::of(texture, self.list[original as usize].size, vertices);
        if layout == Layout::PLAIN {
            return (originals, clamped);
        }
        if !layout.move_onto(vertices) {
            document.note(Diagnostic::new("", "gltf.wrap", &[]));
        }
        let mut copy = |original: u32| {
            *self.laid_out.entry((original, layout)).or_insert_with(|| {
                let side = document.file.texture_side().min(self.texels.isqrt() as u32);
                self.list.push(layout.apply(&self.list[original as usize], side));
                self.list.len() as u32 - 1
            })
        };
        (originals.map(|original| original.map(&mut copy)), clamped)
    }
}

// A browser optimises a function between calls, never in the middle of one long loop.
#[inline(never)]
fn make_opaque(row: &mut [[u8; 4]]) {
    row.iter_mut().for_each(|pixel| pixel[3] = 255);
}
