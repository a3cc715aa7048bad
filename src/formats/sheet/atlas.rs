//! The text that libGDX's and Spine's packers write, in its old syntax and in its new one.
//!
//! A blank line starts a page, whose first line names its picture. Any other line without a colon
//! starts a region. The `key: values` lines belong to whichever came last.

use glam::{Vec2, Vec2Swizzles, vec2};

use super::runs::Runs;
use super::{frames, pages};
use crate::formats::{Diagnostic, File, files};
use crate::math::Rect;
use crate::world::{Image, SpriteFrame, SpriteSheet};

/// A page or a region.
struct Entry<'a> {
    name: &'a str,
    place: String,
    /// Each with its line's number.
    fields: Vec<(usize, &'a str, &'a str)>,
}

struct Page<'a> {
    about: Entry<'a>,
    regions: Vec<Entry<'a>>,
}

pub fn read(file: File) -> Result<SpriteSheet, Diagnostic> {
    let text = file.text()?;
    let mut all = parse(&text);
    all.retain(|page| !page.regions.is_empty());
    pages::check_counts(all.len(), all.iter().map(|page| page.regions.len()).sum())?;
    let pictures = files::all(all.iter().map(|page| {
        let name = page.about.name;
        let picture =
            if all.len() == 1 { pages::picture_named(file, name) } else { file.follow(name) };
        picture.map_err(|diagnostic| diagnostic.at(&page.about.place))
    }))?;
    let parts = all.iter().zip(pictures).map(|(page, picture)| page.read(file, picture));
    let (image, frames) = pages::join(parts)?;

    // The packer lists the regions as they lie. An animation is those of one name, by index.
    let regions = all.iter().flat_map(|page| &page.regions);
    let mut sorted = Vec::new();
    for (region, frame) in regions.zip(frames) {
        sorted.push((region.step()?, frame));
    }
    sorted.sort_by_key(|(step, _)| *step);
    let (steps, frames): (Vec<_>, Vec<_>) = sorted.into_iter().unzip();
    let mut runs = Runs::new(file, &frames);
    runs.add_numbered(&steps)?;
    let runs = runs.finish();
    let mut sheet = SpriteSheet::new(image, frames);
    sheet.set_runs(runs);
    Ok(sheet)
}

fn parse(text: &str) -> Vec<Page<'_>> {
    let (mut all, mut is_in_page) = (Vec::<Page>::new(), false);
    let newline = if text.contains('\n') { '\n' } else { '\r' };
    for (number, line) in (1..).zip(text.split(newline).map(str::trim)) {
        let entry = || Entry { name: line, place: format!("{number}:1"), fields: Vec::new() };
        let field = line.split_once(':').filter(|(_, rest)| !rest.starts_with(['\\', '/']));
        match (all.last_mut().filter(|_| is_in_page), field) {
            _ if line.is_empty() => is_in_page = false,
            (Some(page), Some((key, values))) => {
                let owner = page.regions.last_mut().unwrap_or(&mut page.about);
                owner.fields.push((number, key.trim(), values.trim()));
            }
            (Some(page), None) => page.regions.push(entry()),
            // The new syntax allows a header, which means nothing yet.
            (None, Some(_)) => {}
            (None, None) => {
                all.push(Page { about: entry(), regions: Vec::new() });
                is_in_page = true;
            }
        }
    }
    all
}

impl Page<'_> {
    fn read(&self, file: File, picture: File) -> Result<(Image, Vec<SpriteFrame>), Diagnostic> {
        let mut image = picture.picture()?;
        if let Ok(Some(size)) = self.about.numbers("size") {
            pages::compare_size(file, &self.about.place, size.into(), &image);
        }
        if self.about.text("pma") == Some("true") {
            image.undo_premultiplying();
        }
        let frames = self.regions.iter().map(|region| {
            let frame = region.frame()?;
            frames::check_inside(frame.source, image.size).map_err(|it| it.at(&region.place))?;
            Ok(frame)
        });
        let frames = frames.collect::<Result<_, _>>()?;
        Ok((image, frames))
    }
}

impl<'a> Entry<'a> {
    fn field(&self, key: &str) -> Option<&(usize, &'a str, &'a str)> {
        self.fields.iter().rfind(|field| field.1 == key)
    }

    fn text(&self, key: &str) -> Option<&'a str> {
        self.field(key).map(|field| field.2)
    }

    fn numbers<const N: usize>(&self, key: &str) -> Result<Option<[f32; N]>, Diagnostic> {
        let Some((line, _, text)) = self.field(key) else { return Ok(None) };
        let numbers: Option<Vec<_>> = text.split(',').map(frames::pixels).collect();
        let wrong =
            || Diagnostic::new(&format!("{line}:1"), "sheet.atlas.numbers", &[&key, text, &N]);
        numbers.and_then(|it| it.try_into().ok()).map(Some).ok_or_else(wrong)
    }

    /// The new syntax has one field for what the old has two.
    fn pairs(&self, both: &str, old: [&str; 2]) -> Result<[Option<Vec2>; 2], Diagnostic> {
        Ok(match self.numbers(both)? {
            Some([a, b, c, d]) => [Some(vec2(a, b)), Some(vec2(c, d))],
            None => [self.numbers(old[0])?, self.numbers(old[1])?].map(|it| it.map(Vec2::from)),
        })
    }

    fn index(&self) -> Result<Option<u64>, Diagnostic> {
        let Some((line, _, text)) = self.field("index") else { return Ok(None) };
        let wrong =
            |_| Diagnostic::new(&format!("{line}:1"), "sheet.atlas.numbers", &[&"index", text, &1]);
        Ok(text.parse::<i64>().map_err(wrong)?.try_into().ok())
    }

    /// Its animation, and its place in that.
    fn step(&self) -> Result<(&'a str, Option<u64>), Diagnostic> {
        Ok(self.index()?.map_or(frames::split_number(self.name), |index| (self.name, Some(index))))
    }

    fn frame(&self) -> Result<SpriteFrame, Diagnostic> {
        let [Some(corner), Some(upright)] = self.pairs("bounds", ["xy", "size"])? else {
            return Err(Diagnostic::new(&self.place, "sheet.atlas.bounds", &[&self.name]));
        };
        // Its degrees run anticlockwise.
        let turns = match self.field("rotate") {
            None | Some((_, _, "false" | "0" | "360")) => 0,
            Some((_, _, "true" | "90")) => 3,
            Some((_, _, "180")) => 2,
            Some((_, _, "270" | "-90")) => 1,
            Some((line, _, other)) => {
                return Err(Diagnostic::new(&format!("{line}:1"), "sheet.atlas.rotate", &[other]));
            }
        };
        let [offset, cell_size] = self.pairs("offsets", ["offset", "orig"])?;
        let cell_size = cell_size.filter(|size| size.min_element() > 0.0).unwrap_or(upright);
        // Its offset is from the bottom.
        let offset = offset.unwrap_or_default();
        let offset = offset.with_y(cell_size.y - upright.y - offset.y);
        let source = Rect::at(corner, if turns % 2 == 1 { upright.yx() } else { upright });
        let name = self.index()?.map_or(self.name.into(), |index| format!("{}_{index}", self.name));
        Ok(frames::in_cell(name, source, turns, offset, cell_size))
    }
}
