//! Keeps the loop turning, whatever a student's functions answer.

use super::technique::Mode::{self, *};
use crate::lessons::prelude::stand_in::ask;

/// A number that is no state changes nothing.
pub fn next_state(state: Mode, seconds: f32, fire: bool, quit: bool, lives: u32) -> Option<Mode> {
    let next: i32 = ask("next_state", &[&(state as u32), &seconds, &fire, &quit, &lives])?;
    Some(*[Init, Menu, Starting, Run, Restart, Exit].get(next as usize).unwrap_or(&state))
}

/// No machine can wait for less than no time, and frames that took none would never stop falling due.
pub fn wait(frame_rate: f32, work: f32) -> Option<f32> {
    Some(ask::<f32>("wait", &[&frame_rate, &work])?.clamp(0.0, 2000.0))
}

pub fn time_step(frame_seconds: f32) -> Option<f32> {
    Some(ask::<f32>("time_step", &[&frame_seconds])?.clamp(0.0, 2.0))
}
