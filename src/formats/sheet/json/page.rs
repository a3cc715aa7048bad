//! One picture of a sheet's JSON, and the frames that it lists for that.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::{follow, frame, items, place};
use crate::formats::node::Node;
use crate::formats::sheet::pages;
use crate::formats::{Diagnostic, File};
use crate::world::{Image, SpriteFrame};

pub struct Page<'a> {
    file: File<'a>,
    /// What holds `image` and `size`.
    about: Node<'a>,
    /// Each with its name.
    frames: Vec<(&'a str, Node<'a>)>,
}

impl<'a> Page<'a> {
    /// Phaser's form has a list of `textures`. The others have one picture, described in `meta`.
    pub fn all_of(file: File<'a>, value: &'a Value) -> Result<Vec<Self>, Diagnostic> {
        let root = Node::root(value);
        let textures = root.field("textures");
        if textures.item(0).field("frames").given().is_some() {
            pages::check_counts(textures.list()?.len(), 1)
                .map_err(|it| it.at(&place(&textures)))?;
            return items(&textures)?.map(|it| Self::new(file, it.field("frames"), it)).collect();
        }
        let frames =
            root.field("frames").given().ok_or(root.diagnostic("sheet.not_a_sheet", &[]))?;
        Ok(vec![Self::new(file, frames, root.field("meta"))?])
    }

    fn new(file: File<'a>, list: Node<'a>, about: Node<'a>) -> Result<Self, Diagnostic> {
        let count = list
            .value
            .as_object()
            .map_or_else(|| list.list().map(<[_]>::len), |hash| Ok(hash.len()))?;
        pages::check_counts(1, count).map_err(|diagnostic| diagnostic.at(&place(&list)))?;
        // A hash keeps the file's order, in which "a 10" comes after "a 9".
        let frames = match list.value.as_object() {
            Some(hash) => hash.keys().map(|name| (name.as_str(), list.field(name))).collect(),
            None => {
                let name = |frame: &Node<'a>| frame.field("filename").value.as_str().unwrap_or("");
                items(&list)?.map(|frame| (name(&frame), frame)).collect()
            }
        };
        Ok(Self { file, about, frames })
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn is_timed(&self) -> bool {
        self.frames.iter().any(|(_, frame)| frame.field("duration").given().is_some())
    }

    /// The file that holds its picture, or `None` if the JSON itself does.
    pub fn picture_file(&self) -> Result<Option<File<'a>>, Diagnostic> {
        let name = self.about.field("image");
        self.file.blame(match name.value.as_str() {
            Some(text) if text.starts_with("data:") => Ok(None),
            Some("") | None => pages::unnamed_picture(self.file).map(Some),
            Some(_) => follow(self.file, &name).map(Some),
        })
    }

    fn embedded_picture(&self) -> Result<Image, Diagnostic> {
        let address = self.about.field("image");
        let encoded = address.text()?.split_once(";base64,").map(|(_, encoded)| encoded);
        let bytes = encoded.and_then(|encoded| BASE64_STANDARD.decode(encoded).ok());
        self.file.embedded_picture(&bytes.ok_or(address.diagnostic("sheet.embedded", &[]))?)
    }

    pub fn read(&self, picture: Option<File>) -> Result<(Image, Vec<SpriteFrame>), Diagnostic> {
        let image =
            self.file.blame(picture.map_or_else(|| self.embedded_picture(), File::picture))?;
        let stated = self.about.field("size");
        if let Ok(size) = frame::size(&stated) {
            pages::compare_size(self.file, &place(&stated), size, &image);
        }
        if let Some(mesh) =
            self.frames.iter().find_map(|(_, frame)| frame.field("vertices").given())
        {
            self.file.note(mesh.diagnostic("sheet.polygons", &[]));
        }
        let frames =
            self.frames.iter().map(|(name, it)| frame::read(self.file, name, it, image.size));
        let frames = self.file.blame(frames.collect())?;
        Ok((image, frames))
    }
}
