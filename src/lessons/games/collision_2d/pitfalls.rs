use crate::lessons::prelude::*;

/// The mistake `color_coverage`, in place of `is_solid`: whatever is not black is taken for the
/// figure. The clear pixels are black, but so are the tyres.
pub fn is_not_black([red, green, blue, _]: [u8; 4]) -> bool {
    [red, green, blue] != [0, 0, 0]
}

/// The mistake `no_sweep`, in place of `sweep`: it looks only at where the car ends up.
pub fn only_the_end(end: Vec2, _heading: Vec2, _length: u32) -> Vec<Vec2> {
    vec![end]
}
