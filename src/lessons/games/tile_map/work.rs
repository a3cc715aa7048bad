//! The map being edited, with its past. Copies share their unchanged chunks, so they are cheap.

use super::layout;
use crate::lessons::prelude::*;

const MOST_UNDOS: usize = 200;
/// A step can rewrite a whole layer, so a huge map has fewer.
const MOST_UNDONE_CELLS: u64 = 1 << 26;

/// The file that a map came from.
pub struct Origin {
    pub as_opened: TileMap,
    /// These two are the [`level::Level`]'s.
    pub is_grid: bool,
    pub is_uncut: bool,
    pub zero_empty: bool,
}

pub struct Work {
    /// Change it freely, then call [`Work::settle`] to make the changes one step.
    pub map: TileMap,
    /// Of the settled map, since the store last asked.
    pub change: Option<Change>,
    /// `None` for the editor's own map.
    pub file: Option<Origin>,
    /// The map's extent before any edit, in its pixels.
    pub home: Rect,
    /// Every settled map, oldest first. Those after `now` can be redone.
    steps: Vec<TileMap>,
    now: usize,
}

impl Work {
    pub fn new(map: TileMap) -> Self {
        Self {
            steps: vec![map.clone()],
            home: layout::extent(&map),
            map,
            change: None,
            file: None,
            now: 0,
        }
    }

    pub fn of(&level::Level { ref map, is_grid, is_uncut }: &level::Level) -> Self {
        let file = Origin { as_opened: map.clone(), is_grid, is_uncut, zero_empty: false };
        Self { file: Some(file), ..Self::new(map.clone()) }
    }

    pub fn longest_side(&self) -> u32 {
        if self.file.is_some() { level::MAP_SIDE } else { level::LONGEST_SIDE }
    }

    /// Whether the map could still be opened with a layer over `range`, and a cost greater by `growth`.
    pub fn allows(&self, range: CellRange, growth: u64) -> bool {
        let cost: u64 = self.map.layers.iter().map(|layer| level::cost(layer.bounds())).sum();
        range.size().max_element() <= self.longest_side() as i32
            && range.first.abs().max(range.last.abs()).max_element() <= TileMap::FURTHEST_CELL
            && cost + growth <= level::MAP_CELLS
    }

    /// Without a stroke that is still under way.
    pub fn settled(&self) -> &TileMap {
        &self.steps[self.now]
    }

    pub fn settle(&mut self) {
        if self.map.layers == self.settled().layers && self.map.size == self.settled().size {
            return;
        }
        self.steps.truncate(self.now + 1);
        self.steps.push(self.map.clone());
        let most = (MOST_UNDONE_CELLS / level::cost(self.map.bounds())).clamp(4, MOST_UNDOS as u64);
        self.steps.drain(..self.steps.len().saturating_sub(most as usize + 1));
        self.now = self.steps.len() - 1;
        self.change.get_or_insert(Change::Edit);
    }

    /// Drops the changes that have not been settled.
    pub fn revert(&mut self) {
        self.map = self.settled().clone();
    }

    /// Takes another map's layers, as one step.
    pub fn replace(&mut self, other: TileMap) {
        (self.map.size, self.map.layers) = (other.size, other.layers);
        self.settle();
        self.change = self.change.and(Some(Change::Wipe));
    }

    /// Changes what the cells mean, which is no edit. It applies to every step.
    pub fn reinterpret(&mut self, change: &dyn Fn(&mut TileMap)) {
        self.steps.iter_mut().for_each(change);
        if let Some(file) = &mut self.file {
            change(&mut file.as_opened);
            self.home = layout::extent(&file.as_opened);
        }
        self.revert();
    }

    pub fn forget_past(&mut self) {
        (self.steps, self.now) = (vec![self.settled().clone()], 0);
    }

    pub fn undo(&mut self) {
        self.settle();
        self.go_to(self.now.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.settle();
        self.go_to((self.now + 1).min(self.steps.len() - 1));
    }

    fn go_to(&mut self, step: usize) {
        if step != self.now {
            self.change.get_or_insert(Change::Edit);
        }
        self.now = step;
        self.revert();
    }
}
