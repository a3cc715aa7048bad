//! The pretend machine that the loop runs on, and what the game does in each state.

use super::sea::Helm;
use super::technique::{Events, Game, Mode, next_state};
use super::{Params, Submarine};
use crate::lessons::prelude::*;

/// A window, a sprite sheet and a sound device.
const RESOURCES: u32 = 3;

pub struct Machine<'a> {
    pub game: &'a mut Submarine,
    pub params: &'a Params,
}

impl Game for Machine<'_> {
    fn state(&self) -> Mode {
        self.game.state
    }

    fn frame_is_due(&self) -> bool {
        self.game.elapsed > self.params.frame_seconds() - 1e-5
    }

    fn input(&mut self) -> Option<Events> {
        let events = self.params.read_input(self.game.events)?;
        if self.params.blocking_input {
            // The frames that fell due while the machine was stuck are never run.
            self.game.elapsed = self.params.frame_seconds();
        }
        self.game.events = Events { steer: events.steer, ..Events::default() };
        Some(events)
    }

    fn logic(&mut self, events: Events) {
        self.game.advance(events, self.params.time_step());
        self.game.frames += 1;
        self.game.elapsed -= self.params.frame_seconds();
    }

    fn clean_up(&mut self) {
        self.game.held -= RESOURCES;
        self.game.clean_ups += 1;
    }
}

impl Submarine {
    /// One frame's worth of the current state, or the way into the next.
    fn advance(&mut self, events: Events, dt: f32) {
        self.seconds_in_state += dt;
        if self.state == Mode::Menu {
            self.sea.demonstrate(dt);
            if events.steer != 0.0 {
                self.quit_chosen = events.steer > 0.0;
            }
        }
        let (seconds, lives) = (self.seconds_in_state, self.sea.lives);
        match next_state(self.state, seconds, events.fire, self.quit_chosen, lives) {
            next if next != self.state => self.enter(next),
            Mode::Starting | Mode::Run => {
                let fire = events.fire && self.state == Mode::Run;
                let helm = Helm { steer: events.steer, towards: self.pointer, fire };
                self.sea.step(helm, dt, &mut self.sounds);
            }
            Mode::Restart => {
                // Charges that are still sinking count.
                self.sea.step(Helm::default(), dt, &mut self.sounds);
                self.best = self.best.max(self.sea.score);
            }
            Mode::Init | Mode::Menu | Mode::Exit => {}
        }
    }

    /// What happens once, on the way into a state.
    pub(super) fn enter(&mut self, state: Mode) {
        match state {
            Mode::Init => self.held += RESOURCES,
            Mode::Menu => (self.sea, self.quit_chosen) = (self.sea.next_demonstration(), false),
            Mode::Starting => self.sea = self.sea.next_game(),
            Mode::Run => self.sounds.play(Sound::Blip),
            Mode::Restart => self.sounds.play(Sound::Defeat),
            Mode::Exit => {}
        }
        (self.came_from, self.state, self.seconds_in_state) = (self.state, state, 0.0);
    }
}
