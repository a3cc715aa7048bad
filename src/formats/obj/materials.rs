//! Finds the libraries and textures of the materials that faces wear. A model opens without them.

use std::collections::{HashMap, HashSet};

use glam::{Vec2, Vec3, vec2};

use super::library::{self, Definition, Map};
use super::source::Source;
use super::statement::{place, uncommented};
use crate::formats::limits::texels_for_each;
use crate::formats::{Diagnostic, File, paths, picture};
use crate::world::Image;

pub struct Materials {
    /// One for each of [`Source::materials`].
    pub list: Vec<Material>,
    pub pictures: Vec<Image>,
}

#[derive(Clone, Copy, Default)]
pub struct Material {
    pub color: Option<Vec3>,
    pub texture: Option<Texture>,
}

#[derive(Clone, Copy)]
pub struct Texture {
    pub picture: u32,
    pub clamped: bool,
    scale: Vec2,
    offset: Vec2,
}

impl Texture {
    /// In the file v runs up, and a picture's first row is its top.
    pub fn place(&self, uv: Vec2) -> Vec2 {
        let moved = uv * self.scale + self.offset;
        vec2(moved.x, 1.0 - moved.y)
    }
}

impl Materials {
    pub fn gather(file: File, source: &Source) -> Self {
        let definitions = definitions(file, source);
        let maps = definitions.iter().flatten().filter_map(|definition| definition.map.as_ref());
        let references: HashSet<&str> = maps.map(|map| &*map.reference).collect();
        let mut album = Album::for_count(references.len());
        let mut said = HashSet::new();
        let mut material = |Definition { library, color, map, left_out, flaw }: Definition| {
            flaw.into_iter().for_each(|flaw| library.note(flaw));
            for (keyword, line) in left_out {
                if said.insert(keyword.clone()) {
                    library.note(Diagnostic::new(&place(line), "model.property", &[&keyword]));
                }
            }
            let texture = map.and_then(|map| {
                let (picture, Map { clamped, scale, offset, .. }) =
                    (album.find(library, &map)?, map);
                Some(Texture { picture, clamped, scale, offset })
            });
            // The colour multiplies the texture, but some exporters write black when they mean none.
            Material {
                color: color.filter(|&color| texture.is_none() || color != Vec3::ZERO),
                texture,
            }
        };
        let list =
            definitions.into_iter().map(|found| found.map(&mut material).unwrap_or_default());
        let list: Vec<Material> = list.collect();

        let lacks_uvs = |face| source.corners(face).iter().any(|&at| source.uv(at).is_none());
        let mut textured = source.faces.iter().filter(|face| list[face.material].texture.is_some());
        if let Some(face) = textured.find(|face| lacks_uvs(face)) {
            file.note(Diagnostic::new(&place(face.line), "model.no_uvs", &[]));
        }
        Self { list, pictures: album.pictures }
    }
}

/// For each of [`Source::materials`] that a face wears.
fn definitions<'a>(file: File<'a>, source: &Source) -> Vec<Option<Definition<'a>>> {
    let (mut known, mut named, mut read) = (HashMap::new(), HashSet::new(), HashSet::new());
    let mut all_found = true;
    for (words, line) in &source.libraries {
        for name in library_names(words).into_iter().filter(|name| named.insert(*name)) {
            let outcome = follow(file, name).and_then(|found| match read.insert(found.path()) {
                true => library::read(found, &mut known),
                false => Ok(()),
            });
            if let Err(diagnostic) = outcome {
                all_found = false;
                file.note(diagnostic.at(&place(*line)));
            }
        }
    }
    let mut worn = vec![false; source.materials.len()];
    source.faces.iter().for_each(|face| worn[face.material] = true);
    let definition = |((name, line), worn): (&(String, u32), bool)| {
        let found = known.get(name).or(known.get(uncommented(name))).filter(|_| worn);
        if found.is_none() && worn && all_found && !["", "(null)"].contains(&&**name) {
            file.note(Diagnostic::new(&place(*line), "model.material", &[name]));
        }
        found.cloned()
    };
    source.materials.iter().zip(worn).map(definition).collect()
}

/// Spaces part the names of one `mtllib`, but exporters also leave them within a name.
fn library_names(words: &str) -> Vec<&str> {
    let (mut names, mut start, mut end) = (Vec::new(), 0, 0);
    for word in words.split_inclusive(char::is_whitespace) {
        end += word.len();
        if end == words.len() || paths::extension(word.trim_end().trim_matches('"')) == "mtl" {
            names.push(words[start..end].trim());
            start = end;
        }
    }
    names.retain(|name| !name.starts_with('#') || paths::extension(name) == "mtl");
    names
}

fn follow<'a>(holder: File<'a>, reference: &str) -> Result<File<'a>, Diagnostic> {
    let is_file_name = |text: &str| paths::name(text).contains('.');
    let name = Some(uncommented(reference)).filter(|name| is_file_name(name));
    holder.follow(name.unwrap_or(reference).trim_matches('"'))
}

/// The pictures so far. Each is decoded once, however many materials use it.
struct Album {
    pictures: Vec<Image>,
    numbers: HashMap<String, Option<u32>>,
    missing: HashSet<String>,
    /// For each.
    texels: u64,
}

impl Album {
    fn for_count(count: usize) -> Self {
        let texels = texels_for_each(count);
        Self { pictures: Vec::new(), numbers: HashMap::new(), missing: HashSet::new(), texels }
    }

    fn find(&mut self, library: File, map: &Map) -> Option<u32> {
        match follow(library, &map.reference) {
            Ok(file) => {
                if !self.numbers.contains_key(file.path()) {
                    let number = self.add(file);
                    self.numbers.insert(file.path().into(), number);
                }
                self.numbers[file.path()]
            }
            Err(diagnostic) => {
                if self.missing.insert(map.reference.clone()) {
                    library.note(diagnostic.at(&place(map.line)));
                }
                None
            }
        }
    }

    fn add(&mut self, file: File) -> Option<u32> {
        let image = file.picture().map_err(|diagnostic| file.note(diagnostic)).ok()?;
        if image.pixels.iter().any(|&[.., alpha]| alpha < 128) {
            file.note(Diagnostic::new("", "model.alpha", &[]));
        }
        self.pictures.push(picture::fit(file, image, self.texels));
        Some(self.pictures.len() as u32 - 1)
    }
}
