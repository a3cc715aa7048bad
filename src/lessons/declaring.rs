//! What a lesson adds to [`Lesson`](super::Lesson) if its shaders declare its parameters.

use super::{OpensFiles, Setup};
use crate::gl::{Edits, ShaderError};

/// List such a lesson with `Entry::declaring`.
pub trait DeclaresParams: OpensFiles {
    /// Takes the parameters from the shaders as they are now. A refusal changes nothing.
    fn declare(params: &mut Self::Params, shaders: Shaders) -> Result<(), ShaderError>;

    /// The same parameters, each at its default.
    fn defaults(params: &Self::Params) -> Self::Params;

    /// The `file` of a control's condition. A file may be open, and yet be another scene's.
    fn shows_file(params: &Self::Params, setup: &Setup) -> bool;
}

#[derive(Clone, Copy)]
pub enum Shaders<'a> {
    Edited(&'a Edits),
    /// A course's lesson has this in place of the built-in originals.
    Authored {
        id: &'a str,
        scene: &'a str,
        source: &'a str,
    },
}
