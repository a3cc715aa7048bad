//! Sound effects. A tick cannot reach the shell, so they wait here for the next frame's input.

use super::Input;
use crate::params::choices;

choices! {
    /// The effects that `www/services/sound.ts` synthesises.
    Sound {
        Blip = "blip",
        Pickup = "pickup",
        Fanfare = "fanfare",
        Defeat = "defeat",
        Hurt = "hurt",
        Splash = "splash",
        Launch = "launch",
        Explosion = "explosion",
    }
}

#[derive(Default)]
pub struct Sounds {
    /// A bit for each effect, so a long seek cannot pile them up.
    waiting: u8,
    was_on: bool,
    pub played: u32,
}

impl Sounds {
    pub fn play(&mut self, sound: Sound) {
        self.waiting |= 1 << sound as u8;
    }

    /// Call it once a frame. Being switched on makes a blip, so the reader can set the volume.
    pub fn send(&mut self, input: &Input, on: bool) {
        if input.is_replayed {
            return;
        }
        if !std::mem::replace(&mut self.was_on, on) {
            self.waiting = 1 << Sound::Blip as u8;
        }
        let waiting = std::mem::take(&mut self.waiting);
        for sound in Sound::ALL.iter().filter(|&&sound| on && waiting & 1 << sound as u8 != 0) {
            input.ask("sound", sound.name().into());
            self.played += 1;
        }
    }
}
