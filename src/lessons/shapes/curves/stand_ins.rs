//! A curve, as a student's function takes it.

use super::technique::Cubic;
use crate::lessons::prelude::stand_in::{Argument, Numbers};

impl Argument for Cubic {
    fn put(&self, numbers: &mut Numbers) {
        self.iter().for_each(|point| point.put(numbers));
    }
}
