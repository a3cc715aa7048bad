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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_packing_has_its_own_sea_level_and_step() {
        let number = |[r, g, b]: [u8; 3]| u32::from_be_bytes([0, r, g, b]) as f32;
        assert_eq!(Encoding::TerrainRgb.metres(number([1, 134, 160])), Some(0.0));
        assert_eq!(Encoding::TerrainRgb.metres(number([1, 135, 165])), Some(26.1));
        assert_eq!(Encoding::Terrarium.metres(number([128, 0, 0])), Some(0.0));
        assert_eq!(Encoding::Terrarium.metres(number([137, 219, 68])), Some(2523.0 + 68.0 / 256.0));
    }
}
