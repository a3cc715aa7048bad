//! Tilesets, in the map or in files of their own, and the pictures that they name.

use glam::{Vec2, uvec2, vec2};

use super::cells::decode_base64;
use super::document::embedded;
use super::part::{Document, Part};
use super::read::Reader;
use crate::formats::limits::{IMAGE_SIDE, MAP_PIXELS};
use crate::formats::{Diagnostic, File, paths};
use crate::math::{Color, Rect};
use crate::world::{Animation, AnimationFrame, Cell, Tile, TileGrid, Tileset};

pub const LAST_GID: u32 = Cell::TURN_120 - 1;

const FIELDS: &str = "version tiledversion firstgid source name tilewidth tileheight spacing \
    margin tilecount columns objectalignment tilerendersize fillmode backgroundcolor image \
    imagewidth imageheight transparentcolor tileoffset grid terrains wangsets transformations \
    tiles editorsettings";

const ALIGNMENTS: &[(&str, Option<Vec2>)] = &[
    ("unspecified", None),
    ("topleft", Some(vec2(0.0, 0.0))),
    ("top", Some(vec2(0.5, 0.0))),
    ("topright", Some(vec2(1.0, 0.0))),
    ("left", Some(vec2(0.0, 0.5))),
    ("center", Some(vec2(0.5, 0.5))),
    ("right", Some(vec2(1.0, 0.5))),
    ("bottomleft", Some(vec2(0.0, 1.0))),
    ("bottom", Some(vec2(0.5, 1.0))),
    ("bottomright", Some(vec2(1.0, 1.0))),
];

/// The tileset or template that a field names.
pub fn follow<'a>(part: &Part<'a>, key: &str) -> Result<File<'a>, Diagnostic> {
    let file = part.blame(key, part.file().follow(part.text(key, "")?))?;
    if file.path() == part.file().path() {
        forbid_reference(part, key)?;
    }
    Ok(file)
}

/// Of the file that a tileset's entry names, or where that should have been.
pub fn path_of(entry: &Part) -> Option<String> {
    let (holder, reference) = (entry.file(), entry.value["source"].as_str()?);
    let found = || holder.follow(reference).map(|file| file.path().into());
    (!reference.is_empty())
        .then(|| found().unwrap_or_else(|_| paths::resolve(holder.path(), reference)))
}

/// A tileset's file may not refer to another, nor a template to a template. So there is no cycle.
pub fn forbid_reference(part: &Part, key: &str) -> Result<(), Diagnostic> {
    match part.text(key, "")? {
        "" => Ok(()),
        reference => Err(part.diagnostic(key, "tiled.cycle", &[&reference])),
    }
}

impl Reader {
    pub fn add_tilesets(&mut self, root: &Part) -> Result<(), Diagnostic> {
        for entry in root.list("tilesets")? {
            self.add_tileset(&entry, entry.whole("firstgid", 1..=LAST_GID, None)?);
        }
        self.map.tilesets.sort_by_key(|tileset| tileset.first_gid);
        Ok(())
    }

    /// One that cannot be read is added without tiles, so that its gids lead to the cause.
    pub fn add_tileset(&mut self, entry: &Part, first_gid: u32) {
        let read = match path_of(entry) {
            None => self.tileset(entry, first_gid),
            Some(path) => {
                self.first_gids.insert(path, first_gid);
                follow(entry, "source").and_then(|file| self.external_tileset(file, first_gid))
            }
        };
        let mut tileset = read.unwrap_or_else(|cause| {
            self.gaps.tilesets.insert(first_gid, cause);
            Tileset::listing(Vec::new())
        });
        tileset.first_gid = first_gid;
        self.map.tilesets.push(tileset);
    }

    fn external_tileset(&mut self, file: File, first_gid: u32) -> Result<Tileset, Diagnostic> {
        let document = Document::read(file)?;
        let root = document.root();
        forbid_reference(&root, "source")?;
        document.expect("tileset", "tilewidth", "tiled.not_a_tileset")?;
        self.tileset(&root, first_gid)
    }

    fn tileset(&mut self, part: &Part, first_gid: u32) -> Result<Tileset, Diagnostic> {
        self.note_unknown(part, FIELDS);
        let mut tileset = match self.picture(part, None)? {
            Some(picture) => self.sheet(part, picture)?,
            None => self.collection(part, first_gid)?,
        };
        tileset.name = part.name();
        tileset.color_key = part.color("transparentcolor");
        tileset.offset = part.part("tileoffset").pair(["x", "y"], Vec2::ZERO);
        tileset.alignment = part.choice("objectalignment", ALIGNMENTS);
        tileset.fills_cell = part.choice("tilerendersize", &[("tile", false), ("grid", true)]);
        tileset.keeps_aspect =
            part.choice("fillmode", &[("stretch", false), ("preserve-aspect-fit", true)]);
        tileset.animate(animations(part, &tileset)?);
        Ok(tileset)
    }

    fn sheet(&self, part: &Part, picture: u32) -> Result<Tileset, Diagnostic> {
        let size = self.map.pictures[picture as usize].size;
        let side = |key| part.whole(key, 1..=IMAGE_SIDE, None);
        let gap = |key| part.whole_or(key, 0..=IMAGE_SIDE, 0);
        let tile_size = uvec2(side("tilewidth")?, side("tileheight")?);
        let grid = TileGrid::new(picture, size, tile_size, gap("margin"), gap("spacing"));
        let columns = part.whole_or("columns", 0..=u32::MAX, 0);
        if columns != 0 && columns != grid.count.x {
            part.file().note(part.diagnostic(
                "columns",
                "tiled.columns",
                &[&columns, &grid.count.x],
            ));
        }
        Ok(Tileset::grid(grid))
    }

    fn collection(&mut self, part: &Part, first_gid: u32) -> Result<Tileset, Diagnostic> {
        let mut tiles = Vec::new();
        for (id, tile) in described_tiles(part)? {
            match self.tile(&tile, id) {
                Ok(tile) => tiles.extend(tile),
                Err(cause) => drop(self.gaps.tiles.insert(first_gid + id, cause)),
            }
        }
        tiles.sort_by_key(|tile| tile.id);
        tiles.dedup_by_key(|tile| tile.id);
        Ok(Tileset::listing(tiles))
    }

    fn tile(&mut self, tile: &Part, id: u32) -> Result<Option<Tile>, Diagnostic> {
        let Some(picture) = self.picture(tile, tile.color("transparentcolor"))? else {
            return Ok(None);
        };
        let whole = self.map.pictures[picture as usize].size;
        let length = |key| tile.whole(key, 0..=IMAGE_SIDE, Some(0));
        let size = uvec2(length("width")?, length("height")?);
        let size = if size.min_element() == 0 { whole } else { size };
        let source = Rect::at(uvec2(length("x")?, length("y")?).as_vec2(), size.as_vec2());
        Ok(Some(Tile { id, picture, source }))
    }

    /// The index of a part's `image`, if it has one, with the colour `key` made transparent.
    pub fn picture(&mut self, part: &Part, key: Option<Color>) -> Result<Option<u32>, Diagnostic> {
        let reference = part.text("image", "")?;
        if reference.is_empty() {
            return Ok(None);
        }
        let data = embedded(reference).map(|(_, data)| data);
        let file = match data {
            Some(_) => part.file(),
            None => part.blame("image", part.file().follow(reference))?,
        };
        let name = (data.unwrap_or(file.path()).to_owned(), key.map(Color::bytes));
        if let Some(&index) = self.pictures.get(&name) {
            return Ok(Some(index));
        }
        // Past the limit, no more are decoded.
        let too_many = || part.diagnostic("image", "limit.pixels", &[&(MAP_PIXELS >> 20)]);
        if self.pixel_count > MAP_PIXELS {
            return Err(too_many());
        }
        let mut image = match data.map(decode_base64) {
            Some(bytes) => {
                part.blame("image", bytes.and_then(|bytes| file.embedded_picture(&bytes)))?
            }
            None => file.picture()?,
        };
        self.pixel_count += image.pixels.len() as u64;
        if self.pixel_count > MAP_PIXELS {
            return Err(too_many());
        }
        image
            .pixels
            .iter_mut()
            .filter(|pixel| Some(**pixel) == name.1)
            .for_each(|pixel| *pixel = [0; 4]);
        let index = self.map.add_picture(image);
        self.pictures.insert(name, index);
        Ok(Some(index))
    }
}

/// The entries of `tiles`, each with its id.
fn described_tiles<'a>(
    tileset: &Part<'a>,
) -> Result<impl Iterator<Item = (u32, Part<'a>)> + use<'a>, Diagnostic> {
    Ok(tileset.list("tiles")?.filter_map(|tile| {
        let id = tile.whole_or("id", 0..=i64::from(LAST_GID), -1);
        Some((id.try_into().ok()?, tile))
    }))
}

fn animations(part: &Part, tileset: &Tileset) -> Result<Vec<Animation>, Diagnostic> {
    let frame = |frame: Part| {
        let id = frame.whole("tileid", 0..=LAST_GID, None)?;
        tileset.tile(id).ok_or_else(|| frame.diagnostic("tileid", "tiled.frame", &[&id]))?;
        Ok(AnimationFrame { id, milliseconds: frame.whole_or("duration", 0..=u32::MAX, 0) })
    };
    let mut animations = Vec::new();
    for (id, tile) in described_tiles(part)? {
        match tile.list("animation").and_then(|list| list.map(frame).collect::<Result<Vec<_>, _>>())
        {
            Ok(frames) if frames.is_empty() => {}
            Ok(frames) => animations.push(Animation { id, frames }),
            // A tileset whose picture has shrunk keeps such leftovers.
            Err(leftover) => part.file().note(leftover),
        }
    }
    animations.sort_by_key(|animation| animation.id);
    Ok(animations)
}
