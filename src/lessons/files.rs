//! What a lesson adds to [`Lesson`] to open a reader's file, and to let the reader change and save it.

use std::any::Any;

use super::{Lesson, Setup};
use crate::frame::LargeImage;
use crate::world::{Distant, Marshal, Unreadable};

/// List such a lesson with `Entry::opening`. The file is then its [`Setup::file`].
pub trait OpensFiles: Lesson {
    const OPENS: Opens;

    /// The file has changed. A restart follows.
    fn opened(&mut self, _setup: &Setup, _params: &mut Self::Params) {}
}

/// A lesson in which the reader paints or sculpts. List it with `Entry::editing`.
pub trait EditsFiles: OpensFiles {
    /// The formats of [`Self::export`].
    const EXPORTS: &[&str];

    fn work(&mut self) -> &mut dyn ReadersWork;

    fn export(&self, gpu: &Self::Gpu, params: &Self::Params, format: &str) -> Exported;
}

/// What the writer of a format is given.
pub enum Exported {
    /// As [`Marshal`] bytes.
    Data(Vec<u8>),
    Picture(LargeImage),
}

#[derive(Clone, Copy)]
pub struct Opens {
    /// One of the `KINDS` of `formats`, or several with spaces between, which are tried in turn.
    pub kind: &'static str,
    pub unpack: Unpack,
}

/// Takes the kind that a file was read as, and what its reader gave.
type Unpack = fn(&str, &Distant) -> Box<dyn Any>;

impl Opens {
    /// `T` is what the reader of that kind gives.
    pub const fn of<T: Marshal + 'static>(kind: &'static str) -> Self {
        Self { kind, unpack: |_, file| Box::new(T::fetch(file)) }
    }

    /// `unpack` calls [`OpenedModel::unpack`](super::opened_model::OpenedModel::unpack).
    pub const fn model(unpack: Unpack) -> Self {
        Self { kind: "model", unpack }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Edit,
    /// It swept away what was there, so the store keeps that as an earlier version.
    Wipe,
}

/// What neither the parameters nor the file hold. The shell stores it as bytes.
pub trait ReadersWork {
    /// The greatest change that has been finished since this was last asked.
    fn take_change(&mut self) -> Option<Change>;

    /// With a version, since every later release must read it. Empty while nothing is changed.
    fn encode(&self) -> Vec<u8>;

    /// Takes on whatever differs between two encodings, as one step to undo. Where this work has
    /// itself moved on from `base`, it stays.
    fn merge(&mut self, base: &[u8], other: &[u8]) -> Result<(), Unreadable>;

    fn forget_past(&mut self);
}
