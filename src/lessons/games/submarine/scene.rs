//! The sea as the player sees it. The scenery goes on past the buoys, to fill any canvas.

use super::art::*;
use super::diagram::Layout;
use super::sea::{BLAST_SECONDS, Body, FLOOR, OFFING, Sea, WIDTH};
use crate::lessons::prelude::*;

/// What must always be in view.
const FIELD: Rect = Rect::new(0.0, -50.0, WIDTH, 192.0);
const DEEP: Color = Color::hex(0x1c3566);

pub fn camera(screen: Screen) -> Camera {
    pixel_scene::camera(screen, Layout::of(screen.area()).game, FIELD)
}

struct Painter {
    sprites: Sprites,
    view: Rect,
}

impl Painter {
    /// On whole texels. A negative `facing` mirrors it.
    fn put(&mut self, source: Rect, centre: Vec2, facing: f32, tint: Color) {
        let size = source.size() * vec2(facing.signum(), 1.0);
        self.sprites.quad(source, Rect::around(centre.round(), size).corners(), tint);
    }

    fn band(&mut self, top: f32, bottom: f32, color: Color) {
        let band = Rect { min: vec2(self.view.min.x, top), max: vec2(self.view.max.x, bottom) };
        self.sprites.quad(BLANK, band.corners(), color);
    }

    /// The columns of a pattern that repeats every `period` and has slid by `shift`: number and x.
    fn repeats(&self, period: f32, shift: f32) -> impl Iterator<Item = (i32, f32)> + use<> {
        let column = |x: f32| ((x - shift) / period).floor() as i32;
        (column(self.view.min.x) - 1..=column(self.view.max.x) + 1)
            .map(move |index| (index, index as f32 * period + shift.round()))
    }

    fn strip(&mut self, source: Rect, top: f32, shift: f32, tint: Color) {
        for (_, x) in self.repeats(source.size().x, shift) {
            self.sprites.quad(source, Rect::at(vec2(x, top), source.size()).corners(), tint);
        }
    }

    /// Bands of colour from `top` to `bottom`, each dithered into the one above.
    fn gradient(&mut self, [top, bottom]: [f32; 2], [from, to]: [Color; 2], bands: u32) {
        let y = |band: u32| top.lerp(bottom, band as f32 / bands as f32).round();
        for band in 0..bands {
            let color = from.mix(to, band as f32 / (bands - 1) as f32);
            self.band(y(band), y(band + 1), color);
            if band > 0 {
                self.strip(DITHER, y(band) - 4.0, 0.0, color);
            }
        }
    }

    fn wake(&mut self, body: Body, clock: f32) {
        for bubble in 0..3 {
            let age = (bubble as f32 + (clock * 4.0).fract()) / 3.0;
            let behind = body.at - body.velocity.normalize_or_zero() * (7.0 + 16.0 * age);
            let wobble = Vec2::X * (behind.y * 0.6).sin() * 1.5;
            self.put(BUBBLE, behind + wobble, 1.0, WHITE.alpha(0.7 * (1.0 - age)));
        }
    }
}

#[track_caller]
pub fn draw(frame: &mut Frame, atlas: &Texture, sea: &Sea) {
    let camera = frame.camera();
    let Rect { min, max } = camera.seen();
    // A sliver of a canvas sees for miles; the scenery stops somewhere.
    let limit = FIELD.inset(-600.0);
    let view = Rect { min: min.max(limit.min) - 1.0, max: max.min(limit.max) + 1.0 };
    let layers = [
        ("render: sky and water", backdrop as fn(&mut Painter, &Sea)),
        ("render: sea bed", sea_bed),
        ("render: the ship", surface),
        ("render: submarines, charges and torpedoes", battle),
    ];
    for (label, paint) in layers {
        let mut painter = Painter { sprites: Sprites::new(frame), view };
        paint(&mut painter, sea);
        painter.sprites.draw(frame, label, atlas);
    }
}

fn backdrop(painter: &mut Painter, sea: &Sea) {
    let sky = [Color::hex(0x8cc6ff), Color::hex(0xfdeed3)];
    painter.band(painter.view.min.y, -60.0, sky[0]);
    painter.gradient([-60.0, 4.0], sky, 6);
    for (index, x) in painter.repeats(110.0, sea.clock * 2.0 + 70.0) {
        let y = -26.0 - noise::hash(index, 0, 1) * (-painter.view.min.y - 34.0).max(6.0);
        painter.put(CLOUD, vec2(x, y), noise::hash(index, 0, 2) - 0.5, WHITE.alpha(0.9));
    }
    painter.put(ISLAND, vec2(236.0, -13.0), 1.0, WHITE.alpha(0.8));
    painter.strip(WAVES, -5.0, sea.clock * -5.0, WHITE.mix(BLUE, 0.25));
    painter.gradient([3.0, FLOOR + 8.0], [WATER, DEEP], 8);
}

fn sea_bed(painter: &mut Painter, sea: &Sea) {
    painter.strip(REEF, FLOOR - 44.0, 40.0, DEEP.mix(WATER, 0.1));
    painter.band(FLOOR - 12.0, FLOOR, DEEP.mix(WATER, 0.1));
    painter.strip(REEF, FLOOR - 26.0, 0.0, DEEP.mix(INK, 0.2));
    for (shoal, x) in painter.repeats(170.0, sea.clock * 7.0 + 10.0) {
        for fish in 0..5 {
            let scatter = |salt| noise::hash(shoal, fish, salt);
            let depth = 25.0 + 60.0 * noise::hash(shoal, 0, 5);
            painter.put(
                FISH,
                vec2(x + 34.0 * scatter(3), depth + 16.0 * scatter(4)),
                1.0,
                DEEP.alpha(0.3),
            );
        }
    }
    let gloom = WHITE.mix(DEEP, 0.32);
    painter.strip(BED, FLOOR - 4.0, 0.0, gloom);
    let [top, bottom] = [FLOOR + 12.0, painter.view.max.y.max(FLOOR + 12.0)];
    let last_row = Rect { min: BED.max - 1.0, max: BED.max };
    let ground = Rect { min: vec2(painter.view.min.x, top), max: vec2(painter.view.max.x, bottom) };
    painter.sprites.quad(last_row, ground.corners(), gloom);
    for (index, x) in painter.repeats(27.0, 0.0) {
        let chance = |salt| noise::hash(index, 0, salt);
        let root =
            vec2(x + 16.0 * chance(6), FLOOR + 3.0 + (bottom - FLOOR - 8.0) * chance(7).powi(2));
        let sway = (sea.clock * 1.5 + chance(8) * 2.0) as u32 % 2;
        let source = if chance(9) < 0.7 { nth(WEED, sway) } else { ROCK };
        painter.put(source, root - Vec2::Y * source.size().y / 2.0, 1.0, WHITE.mix(DEEP, 0.3));
    }
}

fn surface(painter: &mut Painter, sea: &Sea) {
    let bob = |x: f32| (2.2 * sea.clock + x / 30.0).sin() * 0.9;
    for x in [4.0, WIDTH - 4.0] {
        painter.put(BUOY, vec2(x, bob(x) - 4.0), 1.0, WHITE);
    }
    let sunk = if sea.lives == 0 { 22.0 * (sea.clock - sea.hit_at) } else { 0.0 };
    let tint = if sea.is_shielded() || sea.lives == 0 { WHITE.mix(CORAL, 0.6) } else { WHITE };
    painter.put(SHIP, vec2(sea.ship, bob(sea.ship) - 9.0 + sunk), sea.facing, tint);
    painter.strip(WAVES, -1.0, sea.clock * 8.0, WHITE.alpha(0.75));
}

fn battle(painter: &mut Painter, sea: &Sea) {
    for sub in &sea.subs {
        let Body { at, velocity } = sub.body;
        let seen = ((at.x.min(WIDTH - at.x) + OFFING) / 24.0).min(1.0);
        if seen == 1.0 {
            painter.wake(
                Body { at: at + vec2(-10.0 * velocity.x.signum(), 1.0), velocity },
                sea.clock,
            );
        }
        painter.put(nth(SUB, sub.class), at - vec2(0.0, 1.0), velocity.x, WHITE.alpha(seen));
    }
    for (source, bodies) in [(CHARGE, &sea.charges), (TORPEDO, &sea.torpedoes)] {
        for &body in bodies {
            if body.at.y > 22.0 || body.velocity.y < 0.0 {
                painter.wake(body, sea.clock);
            }
            painter.put(source, body.at, 1.0, WHITE);
        }
    }
    for blast in &sea.blasts {
        let age = blast.age / BLAST_SECONDS;
        let tint = WHITE.alpha((3.0 - 3.0 * age).min(1.0));
        painter.put(nth(BLAST, ((age * 5.0) as u32).min(3)), blast.at, 1.0, tint);
    }
}
