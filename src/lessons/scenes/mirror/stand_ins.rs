//! The student says what the mirror does to a point.

use crate::lessons::prelude::stand_in::ask_for_matrix;
use crate::lessons::prelude::*;

pub fn mirror() -> Option<Mat4> {
    ask_for_matrix("mirror")
}
