//! One particle followed through the formula, and what each engine costs.

use super::effects::NOZZLE;
use super::technique::launch_velocity;
use super::{Effect, Engine, Motion, Params, Particle};
use crate::lessons::prelude::*;

pub fn aim(params: &mut Params, input: &Input) {
    if let Some(drag) = input.drag("velocity") {
        let velocity = drag.free() - NOZZLE;
        params.azimuth = velocity.x.atan2(velocity.z).to_degrees().rem_euclid(360.0);
        params.elevation = velocity.y.atan2(velocity.xz().length()).to_degrees();
        params.speed = velocity.length();
    }
}

/// From the nozzle the reader launches the particle. Fire and snow have a typical one.
pub fn follow(motion: Motion, params: &Params, frame: &mut Frame) {
    let aim =
        launch_velocity(params.azimuth.to_radians(), params.elevation.to_radians(), params.speed);
    let particle = match params.effect {
        Effect::Fireworks | Effect::Fountain => Particle::new(NOZZLE, aim, 0.0),
        Effect::Fire => Particle::new(vec3(0.9, 0.7, 0.4), vec3(1.1, 1.4, 0.0), 0.0),
        Effect::Snow => Particle::new(vec3(1.0, 13.0, 2.0), vec3(0.5, -1.5, 0.0), 7.0),
    };
    let (origin, velocity) = (particle.start.truncate(), particle.velocity.truncate());
    let at = |t| motion.place(&particle, Vec4::splat(t)).truncate();
    let t = motion.age(&particle).x;

    frame.readout("birth", particle.start.w);
    frame.readout("period", motion.period);
    frame.readout("g", Vec3::Y * motion.gravity);
    frame.readout("t", t);
    frame.readout("origin", origin);
    frame.readout("v", velocity);
    frame.readout("p", at(t));
    if !params.guides {
        return;
    }

    let flight = || {
        let places = (0..=200).map(|step| at(motion.period * step as f32 / 200.0));
        places.take_while(|place| place.y >= 0.0)
    };
    let mut sketch = Sketch::new(frame);
    sketch.path(flight(), Stroke::new(PAPER.alpha(0.8), 1.5).dashed());
    sketch.arrow(origin, origin + velocity, Stroke::new(INK.alpha(0.6), 5.0));
    sketch.arrow(origin, origin + velocity, Stroke::new(LIME, 2.5));
    frame.label("velocity", origin + velocity, LIME);
    if origin == NOZZLE {
        frame.handle("velocity", origin + velocity, LIME);
    }
    if at(t).y >= 0.0 {
        sketch.ring(at(t), 8.0, Stroke::new(AMBER, 2.0)).dot(at(t), 3.0, PAPER);
        frame.label("age", at(t), AMBER).value(t).side(Side::Right);
    } else {
        frame.label("landed", flight().last().unwrap_or(origin), AMBER).value(t);
    }
    sketch.draw(frame, "the followed particle");
}

pub fn report_costs(timings: &[Timing; 2], params: &Params, frame: &mut Frame) {
    let names = [("cpu_work", "cpu_frame"), ("gpu_work", "gpu_frame")];
    for (timing, (work, interval)) in timings.iter().zip(names) {
        if timing.interval > 0.0 {
            frame.readout(work, timing.work);
            frame.readout(interval, timing.interval);
        }
    }
    let uploaded = if params.engine == Engine::Cpu { params.count as usize } else { 0 };
    frame.readout("uploaded", uploaded * size_of::<Vec4>());
}
