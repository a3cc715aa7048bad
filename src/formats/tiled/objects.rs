//! Objects that show a tile, and the templates that they take their fields from.

use glam::Vec2;
use serde_json::json;

use super::part::{Document, Part};
use super::read::{Reader, Template};
use super::tilesets::{LAST_GID, follow, forbid_reference, path_of};
use crate::formats::{Diagnostic, files, paths};
use crate::world::{Cell, LayerKind, TileObject};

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

    fn overridden_by(self, part: &Part) -> Self {
        let usual = self.object;
        // Some exporters write a flipped tile as a negative number.
        let gid = part.whole_or("gid", i32::MIN.into()..=u32::MAX.into(), i64::from(usual.cell.0));
        let object = TileObject {
            cell: Cell(gid as u32),
            position: part.pair(["x", "y"], Vec2::ZERO),
            size: part.pair(["width", "height"], usual.size),
            rotation: part.number("rotation", usual.rotation),
            opacity: part.number("opacity", usual.opacity).clamp(0.0, 1.0),
        };
        Self { object, visible: part.flag("visible", self.visible) }
    }
}

impl Reader {
    pub fn objects(&mut self, layer: &Part, is_seen: bool) -> Result<LayerKind, Diagnostic> {
        files::all(layer.list("objects")?.map(|part| self.add_template(&part)))?;
        let mut objects = Vec::new();
        for part in layer.list("objects")? {
            let template = self.templates.get(part.text("template", "")?).copied();
            let Template { object, visible } =
                template.flatten().unwrap_or(Template::PLAIN).overridden_by(&part);
            let gid = object.cell.gid();
            if gid == 0 {
                let lacks_template = matches!(template, Some(None));
                self.shape_count += usize::from(visible && !lacks_template);
                continue;
            }
            if !self.has_tile(object.cell) {
                let stray = || part.diagnostic("gid", "tiled.object_gid", &[&gid]);
                let is_seen = is_seen && visible && object.opacity > 0.0;
                self.gaps.admit(&self.map, object.cell, is_seen, stray)?;
            }
            objects.extend(visible.then_some(object));
        }
        let top_down = layer.choice("draworder", &[("topdown", true), ("index", false)]);
        Ok(LayerKind::objects(objects, top_down.then_some(self.map.orientation)))
    }

    /// Without a template the rest of the map is still right, so its lack is only noted.
    fn add_template(&mut self, object: &Part) -> Result<(), Diagnostic> {
        let reference = object.text("template", "")?;
        if reference.is_empty() || self.templates.contains_key(reference) {
            return Ok(());
        }
        let template = follow(object, "template")
            .and_then(Document::read)
            .and_then(|document| self.template(&document, object));
        let template = template.map_err(|cause| object.file().note(cause)).ok();
        self.templates.insert(reference.into(), template);
        Ok(())
    }

    fn template(&mut self, document: &Document, user: &Part) -> Result<Template, Diagnostic> {
        document.expect("template", "object", "tiled.not_a_template")?;
        let (object, tileset) = (document.root().part("object"), document.root().part("tileset"));
        forbid_reference(&object, "template")?;
        let mut template = Template::PLAIN.overridden_by(&object);
        let cell = &mut template.object.cell;
        if cell.gid() == 0 {
            return Ok(template);
        }
        // Its gid counts from its own tileset's first, which is not the map's.
        let id = cell.gid().checked_sub(tileset.whole("firstgid", 1..=LAST_GID, None)?);
        let first_gid = self.first_gid_of(&tileset, user)?;
        let out_of_range = || object.diagnostic("gid", "tiled.object_gid", &[&cell.gid()]);
        let gid =
            id.map(|id| first_gid + id).filter(|&gid| gid <= LAST_GID).ok_or_else(out_of_range)?;
        if !self.has_tile(Cell(gid)) {
            self.gaps.hold(Cell(gid));
        }
        *cell = Cell(cell.0 & !LAST_GID | gid);
        Ok(template)
    }

    /// A tileset that the map does not list is added to it, as Tiled does.
    fn first_gid_of(&mut self, entry: &Part, user: &Part) -> Result<u32, Diagnostic> {
        let path =
            path_of(entry).ok_or_else(|| entry.diagnostic("source", "value.missing", &[]))?;
        if let Some(&first_gid) = self.first_gids.get(&path) {
            return Ok(first_gid);
        }
        let last_gid = self.map.tilesets.last().map_or(0, |last| {
            last.first_gid + last.nth(last.count().saturating_sub(1)).map_or(0, |tile| tile.id)
        });
        let first_gid = (last_gid.max(self.gaps.highest_gid()) + 1).min(LAST_GID);
        self.add_tileset(entry, first_gid);
        let source = paths::join(user.text("template", "")?, entry.text("source", "")?);
        self.added_tilesets.push(json!({ "firstgid": first_gid, "source": source }));
        Ok(first_gid)
    }
}
