//! The state of one game, and its rules: what happens when the walker touches something.

use super::island::{TILE, places};
use super::technique::touches;
use crate::lessons::prelude::*;

pub const GEMS: u32 = 8;
pub const HEARTS: u32 = 3;
/// Seconds for which a slime cannot hurt again.
const MERCY: f32 = 1.5;

choices! {
    Phase {
        Title = "title",
        Playing = "playing",
        Won = "won",
        Lost = "lost",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Gem,
    Key,
    Heart,
}

pub struct Quest {
    pub phase: Phase,
    pub feet: Vec2,
    pub facing: Vec2,
    /// Since it last stood still. It picks the frame of the walk.
    pub walked: f32,
    pub items: Vec<(Item, Vec2)>,
    pub gems: u32,
    pub hearts: u32,
    pub has_key: bool,
    pub gate: Vec2,
    pub gate_open: bool,
    pub signs: Vec<Vec2>,
    /// The middle of each slime's path, and the way from there to one end.
    patrols: Vec<(Vec2, Vec2)>,
    /// Seconds since the slimes set off. The times below are by this clock.
    pub clock: f32,
    safe_until: f32,
    pub ended_at: f32,
    /// Where and when something was last picked up or opened.
    pub burst: Option<(Vec2, f32)>,
    /// Seconds of play.
    pub time: f32,
    pub best_time: Option<f32>,
}

impl Quest {
    pub fn new(feet: Vec2) -> Self {
        let (mut items, mut patrols) = (Vec::new(), Vec::new());
        for (mark, item) in [(b'*', Item::Gem), (b'k', Item::Key), (b'+', Item::Heart)] {
            items.extend(places(mark).map(|at| (item, at)));
        }
        for (mark, axis) in [(b's', Vec2::X), (b'v', Vec2::Y)] {
            patrols.extend(places(mark).map(|at| (at, axis * 2.0 * TILE)));
        }
        Self {
            phase: Phase::Title,
            feet,
            facing: Vec2::Y,
            walked: 0.0,
            items,
            gems: 0,
            hearts: HEARTS,
            has_key: false,
            gate: places(b'G').sum::<Vec2>() / 2.0,
            gate_open: false,
            signs: places(b'?').collect(),
            patrols,
            clock: 0.0,
            safe_until: 0.0,
            ended_at: 0.0,
            burst: None,
            time: 0.0,
            best_time: None,
        }
    }

    /// Not at once, or a last frantic tap would wipe the result away.
    pub fn can_restart(&self) -> bool {
        self.clock > self.ended_at + 0.5
    }

    pub fn restart(&mut self, feet: Vec2) {
        *self = Self { phase: Phase::Playing, best_time: self.best_time, ..Self::new(feet) };
    }

    pub fn slimes(&self) -> impl Iterator<Item = Vec2> {
        let swing = |index: usize| (1.5 * self.clock + 1.7 * index as f32).sin();
        self.patrols.iter().enumerate().map(move |(index, &(at, reach))| at + reach * swing(index))
    }

    pub fn is_safe(&self) -> bool {
        self.clock < self.safe_until
    }

    pub fn walk_to(&mut self, feet: Vec2, heading: Vec2) {
        if heading == Vec2::ZERO {
            self.walked = 0.0;
        } else {
            self.walked += self.feet.distance(feet);
            (self.feet, self.facing) = (feet, heading);
        }
    }

    /// One tick. The circles favour the player: large round items, small round slimes.
    pub fn apply_rules(&mut self, with_slimes: bool, sounds: &mut Sounds) {
        self.time += Tick::SECONDS;
        let within = |reach: f32, at: Vec2| touches(self.feet, at, reach);

        let wanted = |item| item != Item::Heart || self.hearts < HEARTS;
        let touched = self.items.iter().position(|&(item, at)| within(12.0, at) && wanted(item));
        if let Some((item, at)) = touched.map(|index| self.items.remove(index)) {
            match item {
                Item::Gem => self.gems += 1,
                Item::Key => self.has_key = true,
                Item::Heart => self.hearts += 1,
            }
            self.burst = Some((at, self.clock));
            sounds.play(Sound::Pickup);
        }
        if self.has_key && within(24.0, self.gate) {
            (self.has_key, self.gate_open) = (false, true);
            self.burst = Some((self.gate, self.clock));
            sounds.play(Sound::Launch);
        }
        if with_slimes && !self.is_safe() && self.slimes().any(|slime| within(9.0, slime)) {
            self.hearts -= 1;
            self.safe_until = self.clock + MERCY;
            sounds.play(Sound::Hurt);
        }

        if self.gems == GEMS {
            self.best_time = Some(self.best_time.map_or(self.time, |best| best.min(self.time)));
            self.end(Phase::Won);
            sounds.play(Sound::Fanfare);
        } else if self.hearts == 0 {
            self.end(Phase::Lost);
            sounds.play(Sound::Defeat);
        }
    }

    fn end(&mut self, phase: Phase) {
        (self.phase, self.ended_at) = (phase, self.clock);
        (self.facing, self.walked) = (Vec2::Y, 0.0);
    }
}
