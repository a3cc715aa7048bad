//! What a module of lessons exports: a catalog, and a player whose methods are grouped by purpose.

mod clock;
mod drawing;
mod input;
mod inspector;
mod news;
mod params;
mod shaders;
mod work;

use glam::uvec2;
use wasm_bindgen::prelude::*;

use crate::json::ToJson;
use crate::lessons::StandIn;
use crate::player;
use crate::world::Image;

/// Every lesson of this module with its parameters, as JSON.
#[wasm_bindgen]
pub fn catalog() -> String {
    player::catalog().to_json()
}

/// One running lesson.
#[wasm_bindgen]
pub struct Player(player::Player);

#[wasm_bindgen]
impl Player {
    /// Add the lesson's art and set its parameters, then call `restart`.
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str) -> Result<Player, String> {
        console_error_panic_hook::set_once();
        player::Player::new(lesson).map(Self)
    }

    /// Has a student's function answer for the lesson's of this name or, with none, no longer.
    pub fn set_stand_in(&mut self, name: String, stand_in: Option<StandIn>) {
        self.0.set_stand_in(name, stand_in);
    }

    pub fn add_art(&mut self, path: String, width: u32, height: u32, rgba: &[u8]) {
        self.0.setup.add_art(path, Image::from_bytes(uvec2(width, height), rgba));
    }
}
