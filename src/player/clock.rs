//! Turns real time into whole ticks, so a simulation runs the same at any frame rate.

use crate::input::Tick;

/// After a longer gap the simulation slows down instead of racing to catch up.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that has passed but not yet been simulated.
    owed: f64,
}

impl Clock {
    pub fn ticks_due(&mut self, seconds: f64) -> u32 {
        self.owed += seconds.clamp(0.0, LONGEST_FRAME) * f64::from(Tick::RATE);
        // 144 frames of 1/144 s add up to a hair under one second.
        let due = (self.owed + 1e-6).floor();
        self.owed -= due;
        due as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_has_120_ticks_at_any_frame_rate() {
        for rate in 4..=360 {
            let mut clock = Clock::default();
            let ticks: u32 = (0..rate).map(|_| clock.ticks_due(1.0 / f64::from(rate))).sum();
            assert_eq!(ticks, 120, "{rate} Hz");
        }
    }

    #[test]
    fn a_long_gap_is_not_made_up() {
        let mut clock = Clock::default();
        assert_eq!([clock.ticks_due(60.0), clock.ticks_due(0.0)], [30, 0]);
    }
}
