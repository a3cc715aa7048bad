//! Eight bits of grey are too few for a real landscape, so map tiles use red, green and blue as
//! the three digits of one number.

use std::rc::Rc;

use crate::lessons::prelude::*;

choices! {
    Encoding { Grey = "grey", TerrainRgb = "terrain-rgb", Terrarium = "terrarium" }
}

impl Encoding {
    /// The heights of a file. The two packings give the same shape, and differ only in metres.
    pub fn field(self, map: &HeightMap) -> &Rc<HeightField> {
        match &map.packed {
            Some(packed) if self != Self::Grey => &packed.field,
            _ => &map.greys,
        }
    }

    /// `number` is 65,536 × red + 256 × green + blue.
    pub fn metres(self, number: f32) -> Option<f32> {
        match self {
            Self::Grey => None,
            Self::TerrainRgb => Some((number - 100_000.0) / 10.0),
            Self::Terrarium => Some(number / 256.0 - 32_768.0),
        }
    }
}
