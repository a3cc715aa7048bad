//! The reader's own file and work, on their way in and out.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::Player;
use crate::lessons::Change;
use crate::player;

/// A lesson's work on its way out; see `Player::export_part`.
#[wasm_bindgen]
pub struct Export(player::Export);

#[wasm_bindgen]
impl Export {
    pub fn parts(&self) -> u32 {
        self.0.parts()
    }
}

#[wasm_bindgen]
impl Player {
    /// Shows what the module of formats has read or, with nothing, the built-in subject again.
    pub fn open(&mut self, kind: &str, file: Option<Uint8Array>) {
        let copy = file.map(|file| {
            move |start: usize, piece: &mut [u8]| {
                let part = file.subarray(start as u32, (start + piece.len()) as u32);
                part.copy_to(&mut piece[..part.length() as usize]);
            }
        });
        self.0.open(kind, copy.as_ref().map(|copy| copy as _));
    }

    /// Whether the reader's work has changed since this was last asked, and if so whether that
    /// swept away what was there.
    pub fn take_work_change(&mut self) -> Option<bool> {
        self.0.take_work_change().map(|change| change == Change::Wipe)
    }

    /// What the reader has sculpted or painted, as it is stored. Empty if that is nothing.
    pub fn work(&mut self) -> Vec<u8> {
        self.0.work()
    }

    /// Takes on what differs between two results of `work`, or says why not: `damaged` or `newer`.
    pub fn merge_work(&mut self, base: &[u8], other: &[u8], undoable: bool) -> Option<String> {
        self.0.merge_work(base, other, undoable).err().map(|cause| cause.name().into())
    }

    /// What the module of formats needs to write one of the lesson's `EXPORTS`.
    pub fn export(&mut self, format: &str) -> Result<Export, String> {
        Ok(Export(self.0.export(format)?))
    }

    /// End to end, the parts are the writer's input.
    pub fn export_part(&mut self, export: &mut Export, part: u32) -> Result<Vec<u8>, String> {
        Ok(self.0.export_part(&mut export.0, part)?)
    }
}
