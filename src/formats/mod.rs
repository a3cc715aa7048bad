//! Other programs' files: bytes in, `world` data out, and back. Nothing here does any I/O.
//!
//! This is a wasm module of its own, so data leaves and enters it encoded. `docs/formats.md` says
//! what is read and written.

mod node;
mod remark;
mod tiled_json;

use serde_json::json;

use crate::world::level;
use remark::Remark;

pub fn open_level(file: &[u8]) -> String {
    match tiled_json::read(file) {
        Ok((map, left_out)) => {
            let left_out: Vec<_> = left_out.iter().map(Remark::to_json).collect();
            json!({ "level": level::encode(&map), "leftOut": left_out })
        }
        Err(refusal) => json!({ "refusal": refusal.to_json() }),
    }
    .to_string()
}

pub fn save_level(encoded: &str) -> Option<String> {
    level::decode(encoded).ok().map(|map| tiled_json::write(&map))
}
