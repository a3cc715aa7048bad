//! What a cell of a tile map holds, and blocks of cells.

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, UVec2, ivec2};

use crate::world::marshal;

/// Tiled's global tile id: 0 is empty, and the top four bits flip or turn the tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cell(pub u32);
marshal!(plain Cell);

impl Cell {
    pub const EMPTY: Self = Self(0);
    pub const FLIP_X: u32 = 1 << 31;
    pub const FLIP_Y: u32 = 1 << 30;
    /// Swaps x and y before the other flips. On a hexagonal map it turns by 60° instead.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    /// On a hexagonal map only.
    pub const TURN_120: u32 = 1 << 28;

    /// From an id that counts a map's first tileset from 0. A negative one is empty.
    pub fn from_id(id: i32) -> Self {
        Self((id + 1).max(0) as u32)
    }

    /// The reverse of [`Cell::from_id`]: −1 if it is empty.
    pub fn id(self) -> i32 {
        self.gid() as i32 - 1
    }

    pub fn gid(self) -> u32 {
        self.0 & (Self::TURN_120 - 1)
    }

    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

/// Both ends are included. It is empty if `last` is before `first`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellRange {
    pub first: IVec2,
    pub last: IVec2,
}
marshal!(CellRange { first, last });

impl CellRange {
    pub const EMPTY: Self = Self { first: IVec2::ZERO, last: IVec2::NEG_ONE };

    pub fn at(first: IVec2, size: UVec2) -> Self {
        Self { first, last: first + size.as_ivec2() - 1 }
    }

    pub fn count(self) -> u64 {
        self.size().x as u64 * self.size().y as u64
    }

    pub fn is_empty(self) -> bool {
        self.last.cmplt(self.first).any()
    }

    /// The least range that holds both.
    pub fn with(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { first: self.first.min(other.first), last: self.last.max(other.last) },
        }
    }

    /// With `margin` more cells on each side.
    pub fn grown(self, margin: i32) -> Self {
        let margin = IVec2::splat(margin);
        Self { first: self.first.saturating_sub(margin), last: self.last.saturating_add(margin) }
    }

    /// Grown to whole blocks of `side` by `side` cells, a power of two.
    pub fn in_blocks(self, side: i32) -> Self {
        debug_assert!(side.count_ones() == 1);
        Self { first: self.first & -side, last: self.last | (side - 1) }
    }

    pub fn size(self) -> IVec2 {
        (self.last - self.first + 1).max(IVec2::ZERO)
    }

    pub fn within(self, other: Self) -> Self {
        Self { first: self.first.max(other.first), last: self.last.min(other.last) }
    }

    pub fn contains(self, cell: IVec2) -> bool {
        cell.cmpge(self.first).all() && cell.cmple(self.last).all()
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        (self.first.y..=self.last.y)
            .flat_map(move |y| (self.first.x..=self.last.x).map(move |x| ivec2(x, y)))
    }
}
