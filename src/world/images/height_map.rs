//! A reader's height map, in each of the ways that it can be read.

use std::rc::Rc;

use crate::world::{HeightField, marshal};

#[derive(Debug, PartialEq)]
pub struct HeightMap {
    pub greys: Rc<HeightField>,
    /// Only a coloured picture has these.
    pub packed: Option<PackedHeights>,
}
marshal!(HeightMap { greys, packed });

/// Map tiles pack a height into one number of 24 bits: 65,536 × red + 256 × green + blue.
#[derive(Clone, Debug, PartialEq)]
pub struct PackedHeights {
    pub field: Rc<HeightField>,
    /// The numbers that became the black and the white of `field`.
    pub lowest: f32,
    pub highest: f32,
}
marshal!(PackedHeights { field, lowest, highest });
