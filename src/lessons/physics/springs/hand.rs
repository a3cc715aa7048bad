//! Grabbing a mass. It is led towards the pointer, so it keeps its speed when it is let go.

use glam::{Vec3A, vec3a};

use super::Rig;
use crate::lessons::prelude::*;

const REACH: (Vec3A, Vec3A) = (vec3a(-4.0, 0.0, -4.0), vec3a(4.0, 5.0, 4.0));
/// A key press has no release, so it holds on for this many ticks.
const NUDGE: u32 = 60;

#[derive(Default)]
pub struct Hand {
    /// Which mass, and where it is wanted.
    held: Option<(usize, Vec3A)>,
    /// `None` while a pointer holds it.
    ticks_left: Option<u32>,
}

impl Hand {
    pub fn input(&mut self, rig: &mut Rig, input: &Input) {
        let is_released = self.held.is_some() && !input.holding && self.ticks_left.is_none();
        let gripped = input.drag("grip").map(|drag| {
            let [x, y, z] = ((drag.free() * 1000.0).round() / 1000.0).to_array();
            [drag.handle.index as f32, x, y, z, input.holding.into(), (input.seconds == 0.0).into()]
        });
        let Some([index, x, y, z, holding, paused]) =
            input.steer(gripped.or(is_released.then_some([-1.0; 6])))
        else {
            return;
        };
        self.let_go(rig);
        let Some(mass) = rig.masses.get_mut(index as usize).filter(|_| index >= 0.0) else {
            return;
        };
        let goal = vec3a(x, y, z).clamp(REACH.0.with_y(rig.scene.radius()), REACH.1);
        (self.held, self.ticks_left) =
            (Some((index as usize, goal)), (holding == 0.0).then_some(NUDGE));
        // While paused there are no ticks to lead it there.
        if paused == 1.0 {
            (mass.position, mass.velocity) = (goal, Vec3A::ZERO);
        }
    }

    pub fn pull(&mut self, rig: &mut Rig) {
        self.ticks_left = self.ticks_left.map(|ticks| ticks.saturating_sub(1));
        if self.ticks_left == Some(0) {
            self.let_go(rig);
        }
        if let Some((index, goal)) = self.held {
            let mass = &mut rig.masses[index];
            mass.velocity = ((goal - mass.position) * 25.0).clamp_length_max(8.0);
            mass.fixed = true;
        }
    }

    fn let_go(&mut self, rig: &mut Rig) {
        if let Some((index, _)) = self.held.take() {
            rig.masses[index].fixed = false;
        }
    }
}
