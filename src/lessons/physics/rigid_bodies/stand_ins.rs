//! A body, as a student's function takes it: its box alone.

use super::Body;
use crate::lessons::prelude::stand_in::{Argument, Numbers};

impl Argument for &Body {
    fn put(&self, numbers: &mut Numbers) {
        numbers.put(&[&self.centre, &self.half]);
    }
}
