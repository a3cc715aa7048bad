//! Parameters, as a link writes them.

use wasm_bindgen::prelude::*;

use super::Player;
use crate::json::ToJson;

#[wasm_bindgen]
impl Player {
    /// Every parameter as a link would write it, in a JSON object.
    pub fn params(&self) -> String {
        self.0.params().to_json()
    }

    /// The schema's `params` as they are now, as JSON, in a lesson whose shaders declare them.
    pub fn declared(&self) -> Option<String> {
        self.0.declared().map(|specs| specs.to_json())
    }

    /// Why `set_param` would refuse this: `name`, `form` or `range`.
    pub fn check_param(&self, name: &str, text: &str) -> Option<String> {
        self.0.check_param(name, text).err().map(String::from)
    }

    pub fn set_param(&mut self, name: &str, text: &str) -> Result<(), String> {
        Ok(self.0.set_param(name, text)?)
    }

    /// Sets checked values, and whatever a pitfall among them needs. Returns the old values of
    /// those others, as a JSON object.
    pub fn apply(&mut self, names: Vec<String>, texts: Vec<String>) -> Result<String, String> {
        Ok(self.0.apply(&Vec::from_iter(names.into_iter().zip(texts)))?.to_json())
    }

    /// Which parameters are `idle`, `overridden` and `pinned`, as JSON.
    pub fn standing(&self) -> String {
        self.0.standing().to_json()
    }
}
