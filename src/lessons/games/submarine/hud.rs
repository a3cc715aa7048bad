//! What each state puts over the sea: the menu, the score, and the banners.

use super::sea::CHARGES;
use super::{Mode, Submarine, art};
use crate::lessons::prelude::*;

/// Play and Quit.
pub fn menu(area: Rect) -> [Rect; 2] {
    let size =
        vec2(area.size().x * 0.15, area.size().y * 0.1).clamp(vec2(62.0, 28.0), vec2(120.0, 44.0));
    [-0.55, 0.55].map(|side| Rect::around(below_banner(area) + Vec2::X * side * size.x, size))
}

fn banner(area: Rect) -> Vec2 {
    area.point(0.5, 0.62)
}

fn below_banner(area: Rect) -> Vec2 {
    banner(area) + Vec2::Y * (area.size().x * 0.085).clamp(36.0, 62.0)
}

/// Starts from the sea's camera, and leaves the frame in canvas pixels.
#[track_caller]
pub fn draw(frame: &mut Frame, atlas: &Texture, game: &Submarine) {
    let (area, sea) = (frame.camera().area, &game.sea);
    let playing = matches!(game.state, Mode::Starting | Mode::Run | Mode::Restart);
    for blast in sea.blasts.iter().filter(|blast| playing && blast.points > 0) {
        let at = blast.at - Vec2::Y * (18.0 + 12.0 * blast.age);
        frame.label("points", at, AMBER).side(Side::Centre).value(blast.points);
    }
    if matches!(game.state, Mode::Starting | Mode::Run) {
        let mut rack = Sprites::new(frame);
        for slot in 0..CHARGES {
            let corner = vec2(sea.ship.round() - 16.0 + 8.0 * slot as f32, -31.0);
            let tint = if slot + sea.charges.len() < CHARGES { WHITE } else { INK.alpha(0.2) };
            rack.quad(art::CHARGE, Rect::at(corner, art::CHARGE.size()).corners(), tint);
        }
        rack.draw(frame, "render: the charges left", atlas);
    }

    frame.view_pixels();
    if playing {
        frame.label("score", area.min + 6.0, PAPER).side(Side::Corner);
        let corner = vec2(area.max.x, area.min.y + 16.0);
        frame.label("quota", corner, AMBER).side(Side::Left).value(sea.quota);
    }
    let mut sketch = Sketch::new(frame);
    let mut announce = |title, hint, color| {
        frame.label(title, banner(area), color).title();
        frame.label(hint, below_banner(area), PAPER).side(Side::Centre).value(game.best);
    };
    match game.state {
        Mode::Init => {
            sketch.fill(&area.corners(), INK.alpha(0.9));
            announce("loading", "loading_hint", PAPER);
        }
        Mode::Menu => draw_menu(frame, &mut sketch, area, game),
        Mode::Starting => announce("ready", "ready_hint", AMBER),
        Mode::Run if sea.wave > 1 && sea.clock < sea.wave_began + 1.5 => {
            frame.label("wave", area.point(0.5, 0.88), AMBER).title();
        }
        Mode::Run => {}
        Mode::Restart => announce("game_over", "result", CORAL),
        Mode::Exit => {
            sketch.fill(&area.corners(), INK.alpha(0.85));
            let (verdict, color) = if game.held > 0 { ("leaked", CORAL) } else { ("ended", LIME) };
            announce(verdict, "run_again", color);
            for (key, across) in [("window", 0.2), ("sprites", 0.5), ("device", 0.8)] {
                let place = Rect::around(area.point(across, 0.3), area.size() * vec2(0.26, 0.22));
                let edge = Stroke::new(color, 2.0);
                sketch.panel(place, 8.0, INK).border(place, 8.0, edge);
                let fate = if game.held > 0 { "held" } else { "released" };
                frame.label(key, place.centre(), color).side(Side::Centre).value(fate);
            }
        }
    }
    sketch.draw(frame, "render: the state's own screen");
}

fn draw_menu(frame: &mut Frame, sketch: &mut Sketch, area: Rect, game: &Submarine) {
    frame.label("title", banner(area), AMBER).title();
    let chosen = [!game.quit_chosen, game.quit_chosen];
    for ((key, button), chosen) in ["play", "quit"].into_iter().zip(menu(area)).zip(chosen) {
        let color = if chosen { AMBER } else { MIST };
        sketch.panel(button, 8.0, INK).border(
            button,
            8.0,
            Stroke::new(color, if chosen { 3.0 } else { 1.0 }),
        );
        frame.label(key, button.centre(), color).side(Side::Centre);
    }
    if game.best > 0 {
        frame.label("best", area.min + 6.0, PAPER).side(Side::Corner).value(game.best);
    }
}
