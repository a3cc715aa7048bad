//! A walk is a few small pictures shown in turn. The direction picks a row of the sheet, a clock
//! picks the column, and each new picture is drawn one stride further on.

mod demo;
mod diagram;

use crate::input::Keys;
use crate::lessons::prelude::*;

params! {
    rate: u32 = 8, whole(1, 30);
    onion_skin: u32 = 3, whole(0, 6);
    /// Of the sprite's top left corner.
    position: Vec2 = vec2(12.0, 16.0), drag(0.0, 120.0);
    demo: bool = true, toggle();
    clamp_to_screen: bool = false, pitfall().when("demo=1").restarts();
    key_repeat: bool = false, pitfall().when("demo=1").restarts();
}

const SCREEN: Vec2 = vec2(120.0, 80.0);
const STRIDE: f32 = 4.0;
const COLUMNS: usize = 3;
/// What each row of the sheet is for.
const ROWS: [(Key, Vec2); 4] =
    [(Key::Up, Vec2::NEG_Y), (Key::Right, Vec2::X), (Key::Down, Vec2::Y), (Key::Left, Vec2::NEG_X)];
/// Feet together, one foot forward, together again, the other foot: four beats from three columns.
const WALK: [usize; 4] = [1, 2, 1, 0];

fn cut_into_frames(image: Image, cell_size: Vec2) -> SpriteSheet {
    let (mut frames, mut runs) = (Vec::new(), Vec::new());
    for (row, (key, _)) in ROWS.into_iter().enumerate() {
        for column in 0..COLUMNS {
            let corner = vec2(column as f32, row as f32) * cell_size;
            frames.push(SpriteFrame::untrimmed(Rect::at(corner, cell_size)));
        }
        let walk = WALK.map(|column| row * COLUMNS + column);
        runs.push(FrameRun { name: key.name().into(), frames: walk.into() });
    }
    SpriteSheet { image, cell_size, frames, runs }
}

/// The furthest that the sprite's top left corner may go.
fn limit(sprite_size: Vec2, params: &Params) -> Vec2 {
    if params.clamp_to_screen { SCREEN } else { (SCREEN - sprite_size).max(Vec2::ZERO) }
}

pub struct SpriteAnimation {
    sheet: SpriteSheet,
    tiles: Image,
    row: usize,
    /// The place in the row's run of frames. At 0 the walker stands still.
    beat: usize,
    /// Seconds until the next frame is due.
    wait: f32,
    /// How far the walker has gone from `params.position`.
    walked: Vec2,
    demo: demo::Keyboard,
    history: diagram::History,
}

pub struct Gpu {
    sheet: Texture,
    tiles: Texture,
}

impl SpriteAnimation {
    fn position(&self, params: &Params) -> Vec2 {
        (params.position + self.walked).clamp(Vec2::ZERO, limit(self.sheet.cell_size, params))
    }

    fn run(&self) -> &FrameRun {
        &self.sheet.runs[self.row % self.sheet.runs.len()]
    }

    fn current_frame(&self) -> usize {
        self.run().frames[self.beat % self.run().frames.len()]
    }

    fn walk(&mut self, params: &Params, keys: Keys) {
        self.wait -= Tick::SECONDS;
        let due = self.wait < Tick::SECONDS / 2.0;
        // A new key wins over one that is still held.
        let pressed = ROWS.iter().position(|&(key, _)| keys.pressed(key));
        let held = [self.row, 0, 1, 2, 3].into_iter().find(|&row| keys.held(ROWS[row].0));
        let typed = ROWS.iter().position(|&(key, _)| keys.typed(key));

        let step = if params.key_repeat {
            // The pitfall: one step for each key event, whenever the system cares to send one.
            typed
        } else {
            pressed.or(held.filter(|_| due))
        };
        if let Some(row) = step {
            (self.row, self.beat) = (row, self.beat + 1);
            self.walked = self.position(params) + ROWS[row].1 * STRIDE - params.position;
            // Carrying over the part of a tick that was left keeps the rate true.
            let late = if due { self.wait.max(-Tick::SECONDS) } else { 0.0 };
            let rate = params.rate as f32;
            self.wait = late + self.sheet.seconds_shown(self.run(), self.current_frame(), rate);
        } else if due && held.is_none() {
            (self.beat, self.wait) = (0, Tick::SECONDS);
        }

        self.history.record(diagram::Moment {
            frame: self.current_frame(),
            position: self.position(params),
            stepped: step.is_some(),
            key_held: held.is_some(),
            key_event: typed.is_some(),
        });
    }
}

impl Lesson for SpriteAnimation {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[tile_art::WALKER, tile_art::TILES];
    const KEYS: &[Key] = Key::ARROWS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        let mut lesson = Self {
            sheet: cut_into_frames(setup.art(tile_art::WALKER).clone(), tile_art::WALKER_SIZE),
            tiles: setup.art(tile_art::TILES).clone(),
            row: 2,
            beat: 0,
            wait: Tick::SECONDS,
            walked: Vec2::ZERO,
            demo: demo::Keyboard::default(),
            history: diagram::History::default(),
        };
        for index in 0..demo::head_start(params) {
            lesson.update(params, &Tick { index, keys: Keys::default() });
        }
        lesson
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            sheet: gl.texture("sprite sheet", &self.sheet.image),
            tiles: gl.texture("tile atlas", &self.tiles),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let dragged = input.drag("position").map(|drag| drag.flat().round());
        params.demo &= dragged.is_none() && input.keys.arrows() == Vec2::ZERO;
        // Where the reader has taken the walker goes into the parameter, and so into the link.
        if !params.demo {
            params.position = dragged.unwrap_or(self.position(params));
            self.walked = Vec2::ZERO;
        }
    }

    fn update(&mut self, params: &Params, tick: &Tick) {
        let keys = if params.demo { self.demo.next_tick() } else { tick.keys };
        self.walk(params, keys);
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (position, index) = (self.position(params), self.current_frame());
        let SpriteFrame { source, offset, .. } = self.sheet.frames[index];
        let [field, sheet, timeline] = diagram::layout(frame.area());

        frame.clear("clear", Clear::all(SLATE));
        diagram::draw_field(frame, field, &gpu.tiles);
        diagram::draw_onion_skin(frame, self, &gpu.sheet, params);
        let mut walker = Sprites::new(frame);
        walker.add(source, position + offset);
        walker.draw(frame, "the walker: one cell of the sheet", &gpu.sheet);

        diagram::draw_limits(frame, position, self.sheet.cell_size, params);
        diagram::draw_sheet(frame, sheet, self, &gpu.sheet);
        diagram::draw_timeline(frame, timeline, self, &gpu.sheet);

        frame.readout("x", position.x);
        frame.readout("y", position.y);
        frame.readout("row", self.row);
        frame.readout("column", index % COLUMNS);
        frame.readout("frames", self.sheet.frames.len());
        frame.readout("source", source.min);
        frame.readout("cell", self.sheet.cell_size);
        frame.readout("limit", limit(self.sheet.cell_size, params));
        frame.readout("speed", STRIDE * params.rate as f32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    fn standing(rate: u32) -> (SpriteAnimation, Params) {
        let mut setup = Setup::default();
        for path in SpriteAnimation::ART {
            setup.add_art(path.to_string(), Image::blank(UVec2::ONE));
        }
        let params = Params { rate, demo: false, ..Params::default() };
        (SpriteAnimation::new(&setup, &params), params)
    }

    #[test]
    fn a_held_key_gives_the_frame_rate_whatever_the_key_repeat_does() {
        for rate in 1..=30 {
            let ((mut lesson, params), mut keys) = (standing(rate), Keys::default());
            for tick in 0..10 * Tick::RATE {
                if tick % 7 == 0 {
                    keys.set(Key::Right, true);
                }
                lesson.walk(&params, keys);
                keys.forget_presses();
            }
            assert_eq!(lesson.beat as u32, 10 * rate);
        }
    }

    #[test]
    fn the_walker_moves_a_stride_at_a_time_the_way_it_faces_and_stays_on_the_screen() {
        for_seeds(|rng| {
            let ((mut lesson, params), mut keys) = (standing(rng.u32(1..=30)), Keys::default());
            for _ in 0..600 {
                if rng.u32(0..30) == 0 {
                    keys.set(Key::ARROWS[rng.u32(0..4) as usize], rng.bool());
                }
                let before = lesson.position(&params);
                lesson.walk(&params, keys);
                keys.forget_presses();
                let after = lesson.position(&params);
                assert!(after == before || after - before == ROWS[lesson.row].1 * 4.0);
                assert!(after.cmpge(Vec2::ZERO).all() && after.cmple(vec2(104.0, 56.0)).all());
                assert_eq!(lesson.current_frame() / COLUMNS, lesson.row);
            }
        });
    }
}
