//! A blank page.

mod sandbox;

use super::Entry;

pub const LESSONS: &[Entry] = &[Entry::declaring::<sandbox::Sandbox>("sandbox")];
