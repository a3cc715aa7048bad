//! The lists of a glTF file and the bytes that they refer to. An item is checked when it is first
//! asked for, so a flaw in one that nothing uses does no harm.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use gltf::json::{self, Index, buffer, texture};
use percent_encoding::percent_decode_str;
use serde_core::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use crate::formats::limits::{GLTF_ITEMS, GLTF_READS};
use crate::formats::node::Node;
use crate::formats::pbr::Materials;
use crate::formats::{Diagnostic, File};

/// A broken exporter repeats its mistake in every item.
const NOTES_OF_ONE_CAUSE: usize = 8;

type Lazy<T> = OnceCell<Box<Result<T, Diagnostic>>>;

pub struct Document<'a> {
    pub file: File<'a>,
    pub root: Node<'a>,
    pub materials_drawn: Materials,
    pub accessors: List<'a, json::Accessor>,
    pub images: List<'a, json::Image>,
    pub materials: List<'a, json::Material>,
    pub meshes: List<'a, json::Mesh>,
    pub nodes: List<'a, json::Node>,
    pub samplers: List<'a, texture::Sampler>,
    pub scenes: List<'a, json::Scene>,
    pub skins: List<'a, json::Skin>,
    pub textures: List<'a, json::Texture>,
    pub views: List<'a, buffer::View>,
    buffers: List<'a, json::Buffer>,
    contents: Vec<Lazy<Cow<'a, [u8]>>>,
    binary: Option<&'a [u8]>,
    reads: Cell<u64>,
    notes: RefCell<Vec<Diagnostic>>,
}

impl<'a> Document<'a> {
    pub fn new(
        file: File<'a>,
        json: &'a Value,
        binary: Option<&'a [u8]>,
        materials_drawn: Materials,
    ) -> Result<Self, Diagnostic> {
        let root = Node::root(json);
        let buffers = List::new(&root, "buffers")?;
        Ok(Self {
            file,
            materials_drawn,
            accessors: List::new(&root, "accessors")?,
            images: List::new(&root, "images")?,
            materials: List::new(&root, "materials")?,
            meshes: List::new(&root, "meshes")?,
            nodes: List::new(&root, "nodes")?,
            samplers: List::new(&root, "samplers")?,
            scenes: List::new(&root, "scenes")?,
            skins: List::new(&root, "skins")?,
            textures: List::new(&root, "textures")?,
            views: List::new(&root, "bufferViews")?,
            contents: vec![OnceCell::new(); buffers.count()],
            buffers,
            binary,
            root,
            reads: Cell::default(),
            notes: RefCell::default(),
        })
    }

    pub fn note(&self, note: Diagnostic) {
        let mut notes = self.notes.borrow_mut();
        let alike = notes.iter().filter(|said| said.cause == note.cause).count();
        if alike < NOTES_OF_ONE_CAUSE && !notes.contains(&note) {
            notes.push(note.clone());
            self.file.note(note);
        }
    }

    /// For what the model can be shown without.
    pub fn or_note<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|flaw| self.note(flaw)).ok()
    }

    /// Call it before the reading.
    pub fn count_reads(&self, items: usize, each: usize) -> Result<(), Diagnostic> {
        self.reads.set(self.reads.get().saturating_add((items as u64).saturating_mul(each as u64)));
        if self.reads.get() > GLTF_READS {
            return Err(Diagnostic::new("", "limit.reads", &[&(GLTF_READS / 1_000_000)]));
        }
        Ok(())
    }

    pub fn view(&self, index: Index<buffer::View>) -> Result<&[u8], Diagnostic> {
        let view = self.views.get(index)?;
        let start = view.byte_offset.unwrap_or_default().0;
        let bytes = self.buffer(view.buffer).and_then(|all| slice(all, start, view.byte_length.0));
        bytes.map_err(|flaw| flaw.at(&self.views.place(index)))
    }

    fn buffer(&self, index: Index<json::Buffer>) -> Result<&[u8], Diagnostic> {
        let buffer = self.buffers.get(index)?;
        let load = || match (&buffer.uri, self.binary) {
            (Some(uri), _) => Ok(self.follow(uri)?.1),
            (None, Some(binary)) if index.value() == 0 => Ok(binary.into()),
            (None, _) => Err(Diagnostic::new("", "gltf.no_data", &[])),
        };
        let contents = self.contents[index.value()].get_or_init(|| Box::new(load()));
        contents.as_deref().map_err(|flaw| flaw.clone().at(&self.buffers.place(index)))
    }

    /// The file that a URI names, unless it holds its data itself, and the data.
    pub fn follow(&self, uri: &str) -> Result<(Option<File<'a>>, Cow<'a, [u8]>), Diagnostic> {
        let Some((header, data)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(','))
        else {
            let file = self.file.follow(&percent_decode_str(uri).decode_utf8_lossy())?;
            return Ok((Some(file), file.bytes()?.into()));
        };
        let mut bytes = Vec::from_iter(percent_decode_str(data));
        if header.ends_with(";base64") {
            bytes.retain(|byte| *byte != b'=' && !byte.is_ascii_whitespace());
            let decoded = STANDARD_NO_PAD.decode(bytes);
            bytes = decoded.map_err(|_| Diagnostic::new("", "gltf.base64", &[]))?;
        }
        Ok((None, bytes.into()))
    }
}

pub fn slice(bytes: &[u8], start: u64, length: u64) -> Result<&[u8], Diagnostic> {
    let end = start.saturating_add(length);
    if end > bytes.len() as u64 {
        return Err(Diagnostic::new("", "gltf.beyond", &[&end, &bytes.len()]));
    }
    Ok(&bytes[start as usize..end as usize])
}

pub struct List<'a, T> {
    name: &'static str,
    json: Node<'a>,
    items: Vec<Lazy<T>>,
}

impl<'a, T: DeserializeOwned> List<'a, T> {
    fn new(root: &Node<'a>, name: &'static str) -> Result<Self, Diagnostic> {
        let json = root.field(name);
        let count = if json.value.is_null() { 0 } else { json.list()?.len() };
        if count > GLTF_ITEMS {
            return Err(json.diagnostic("limit.items", &[&(GLTF_ITEMS / 1_000_000)]));
        }
        Ok(Self { name, json, items: Vec::from_iter((0..count).map(|_| OnceCell::new())) })
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    pub fn indices(&self) -> impl Iterator<Item = Index<T>> {
        (0..self.count() as u32).map(Index::new)
    }

    pub fn place(&self, index: Index<T>) -> String {
        format!("{}[{index}]", self.name)
    }

    pub fn check(&self, index: Index<T>) -> Result<(), Diagnostic> {
        if index.value() >= self.count() {
            return Err(Diagnostic::new("", "gltf.index", &[&self.place(index), &self.count()]));
        }
        Ok(())
    }

    /// As it is written, for what the crate's type leaves out.
    pub fn json(&self, index: Index<T>) -> Node<'a> {
        self.json.item(index.value())
    }

    pub fn get(&self, index: Index<T>) -> Result<&T, Diagnostic> {
        self.check(index)?;
        let item = self.items[index.value()].get_or_init(|| Box::new(typed(self.json(index))));
        (**item).as_ref().map_err(Clone::clone)
    }
}

/// An error names the very value that is at fault.
pub fn typed<T: DeserializeOwned>(json: Node) -> Result<T, Diagnostic> {
    serde_path_to_error::deserialize(json.value).map_err(|error| {
        let faulty = error.path().iter().fold(json, |json, step| match step {
            Segment::Seq { index } => json.item(*index),
            Segment::Map { key } => json.field(key),
            _ => json,
        });
        // The parser tells its faults apart only by their text.
        match error.inner().to_string().strip_prefix("missing field `") {
            Some(key) => invalid(faulty.field(key.trim_end_matches('`'))),
            None => invalid(faulty),
        }
    })
}

pub fn invalid(json: Node) -> Diagnostic {
    json.mismatch("gltf.value", &[])
}
