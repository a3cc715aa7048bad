//! Objects that show a tile, and the templates that they take their fields from.

use glam::Vec2;
use serde_json::json;

use super::part::{Document, Part};
use super::read::Reader;
use super::tilesets::{LAST_GID, follow, forbid_reference};
use crate::formats::{Remark, files, paths};
use crate::world::{Cell, LayerKind, TileObject};

/// What an object has where it does not say.
#[derive(Clone, Copy)]
pub struct Template {
    object: TileObject,
    visible: bool,
}

impl Template {
    const PLAIN: Self = Self {
        object: TileObject {
            cell: Cell::EMPTY,
            position: Vec2::ZERO,
            size: Vec2::ZERO,
            rotation: 0.0,
            opacity: 1.0,
        },
        visible: true,
    };

    fn overridden_by(self, part: &Part) -> Result<Self, Remark> {
        let usual = self.object;
        // Some exporters write a flipped tile as a negative number.
        let gid =
            part.whole("gid", i32::MIN.into()..=u32::MAX.into(), Some(i64::from(usual.cell.0)))?;
        let object = TileObject {
            cell: Cell(gid as u32),
            position: part.pair(["x", "y"], Vec2::ZERO)?,
            size: part.pair(["width", "height"], usual.size)?,
            rotation: part.number("rotation", usual.rotation)?,
            opacity: part.number("opacity", usual.opacity)?.clamp(0.0, 1.0),
        };
        Ok(Self { object, visible: part.flag("visible", self.visible)? })
    }
}

impl Reader {
    pub fn objects(&mut self, layer: &Part) -> Result<LayerKind, Remark> {
        files::all(layer.list("objects")?.map(|part| self.add_template(&part)))?;
        let mut objects = Vec::new();
        for part in layer.list("objects")? {
            let template = self.templates.get(part.text("template", "")?);
            let Some(template) = template.copied().unwrap_or(Some(Template::PLAIN)) else {
                continue;
            };
            let Template { object, visible } = template.overridden_by(&part)?;
            match object.cell.gid() {
                0 => self.shape_count += usize::from(visible),
                _ if self.has_tile(object.cell) => objects.extend(visible.then_some(object)),
                gid => {
                    return Err(self.no_tile(gid, part.remark("gid", "tiled.object_gid", &[&gid])));
                }
            }
        }
        let top_down = layer.choice("draworder", &[("topdown", true), ("index", false)])?;
        Ok(LayerKind::objects(objects, top_down))
    }

    /// Without a template the rest of the map is still right, so its lack is only noted.
    fn add_template(&mut self, object: &Part) -> Result<(), Remark> {
        let reference = object.text("template", "")?;
        if reference.is_empty() || self.templates.contains_key(reference) {
            return Ok(());
        }
        self.templates.insert(reference.into(), None);
        match follow(object, "template") {
            Err(missing) if missing.cause == "companion.missing" => object.file().note(missing),
            file => {
                let template = self.template(&Document::read(file?)?, object)?;
                self.templates.insert(reference.into(), Some(template));
            }
        }
        Ok(())
    }

    fn template(&mut self, document: &Document, user: &Part) -> Result<Template, Remark> {
        document.expect("template", "object", "tiled.not_a_template")?;
        let (object, tileset) = (document.root().part("object"), document.root().part("tileset"));
        forbid_reference(&object, "template")?;
        let mut template = Template::PLAIN.overridden_by(&object)?;
        let cell = &mut template.object.cell;
        if cell.gid() == 0 {
            return Ok(template);
        }
        // Its gid counts from its own tileset's first, which is not the map's.
        let id = cell.gid().checked_sub(tileset.whole("firstgid", 1..=LAST_GID, None)?);
        let first_gid = self.first_gid_of(&tileset, user)?;
        let out_of_range = || object.remark("gid", "tiled.object_gid", &[&cell.gid()]);
        let gid =
            id.map(|id| first_gid + id).filter(|&gid| gid <= LAST_GID).ok_or_else(out_of_range)?;
        if !self.has_tile(Cell(gid)) {
            return Err(self.no_tile(gid, out_of_range()));
        }
        *cell = Cell(cell.0 & !LAST_GID | gid);
        Ok(template)
    }

    /// A tileset that the map does not list is added to it, as Tiled does.
    fn first_gid_of(&mut self, entry: &Part, user: &Part) -> Result<u32, Remark> {
        let file = follow(entry, "source")?;
        if let Some(&first_gid) = self.first_gids.get(file.path()) {
            return Ok(first_gid);
        }
        let first_gid = self.map.tilesets.last().map_or(1, |last| {
            let highest = last.nth(last.count().saturating_sub(1)).map_or(0, |tile| tile.id);
            let lacking = self.lacking.keys().next_back().copied().unwrap_or(0);
            ((last.first_gid + highest).max(lacking) + 1).min(LAST_GID)
        });
        self.add_tileset(entry, first_gid)?;
        let source = paths::resolve(user.text("template", "")?, entry.text("source", "")?);
        self.added_tilesets.push(json!({ "firstgid": first_gid, "source": source }));
        Ok(first_gid)
    }
}
