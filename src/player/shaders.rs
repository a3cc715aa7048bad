//! The reader's shader edits. They belong to the player, so they outlive a context.

use super::Player;
use crate::gl::{Edits, ShaderError};
use crate::json::Json;

impl Player {
    pub fn shaders(&self) -> String {
        let mut json = Json::default();
        json.object(|json| {
            for source in self.programs.iter().flat_map(|program| program.sources) {
                json.key(source.path).text(source.text);
            }
        });
        json.finish()
    }

    pub fn set_edits(&mut self, edits: Edits) -> Option<String> {
        if let Some(display) = &mut self.display
            && let Err(ShaderError { path, line, message }) =
                display.renderer.programs.edit(&edits, &self.programs)
        {
            let mut json = Json::default();
            json.object(|json| {
                json.key("path")
                    .text(path)
                    .key("line")
                    .whole(line.into())
                    .key("message")
                    .text(&message);
            });
            return Some(json.finish());
        }
        (self.edits, self.stale) = (edits, true);
        None
    }
}
