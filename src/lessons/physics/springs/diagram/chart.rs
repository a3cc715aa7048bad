//! The last few seconds of energy, and the period of one spring, as measured.

use std::collections::VecDeque;

use super::super::{Params, Rig, Scene};
use crate::lessons::prelude::*;

const TICKS_SHOWN: usize = 720;

#[derive(Default)]
pub struct Record {
    /// Kinetic and potential, a tick apart.
    energies: VecDeque<[f32; 2]>,
    /// The last mass's upward speed, and the seconds since it last turned to go down.
    rising: f32,
    since_top: Option<f32>,
    pub period: Option<f32>,
}

impl Record {
    pub fn add(&mut self, rig: &Rig, params: &Params) {
        if self.energies.len() > TICKS_SHOWN {
            self.energies.pop_front();
        }
        self.energies.push_back(rig.energy(params));

        let (before, now) = (self.rising, rig.masses[rig.masses.len() - 1].velocity.y);
        self.since_top = self.since_top.map(|seconds| seconds + Tick::SECONDS);
        if before > 0.0 && now <= 0.0 {
            // It turned part of the way through the tick.
            let ago = now / (now - before) * Tick::SECONDS;
            self.period = self.since_top.replace(ago).map(|seconds| seconds - ago);
        }
        self.rising = now;
    }

    pub fn draw(&self, params: &Params, frame: &mut Frame) {
        let [kinetic, potential] = self.energies.back().copied().unwrap_or_default();
        frame.readout("kinetic", kinetic);
        frame.readout("potential", potential);
        frame.readout("energy", kinetic + potential);
        if params.scene == Scene::Single {
            frame.readout(
                "ideal_period",
                TAU * (params.scene.mass(params) / params.stiffness).sqrt(),
            );
            if let Some(period) = self.period {
                frame.readout("period", period);
            }
        }

        frame.view_pixels();
        let size = (frame.area().size() * 0.3).clamp(vec2(190.0, 96.0), vec2(300.0, 160.0));
        let highest = self.energies.iter().map(|[k, p]| k + p).fold(1.0, f32::max);
        // The time axis opens out as there is more to show.
        let shown = (self.energies.len() + 20).clamp(180, TICKS_SHOWN);
        let panel = frame.area().inset(12.0).place(size, Vec2::ZERO);
        let plot = Plot { panel, low: Vec2::ZERO, high: vec2(shown as f32, highest * 1.1) };
        let mut sketch = Sketch::new(frame);
        plot.frame(&mut sketch);
        for (key, color, [of_kinetic, of_potential], across) in [
            ("kinetic", LIME, [1.0, 0.0], 0.15),
            ("potential", VIOLET, [0.0, 1.0], 0.53),
            ("total", PAPER, [1.0, 1.0], 0.88),
        ] {
            let points =
                self.energies.iter().enumerate().step_by(1 + shown / 300).map(|(tick, [k, p])| {
                    plot.point(tick as f32, (k * of_kinetic + p * of_potential).max(0.0))
                });
            sketch.path(points, Stroke::new(color, if key == "total" { 2.25 } else { 1.5 }));
            frame
                .label(key, panel.point(across + 0.02, 1.0) - Vec2::Y * 13.0, color)
                .plain()
                .side(Side::Centre);
        }
        sketch.draw(frame, "plot of the energy");
        frame
            .label("joules", plot.point(0.0, highest) - Vec2::Y * 17.0, MIST)
            .value(highest)
            .plain()
            .side(Side::Corner);
    }
}
