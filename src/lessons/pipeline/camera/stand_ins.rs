//! A volume, as a student's function takes it.

use super::technique::Volume;
use crate::lessons::prelude::stand_in::{Argument, Numbers};

impl Argument for Volume {
    fn put(&self, numbers: &mut Numbers) {
        numbers.put(&[&self.left, &self.right, &self.bottom, &self.top, &self.near, &self.far]);
    }
}
