use glam::{Vec2, vec2};

use crate::params::choices;

choices! {
    /// The keys that a lesson can ask for. WASD also gives the four directions. Links hold their
    /// positions, so a new one goes last.
    Key {
        Up = "up",
        Right = "right",
        Down = "down",
        Left = "left",
        Space = "space",
        Enter = "enter",
        Plus = "plus",
        Minus = "minus",
        Undo = "undo",
        Redo = "redo",
    }
}

impl Key {
    pub const ARROWS: &[Self] = &[Self::Up, Self::Right, Self::Down, Self::Left];
    /// What [`super::Input::orbit`] listens to.
    pub const CAMERA: &[Self] =
        &[Self::Up, Self::Right, Self::Down, Self::Left, Self::Plus, Self::Minus];

    fn bit(self) -> u16 {
        1 << self as u16
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Keys {
    held: u16,
    pressed: u16,
    typed: u16,
}

impl Keys {
    /// Down now. A tap too quick to span a tick counts as held for one.
    pub fn held(self, key: Key) -> bool {
        (self.held | self.pressed) & key.bit() != 0
    }

    /// Went down since the last frame or tick.
    pub fn pressed(self, key: Key) -> bool {
        self.pressed & key.bit() != 0
    }

    /// Went down, or the system's key repeat fired.
    pub fn typed(self, key: Key) -> bool {
        self.typed & key.bit() != 0
    }

    /// The held arrows, each axis −1, 0 or 1, with y down.
    pub fn arrows(self) -> Vec2 {
        let held = |key| f32::from(self.held(key));
        vec2(held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up))
    }

    pub fn set(&mut self, key: Key, down: bool) {
        if down {
            self.pressed |= key.bit() & !self.held;
            self.typed |= key.bit();
            self.held |= key.bit();
        } else {
            self.held &= !key.bit();
        }
    }

    pub fn to_bits(self) -> [u16; 3] {
        [self.held, self.pressed, self.typed]
    }

    pub fn from_bits([held, pressed, typed]: [u16; 3]) -> Self {
        Self { held, pressed, typed }
    }

    pub fn forget_presses(&mut self) {
        (self.pressed, self.typed) = (0, 0);
    }
}
