//! A paused game looks broken: nothing answers its keys. This lets a lesson say why.

use super::{Input, Key};

impl Input {
    /// Whether a key or the pointer went down while the clock is stopped.
    pub fn pressed_while_paused(&self) -> bool {
        let pressed = Key::ALL.iter().any(|&key| self.keys.pressed(key));
        self.seconds == 0.0 && (pressed || self.pointer.pressed.is_some())
    }
}
