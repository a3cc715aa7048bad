//! What the game tells its player: hearts, gems, a small map, signs and banners.

use super::quest::{GEMS, HEARTS, Item, Phase, Quest};
use super::{Gpu, island, scene};
use crate::lessons::prelude::*;

const MARGIN: f32 = 8.0;

/// Leaves the frame in canvas pixels. With `crowded`, the foot of the canvas is already taken.
#[track_caller]
pub fn draw(frame: &mut Frame, gpu: &Gpu, quest: &Quest, crowded: bool) {
    if quest.phase == Phase::Playing {
        label_signs(frame, quest);
    }
    frame.view_pixels();
    let area = frame.area();
    let zoom = frame.screen.whole_zoom((area.size().min_element() / 200.0).min(3.0));
    let purse = Rect::at(Vec2::splat(MARGIN), vec2(94.0, 28.0) * zoom);
    let chart_size = gpu.chart.size().as_vec2() * zoom;
    let chart = Rect::at(vec2(area.max.x.floor() - chart_size.x - 11.0, 11.0), chart_size);

    let mut backing = Sketch::new(frame);
    if quest.phase == Phase::Lost {
        backing.fill(&area.corners(), INK.alpha(0.5));
    }
    backing.panel(purse, 8.0, INK).panel(chart.inset(-3.0), 5.0, INK);
    backing.draw(frame, "panels");
    draw_purse(frame, gpu, quest, purse, zoom);
    draw_chart(frame, gpu, quest, chart);

    let (banner, hint) = match quest.phase {
        Phase::Playing => return,
        Phase::Title if crowded => return,
        Phase::Title => ("title", "goal"),
        Phase::Won => ("won", "won_hint"),
        Phase::Lost => ("lost", "lost_hint"),
    };
    let middle = area.point(0.5, if crowded { 0.3 } else { 0.79 });
    frame.label(banner, middle, AMBER).title();
    let below = middle + vec2(0.0, (area.size().x * 0.06).clamp(34.0, 56.0));
    let best = quest.best_time.unwrap_or(0.0);
    frame.label(hint, below, PAPER).side(Side::Centre).value(quest.time).value(best);
}

fn label_signs(frame: &mut Frame, quest: &Quest) {
    let signs = ["sign_wood", "sign_orchard", "sign_maze"].into_iter().zip(&quest.signs);
    let gate = ("locked", &quest.gate);
    for (key, &at) in signs.chain((!quest.gate_open).then_some(gate)) {
        if quest.feet.distance(at) < 30.0 {
            frame.label(key, at.min(vec2(at.x, quest.feet.y - 14.0)) - vec2(0.0, 6.0), PAPER);
        }
    }
}

/// What has been lost, or is still to find, shows as a shadow.
#[track_caller]
fn draw_purse(frame: &mut Frame, gpu: &Gpu, quest: &Quest, purse: Rect, zoom: f32) {
    let mut icons = Sprites::new(frame);
    for (item, corner, owned, slots) in [
        (Item::Heart, vec2(1.0, 0.0), quest.hearts, HEARTS),
        (Item::Key, vec2(39.0, -2.0), u32::from(quest.has_key), u32::from(!quest.gate_open)),
        (Item::Gem, vec2(1.0, 11.0), quest.gems, GEMS),
    ] {
        for slot in 0..slots {
            let corner = purse.min + (corner + vec2(11.0 * slot as f32, 0.0)) * zoom;
            let tint = if slot < owned { WHITE } else { MIST.alpha(0.35) };
            icons.quad(
                scene::icon(item),
                Rect::at(corner, Vec2::splat(16.0 * zoom)).corners(),
                tint,
            );
        }
    }
    icons.draw(frame, "hearts and gems", gpu.tiles.atlas());
    let clock = purse.min + vec2(75.0, 8.0) * zoom;
    frame.label("time", clock, PAPER).side(Side::Centre).plain().value(quest.time);
}

#[track_caller]
fn draw_chart(frame: &mut Frame, gpu: &Gpu, quest: &Quest, chart: Rect) {
    let mut picture = Sprites::new(frame);
    picture.quad(Rect::at(Vec2::ZERO, gpu.chart.size().as_vec2()), chart.corners(), WHITE);
    picture.draw(frame, "the small map", &gpu.chart);

    let mut pins = Sketch::new(frame);
    let radius = 1.0 + chart.size().x / 70.0;
    let items = quest.items.iter().filter_map(|&(item, at)| match item {
        Item::Gem => Some((at, TEAL.mix(WHITE, 0.3))),
        Item::Key => Some((at, AMBER)),
        Item::Heart => None,
    });
    for (at, color) in items.chain([(quest.feet, CORAL)]) {
        let at = chart.min + at / island::EXTENT * chart.size();
        pins.dot(at, radius + 1.0, INK).dot(at, radius, color);
    }
    pins.draw(frame, "its pins");
}
