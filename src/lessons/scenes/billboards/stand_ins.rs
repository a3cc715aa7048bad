//! A billboard's axes, as the columns of the matrix that a student's function takes.

use super::technique::Axes;
use crate::lessons::prelude::stand_in::{Argument, Numbers};

impl Argument for Axes {
    fn put(&self, numbers: &mut Numbers) {
        numbers.put(&[&self.right, &self.up, &self.normal]);
    }
}
