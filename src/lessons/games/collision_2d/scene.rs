//! The wood, and below it a card with the answer of each test.

use super::body::Test;
use super::{Gpu, Move, wood};
use crate::frame::Readout;
use crate::lessons::prelude::*;

choices! {
    Verdict { Clear = "clear", Hit = "hit", FalseHit = "false_hit", Missed = "missed" }
}

impl Verdict {
    pub fn of(reported: bool, real: bool) -> Self {
        match (reported, real) {
            (false, false) => Self::Clear,
            (true, true) => Self::Hit,
            (true, false) => Self::FalseHit,
            (false, true) => Self::Missed,
        }
    }

    pub fn color(self) -> Color {
        [MIST, AMBER, CORAL, VIOLET][self as usize]
    }
}

pub struct Outcome {
    pub test: Test,
    pub verdict: Verdict,
    /// Where the test stopped the sweep.
    pub place: Vec2,
    pub cost: u32,
}

/// The areas of the wood and of the five tests.
pub fn layout(canvas: Rect) -> (Rect, [Rect; 5]) {
    let (scene, below) = canvas.rows(if canvas.aspect() > 1.15 { 0.49 } else { 0.45 });
    let gap = canvas.size().x * 0.003;
    let row = below.inset(gap);
    let size = row.size() * vec2(0.2, 1.0);
    (scene, [0.0, 0.25, 0.5, 0.75, 1.0].map(|u| row.place(size, vec2(u, 0.0)).inset(gap)))
}

/// The car at each of `places`, then the trees, so that it passes behind them.
#[track_caller]
pub fn draw_sprites(frame: &mut Frame, gpu: &Gpu, places: &[(Vec2, Color)], tree_tint: Color) {
    let (mut cars, mut trees) = (Sprites::new(frame), Sprites::new(frame));
    let whole = Rect::at(Vec2::ZERO, gpu.car.size().as_vec2());
    for &(place, tint) in places {
        cars.quad(whole, Rect::at(place, whole.size()).corners(), tint);
    }
    for (kind, corner) in wood::TREES {
        let source = tile_art::TREES[kind].source();
        trees.quad(source, Rect::at(corner, source.size()).corners(), tree_tint);
    }
    cars.draw(frame, "the car", &gpu.car);
    trees.draw(frame, "the trees, over the car", &gpu.tiles);
}

#[track_caller]
pub fn draw_wood(frame: &mut Frame, area: Rect, gpu: &Gpu, path: Move) {
    frame.view(&pixel_scene::camera(frame.screen, area, Rect::at(Vec2::ZERO, wood::SIZE)));
    pixel_scene::draw_ground(frame, &gpu.tiles, &|corner| (2..=3).contains(&corner.y));
    let ghost = WHITE.alpha(if path.length > 1 { 0.4 } else { 0.0 });
    draw_sprites(frame, gpu, &[(path.start(), ghost), (path.end, WHITE)], WHITE);
}

/// Gives the part of the card that it leaves free.
#[track_caller]
pub fn draw_card(frame: &mut Frame, area: Rect, outcome: &Outcome, record: wood::Record) -> Rect {
    let &Outcome { test, verdict, cost, .. } = outcome;
    let line = (area.size().y * 0.085).min(30.0);
    let row = |from_bottom: f32| area.point(0.5, 1.0) - Vec2::Y * line * from_bottom;
    let (heading, figures) = (Vec2::Y * line * 1.2, Vec2::Y * line * 4.4);

    frame.view_pixels();
    let mut card = Sketch::new(frame);
    card.panel(area, 7.0, INK);
    let banner = Rect::around(row(3.75), vec2(area.size().x, line * 1.1));
    card.panel(banner, 0.0, if verdict == Verdict::Clear { STEEL } else { verdict.color() });
    let mut say = |key, at, color, value: Readout| {
        frame.label(key, at, color).value(value).side(Side::Centre).plain();
    };
    say("word", area.point(0.5, 0.0) + Vec2::Y * line * 0.65, PAPER, test.name().into());
    let ink = if verdict == Verdict::Clear { PAPER } else { INK };
    say("word", banner.centre(), ink, verdict.name().into());
    say("cost", row(2.6), PAPER, cost.into());
    for (key, share, color, at) in [
        ("false_hits", record.share_false(), CORAL, row(1.65)),
        ("misses", record.share_missed(), VIOLET, row(0.7)),
    ] {
        let bar = Rect::around(at, vec2(area.size().x * 0.92, line * 0.82));
        card.panel(bar, 3.0, SLATE);
        if share > 0.0 {
            card.panel(bar.columns(share).0, 3.0, color.alpha(0.45));
        }
        say(key, at, if share > 0.0 { PAPER } else { MIST }, (100.0 * share).into());
    }
    card.draw(frame, "diagram: a test's verdict and record");
    Rect { min: area.min + heading, max: area.max - figures }
}
