//! Everything on the island that moves, or that can go.

use super::Gpu;
use super::quest::{Item, Phase, Quest};
use crate::lessons::prelude::*;

pub const EXTRAS: &str = "pixel-art/adventure.png";
const GATE: Rect = Rect::new(80.0, 0.0, 32.0, 16.0);

fn slime(frame: u32) -> Rect {
    Rect::new((frame % 2) as f32 * 16.0, 0.0, 16.0, 16.0)
}

/// `size` is 0, 1 or 2.
fn sparkle(size: u32) -> Rect {
    Rect::new(32.0 + size as f32 * 16.0, 0.0, 16.0, 16.0)
}

pub fn icon(item: Item) -> Rect {
    tile_art::source(match item {
        Item::Gem => tile_art::GEM,
        Item::Key => tile_art::DOOR_KEY,
        Item::Heart => tile_art::HEART,
    })
}

/// To the nearest device pixel, so that no texel is wider than its neighbour.
pub fn snap(point: Vec2, pixels_per_texel: f32) -> Vec2 {
    (point * pixels_per_texel).round() / pixels_per_texel
}

fn pixels_per_texel(frame: &Frame) -> f32 {
    frame.camera().projection.x_axis.x * frame.screen.pixels.x as f32 / 2.0
}

#[track_caller]
pub fn draw_items(frame: &mut Frame, gpu: &Gpu, quest: &Quest, with_slimes: bool) {
    let mut items = Sprites::new(frame);
    for &(item, at) in &quest.items {
        let bob = (1.4 * (4.0 * quest.clock + at.x).sin()).round();
        items.add(icon(item), at - vec2(8.0, 10.0 + bob));
    }
    items.draw(frame, "gems, hearts and the key", gpu.tiles.atlas());

    let mut extras = Sprites::new(frame);
    if !quest.gate_open {
        extras.add(GATE, quest.gate - GATE.size() / 2.0);
    }
    for at in quest.slimes().filter(|_| with_slimes) {
        let corner = snap(at, pixels_per_texel(frame)) - vec2(8.0, 12.0);
        extras.add(slime((quest.clock * 5.0) as u32), corner);
    }
    extras.draw(frame, "the gate and the slimes", &gpu.extras);
}

#[track_caller]
pub fn draw_walker(frame: &mut Frame, gpu: &Gpu, quest: &Quest) {
    let row = tile_art::walker_row(quest.facing);
    let source = tile_art::walker_source(row, (quest.walked / 7.0) as u32);
    let hop = if quest.phase == Phase::Won { (7.0 * quest.clock).sin().abs() * 6.0 } else { 0.0 };
    let corner = snap(quest.feet - vec2(8.0, 21.0 + hop), pixels_per_texel(frame));
    let hurt = quest.is_safe() || quest.phase == Phase::Lost;
    let tint = if hurt { CORAL.alpha(0.7) } else { WHITE };
    let mut walker = Sprites::new(frame);
    walker.quad(source, Rect::at(corner, source.size()).corners(), tint);
    walker.draw(frame, "the walker", &gpu.walker);
}

/// They go over the tree tops, to give away what is hidden.
#[track_caller]
pub fn draw_sparkles(frame: &mut Frame, gpu: &Gpu, quest: &Quest) {
    let mut sparkles = Sprites::new(frame);
    for &(_, at) in quest.items.iter().filter(|(item, _)| *item != Item::Heart) {
        let size = [2, 1, 0, 1][(quest.clock * 5.0) as usize % 4];
        sparkles.add(sparkle(size), at - vec2(3.0, 15.0));
    }
    let cheer = (quest.feet - vec2(0.0, 12.0), quest.clock - (quest.clock - quest.ended_at) % 0.7);
    if let Some((at, began)) = if quest.phase == Phase::Won { Some(cheer) } else { quest.burst } {
        let age = (quest.clock - began) / 0.6;
        for spoke in (0..8).filter(|_| age < 1.0) {
            let out = Vec2::from_angle(spoke as f32 * TAU / 8.0) * (6.0 + 22.0 * age.sqrt());
            sparkles.add(sparkle(2 - (age * 3.0) as u32), (at + out - 8.0).round());
        }
    }
    sparkles.draw(frame, "sparkles", &gpu.extras);
}
