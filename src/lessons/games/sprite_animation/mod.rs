//! A walker beside its sheet, or any sheet that the reader opens.

mod demo;
mod diagram;
mod pitfalls;
mod scene;
mod sheet;
mod technique;
#[cfg(test)]
mod tests;

use technique::{ROWS, STRIDE};

use crate::input::Keys;
use crate::lessons::prelude::*;

params! {
    /// At 0 each frame stays for as long as the sheet says.
    rate: u32 = 8, whole(0, 30);
    onion_skin: u32 = 3, whole(0, 6);
    /// Of the sprite's top left corner.
    position: Vec2 = vec2(12.0, 16.0), drag(0.0, 120.0);
    demo: bool = true, toggle().when("in_place=0");
    in_place: bool = false, toggle().restarts();
    flip: bool = false, toggle();
    /// A row of the sheet, or a tag. At −1 the direction picks it.
    animation: i32 = -1, whole(-1, 999).restarts();
    /// These three cut the sheet. While all are 0, it keeps its own frames.
    cell_size: Vec2 = Vec2::ZERO, drag(0.0, 8193.0).restarts();
    margin: u32 = 0, whole(0, 64).restarts();
    spacing: u32 = 0, whole(0, 64).restarts();
    color_key: bool = false, toggle().restarts();
    key_color: Color = Color::hex(0xff00ff), pick().when("color_key=1").restarts();
    clamp_to_screen: bool = false, pitfall().when("in_place=0").staged_with("demo=1").restarts();
    key_repeat: bool = false, pitfall().when("in_place=0").staged_with("demo=1").restarts();
}

const SCREEN: Vec2 = vec2(120.0, 80.0);

fn limit(sprite_size: Vec2, params: &Params) -> Vec2 {
    let limit = if params.clamp_to_screen { pitfalls::limit_of_corner } else { technique::limit };
    limit(SCREEN, sprite_size)
}

pub struct SpriteAnimation {
    sheet: SpriteSheet,
    tiles: Image,
    /// The run of frames that plays for each of [`ROWS`].
    runs: [usize; 4],
    row: usize,
    /// The place in the row's run of frames. At 0 the walker stands still.
    beat: u32,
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
    fn run(&self) -> &FrameRun {
        &self.sheet.runs[self.runs[self.row]]
    }

    fn current_frame(&self) -> usize {
        self.run().frame_at(self.beat)
    }

    fn seconds_shown(&self, params: &Params) -> f32 {
        self.sheet.seconds_shown(self.run(), self.current_frame(), params.rate)
    }

    /// On the screen. A large sprite is drawn smaller, so that it has room to walk.
    fn size(&self) -> Vec2 {
        let cell = self.run().cell.size();
        (cell / (cell / (SCREEN * 0.6)).max_element().ceil()).ceil()
    }

    fn position(&self, params: &Params) -> Vec2 {
        technique::keep_within(params.position + self.walked, limit(self.size(), params))
    }

    /// The current frame's part of the sheet. A sheet that is not laid out as the walker's is has a
    /// list of them.
    fn source(&self) -> Rect {
        let row = ROWS.iter().position(|(key, _)| key.name() == self.run().name);
        match (self.sheet.grid, row) {
            (Some(SheetGrid { cell_size, margin: 0, spacing: 0 }), Some(row)) => {
                technique::cell(technique::column(self.beat), row, cell_size)
            }
            _ => self.sheet.frames[self.current_frame()].source,
        }
    }

    /// Where a frame's corners go when its cell fills `cell`.
    fn corners(&self, index: usize, cell: Rect, params: &Params) -> [Vec2; 4] {
        let (shown, zoom) = (&self.sheet.frames[index], cell.size() / self.run().cell.size());
        shown.corners(self.run().cell, params.flip).map(|at| cell.min + at * zoom)
    }

    fn start_run(&mut self, params: &Params) {
        (self.runs, self.beat) = (sheet::runs_to_play(&self.sheet, params), 0);
        self.wait = if params.in_place { self.seconds_shown(params) } else { Tick::SECONDS };
        self.history = diagram::History::default();
    }

    /// The clock alone. A frame shorter than a tick is passed over, so the run keeps its length.
    fn play(&mut self, params: &Params) {
        let before = self.beat;
        self.wait -= Tick::SECONDS;
        while self.wait < Tick::SECONDS / 2.0 && Some(self.beat) != self.run().last_beat {
            self.beat += 1;
            self.wait += self.seconds_shown(params);
        }
        let (frame, stepped) = (self.current_frame(), self.beat != before);
        self.history.record(diagram::Moment { frame, stepped, ..Default::default() });
    }

    fn walk(&mut self, params: &Params, keys: Keys) {
        self.wait -= Tick::SECONDS;
        let due = self.wait < Tick::SECONDS / 2.0;
        let key_held = ROWS.iter().any(|&(key, _)| keys.held(key));
        let next_step =
            if params.key_repeat { pitfalls::step_on_key_event } else { technique::next_step };
        let step = next_step(keys, self.row, due);
        if let Some(row) = step {
            (self.row, self.beat) = (row, self.beat + 1);
            self.walked = technique::step(self.position(params), row) - params.position;
            // Carrying over the part of a tick that was left keeps the rate true.
            let late = if due { self.wait.max(-Tick::SECONDS) } else { 0.0 };
            self.wait = late + self.seconds_shown(params);
        } else if due && !key_held {
            (self.beat, self.wait) = (0, Tick::SECONDS);
        }

        self.history.record(diagram::Moment {
            frame: self.current_frame(),
            position: self.position(params),
            stepped: step.is_some(),
            key_held,
            key_event: ROWS.iter().any(|&(key, _)| keys.typed(key)),
        });
    }
}

impl Lesson for SpriteAnimation {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[tile_art::WALKER, tile_art::TILES];
    const KEYS: &[Key] = Key::ARROWS;
    const ACTIONS: &[&str] = &["next"];
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        let mut lesson = Self {
            sheet: sheet::cut(setup, params),
            tiles: setup.art(tile_art::TILES).clone(),
            runs: [0; 4],
            row: 2,
            beat: 0,
            wait: 0.0,
            walked: Vec2::ZERO,
            demo: demo::Keyboard::default(),
            history: diagram::History::default(),
        };
        lesson.start_run(params);
        for index in 0..demo::head_start(params) {
            lesson.update(params, &Tick::new(index, Keys::default()));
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
        if input.action("next") {
            params.animation = ((self.runs[self.row] + 1) % self.sheet.runs.len()) as i32;
            self.start_run(params);
        }
        let dragged = input.drag("position").map(|drag| drag.flat().round());
        if dragged.is_some() || input.keys.arrows() != Vec2::ZERO {
            params.demo = false;
            if std::mem::take(&mut params.in_place) {
                self.start_run(params);
            }
        }
        // Where the reader has taken the walker goes into the parameter, and so into the link.
        if !params.demo {
            params.position = dragged.unwrap_or(self.position(params));
            self.walked = Vec2::ZERO;
        }
    }

    fn memory(&self, _: &Params) -> Memory {
        Memory::EveryChange
    }

    fn update(&mut self, params: &Params, tick: &Tick) {
        if params.in_place {
            return self.play(params);
        }
        let keys = if params.demo { self.demo.next_tick() } else { tick.keys };
        self.walk(params, keys);
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let [field, sheet, timeline] = diagram::layout(frame.area(), self.sheet.size);
        frame.clear("clear", Clear::all(SLATE));
        let cell = if params.in_place {
            diagram::draw_close_up(frame, field, self, params)
        } else {
            scene::draw_field(frame, field, &gpu.tiles);
            Rect::at(self.position(params), self.size())
        };
        diagram::draw_onion_skin(frame, self, cell.size(), &gpu.sheet, params);
        let mut walker = Sprites::new(frame);
        let corners = self.corners(self.current_frame(), cell, params);
        walker.quad(self.sheet.texels(self.source()), corners, WHITE);
        walker.draw(frame, "the walker: one cell of the sheet", &gpu.sheet);

        if !params.in_place {
            diagram::draw_limits(frame, cell, params);
        }
        sheet::report(frame, self, params);
        diagram::draw_sheet(frame, sheet, self, &gpu.sheet);
        diagram::draw_timeline(frame, timeline, self, &gpu.sheet, params);

        let mean_seconds = self.run().mean_milliseconds / 1000.0;
        let rate = if params.rate == 0 { 1.0 / mean_seconds } else { params.rate as f32 };
        frame.readout("x", cell.min.x);
        frame.readout("y", cell.min.y);
        frame.readout("size", self.size());
        frame.readout("limit", limit(self.size(), params));
        frame.readout("speed", STRIDE * rate);
    }
}

impl OpensFiles for SpriteAnimation {
    const OPENS: Opens = Opens::of::<SpriteSheet>("sheet");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        sheet::suit(setup, params);
    }
}
