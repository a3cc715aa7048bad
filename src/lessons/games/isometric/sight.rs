//! What the player sees of any map. The lesson's formulas are for diamonds; for cells of another
//! shape, the map answers the same questions itself.

use super::technique::{self, nearest, to_cell, to_screen};
use super::{Params, pitfalls, stand_ins};
use crate::lessons::prelude::*;

pub struct Sight<'a> {
    pub map: &'a TileMap,
    /// In tiles. It has a fraction during a step.
    pub player: Vec2,
    pub screen: Vec2,
    /// A cell's size on the screen.
    pub tile: Vec2,
    /// The map's pixels to one of the screen's.
    pub shrink: f32,
    /// The screen, in the map's pixels.
    pub view: Rect,
    pub reach: i32,
    pub range: CellRange,
}

/// The rectangle round a cell, in the map's pixels.
pub fn cell_rect(map: &TileMap, cell: IVec2) -> Rect {
    if map.orientation != Orientation::Isometric {
        return map.cell_rect(cell);
    }
    let tile = map.tile_size.as_vec2();
    Rect::at(map.cell_rect(IVec2::ZERO).min + to_screen(cell.as_vec2(), tile), tile)
}

/// The top left corner of the rectangle round a diamond. `cell` is counted from the player.
pub fn tile_to_screen(cell: Vec2, tile: Vec2, screen: Vec2) -> Vec2 {
    screen / 2.0 - tile / 2.0 + to_screen(cell, tile)
}

pub fn screen_to_tile(point: Vec2, tile: Vec2, screen: Vec2) -> Vec2 {
    to_cell(point - screen / 2.0, tile)
}

/// Whether a layer's tiles can stick out of their cells, so that their order matters.
pub fn is_tall(map: &TileMap, layer: &Layer) -> bool {
    let cell = map.cell_rect(IVec2::ZERO);
    map.widened_for(layer, cell) != cell
}

/// The last layer of tall tiles. On a flat map the player is simply on top.
pub fn players_layer(map: &TileMap) -> Option<usize> {
    map.layers.iter().rposition(|layer| layer.visible && layer.has_cells() && is_tall(map, layer))
}

/// In the map's pixels. A place between cells is as far between their middles.
pub fn middle_of(map: &TileMap, tile: Vec2) -> Vec2 {
    let (cell, part) = (tile.floor().as_ivec2(), tile - tile.floor());
    let [here, along, down] =
        [IVec2::ZERO, IVec2::X, IVec2::Y].map(|step| cell_rect(map, cell + step).centre());
    here + (along - here) * part.x + (down - here) * part.y
}

impl<'a> Sight<'a> {
    pub fn new(map: &'a TileMap, player: Vec2, params: &Params) -> Self {
        let (screen, shrink) = (uvec2(params.width, params.height).as_vec2(), map.shrink());
        let tile = map.cell_size() / shrink;
        let view = Rect::around(middle_of(map, player), screen * shrink);
        let reach = match map.orientation {
            _ if params.short_range => pitfalls::short_reach(screen, tile),
            Orientation::Isometric => technique::reach(screen, tile),
            _ => (view.size() / 2.0 / map.step()).max_element().ceil() as i32 + 1,
        };
        let range = technique::visible_cells(player, reach);
        Self { map, player, screen, tile, shrink, view, reach, range }
    }

    pub fn is_diamonds(&self) -> bool {
        self.map.orientation == Orientation::Isometric
    }

    /// From a point of the screen to the map's pixels.
    pub fn on_map(&self, point: Vec2) -> Vec2 {
        self.view.min + point * self.shrink
    }

    /// The top left corner of a cell's rectangle, on the screen.
    pub fn place(&self, cell: IVec2) -> Vec2 {
        if self.is_diamonds() {
            tile_to_screen(cell.as_vec2() - self.player, self.tile, self.screen)
        } else {
            (self.map.cell_rect(cell).min - self.view.min) / self.shrink
        }
    }

    pub fn pick(&self, point: Vec2) -> IVec2 {
        if self.is_diamonds() {
            nearest(self.player + screen_to_tile(point, self.tile, self.screen))
        } else {
            self.map.cell_at(self.on_map(point))
        }
    }

    pub fn is_behind_player(&self, cell: IVec2) -> bool {
        if self.is_diamonds() {
            technique::is_behind(cell.as_vec2(), self.player)
        } else {
            // Part of the way into a row, the player already stands on it.
            self.map.cell_rect(cell).min.y < self.view.centre().y
        }
    }

    /// The range's tiles in the order to draw them, with any that reach into the screen from
    /// beyond it, as a tall thing can from below.
    pub fn sorted_cells(&self, layer: &Layer, params: &Params) -> Vec<IVec2> {
        let (map, reached) = (self.map, self.map.widened_for(layer, self.view));
        let beyond =
            if params.short_range { CellRange::EMPTY } else { map.cells_touching(reached) };
        let candidates = self.range.with(beyond).within(layer.bounds());
        let mut order = Vec::new();
        let mut add = |cell| {
            let shows = self.range.contains(cell) || map.cell_rect(cell).overlaps(reached);
            order.extend((shows && layer.get(cell) != Cell::EMPTY).then_some(cell));
        };
        if !self.is_diamonds() {
            map.in_draw_order(candidates, &mut add);
            if params.wrong_order {
                order.reverse();
            }
        } else if params.wrong_order {
            pitfalls::front_to_back(candidates, add);
        } else {
            technique::back_to_front(candidates, add);
            stand_ins::sort(&mut order);
        }
        order
    }
}
