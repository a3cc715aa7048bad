//! The reader's own files, on their way into a lesson and out of it.

use super::large_image::PiecewiseRender;
use super::{NO_CONTEXT, Player};
use crate::lessons::Exported;
use crate::world::Distant;

/// Copying more than this at once would be felt.
const BYTES_A_PART: usize = 8 << 20;

/// What a writer needs, as it was when it was asked for. It leaves in parts, so the page lives.
pub enum Export {
    Bytes(Vec<u8>),
    Picture(PiecewiseRender),
}

impl Export {
    pub fn parts(&self) -> u32 {
        match self {
            Self::Bytes(bytes) => bytes.len().div_ceil(BYTES_A_PART) as u32,
            Self::Picture(print) => print.parts(),
        }
    }
}

impl Player {
    pub fn open(&mut self, kind: &str, file: Option<&Distant>) {
        if let Some(opening) = self.entry.opening {
            self.setup.file = file.map(|file| (opening.opens.unpack)(kind, file));
            (opening.opened)(&mut *self.lesson, &self.setup);
        }
        self.adopt_changed_params();
        self.restart(self.setup.seed);
    }

    pub fn export(&mut self, format: &str) -> Result<Export, &'static str> {
        let gl = &self.display.as_ref().ok_or(NO_CONTEXT)?.renderer.gl;
        let exported = self.entry.editing.and_then(|it| (it.export)(&mut *self.lesson, gl, format));
        Ok(match exported.ok_or("the lesson has nothing to export")? {
            Exported::Data(bytes) => Export::Bytes(bytes),
            Exported::Picture(large_image) => Export::Picture(PiecewiseRender::new(large_image)),
        })
    }

    /// Ask for them in order. One that met a lost context can be asked for again.
    pub fn export_part(&mut self, export: &mut Export, part: u32) -> Result<Vec<u8>, &'static str> {
        Ok(match export {
            Export::Bytes(bytes) => {
                bytes.chunks(BYTES_A_PART).nth(part as usize).unwrap_or_default().into()
            }
            Export::Picture(print) => {
                print.part(part, &mut self.display.as_mut().ok_or(NO_CONTEXT)?.renderer)
            }
        })
    }
}
