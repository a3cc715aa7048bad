//! A ship against submarines. Its loop runs on a pretend machine, whose speed can be chosen.

mod art;
mod diagram;
mod hud;
mod machine;
mod pitfalls;
mod scene;
mod sea;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;
use machine::Machine;
use sea::Sea;
use technique::{Events, Mode};

choices! {
    Begin {
        Menu = "menu",
        Run = "run",
        Exit = "exit",
    }
}

params! {
    frame_rate: u32 = 60, whole(2, 240).logarithmic();
    /// The milliseconds that the machine needs for a frame, before it waits.
    work: f32 = 10.0, slider(1.0, 100.0).logarithmic();
    begin: Begin = Begin::Menu, pick().restarts();
    sound: bool = false, toggle();
    blocking_input: bool = false, pitfall();
    fixed_step: bool = false, pitfall();
    lost_clean_up: bool = false, pitfall().restarts().staged_with("begin=exit");
}

impl Params {
    fn wait(&self) -> f32 {
        technique::wait(self.frame_rate as f32, self.work)
    }

    fn frame_seconds(&self) -> f32 {
        (self.work + self.wait()) / 1000.0
    }

    fn time_step(&self) -> f32 {
        let step = if self.fixed_step { pitfalls::same_step_always } else { technique::time_step };
        step(self.frame_seconds())
    }

    fn read_input(&self, events: Events) -> Option<Events> {
        let read = if self.blocking_input { pitfalls::wait_for_a_key } else { technique::poll };
        read(events)
    }
}

pub struct Submarine {
    state: Mode,
    came_from: Mode,
    seconds_in_state: f32,
    quit_chosen: bool,
    sea: Sea,
    best: u32,
    held: u32,
    clean_ups: u32,

    events: Events,
    /// Where the pointer is steering the ship to.
    pointer: Option<f32>,
    /// The seconds that have passed since the last frame.
    elapsed: f32,
    frames: u32,
    sounds: Sounds,
    paused: bool,
    atlas: Image,
}

impl Submarine {
    fn run_loop(&mut self, params: &Params) {
        let run = if params.lost_clean_up {
            pitfalls::loop_with_clean_up_inside
        } else {
            technique::game_loop
        };
        run(&mut Machine { game: self, params });
    }
}

impl Lesson for Submarine {
    type Params = Params;
    type Gpu = Texture;

    const ART: &[&str] = &[art::ATLAS];
    const KEYS: &[Key] = &[Key::Left, Key::Right, Key::Space, Key::Enter];
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        let mut game = Self {
            state: Mode::Init,
            came_from: Mode::Init,
            seconds_in_state: 0.0,
            quit_chosen: false,
            sea: Sea::new(setup.rng()),
            best: 0,
            held: 0,
            clean_ups: 0,
            events: Events::default(),
            pointer: None,
            elapsed: 0.0,
            frames: 0,
            sounds: Sounds::default(),
            paused: false,
            atlas: setup.art(art::ATLAS).clone(),
        };
        game.enter(Mode::Init);
        game.enter(Mode::Menu);
        match params.begin {
            Begin::Menu => {}
            Begin::Run => [Mode::Starting, Mode::Run].into_iter().for_each(|to| game.enter(to)),
            Begin::Exit => {
                // Choose Quit, as a player would.
                game.events = Events { any: true, fire: true, steer: 1.0 };
                game.elapsed = params.frame_seconds();
                game.run_loop(params);
            }
        }
        game
    }

    fn upload(&self, gl: &Gl) -> Texture {
        gl.texture("ships and scenery", &self.atlas)
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let camera = scene::camera(input.screen);
        let on_sea = |at: &Vec2| camera.area.contains(*at);
        let held = input.pointer.position.filter(|at| input.pointer.down && on_sea(at));
        let towards = held.map(|at| camera.unproject(at).x.round());
        // 0 is no press, 1 and 2 are the menu's buttons, and 3 is the open sea.
        let press = input.pointer.pressed.filter(on_sea).map_or(0, |at| {
            1 + hud::menu(camera.area).iter().position(|button| button.contains(at)).unwrap_or(2)
        });
        let news = [towards.unwrap_or(0.0), towards.is_some().into(), press as f32];
        if let Some([x, steers, press]) =
            input.steer((press > 0 || towards != self.pointer).then_some(news))
        {
            self.pointer = (steers == 1.0).then_some(x);
            let on_button = press == 1.0 || press == 2.0;
            self.quit_chosen = if on_button { press == 2.0 } else { self.quit_chosen };
            self.events.fire |= on_button || (press > 0.0 && self.state != Mode::Menu);
            self.events.any |= press > 0.0;
        }
        self.paused |= input.pressed_while_paused();
        self.sounds.send(input, params.sound);
    }

    fn update(&mut self, params: &Params, tick: &Tick) {
        self.paused = false;
        // A press is kept until the loop looks, or a slow frame would miss it.
        self.events.any |= Self::KEYS.iter().any(|&key| tick.keys.typed(key));
        self.events.fire |= tick.keys.pressed(Key::Space) || tick.keys.pressed(Key::Enter);
        if tick.keys.arrows().x != 0.0 || !self.events.any {
            self.events.steer = tick.keys.arrows().x;
        }

        if self.state != Mode::Exit {
            self.elapsed += Tick::SECONDS;
            self.run_loop(params);
        } else if std::mem::take(&mut self.events).fire {
            self.enter(Mode::Init);
        }
    }

    /// The clear and the render of the latest frame.
    fn draw(&self, atlas: &Texture, params: &Params, frame: &mut Frame) {
        frame.clear("clear", Clear::all(SLATE));
        frame.view(&scene::camera(frame.screen));
        scene::draw(frame, atlas, &self.sea);
        if params.fixed_step && !matches!(self.state, Mode::Init | Mode::Exit) {
            diagram::draw_speeds(frame, &self.sea, params);
        }
        hud::draw(frame, atlas, self);
        diagram::draw_states(frame, self, params);
        diagram::draw_frame(frame, self, params);

        if self.paused {
            frame.message("paused");
        }
        diagram::publish(frame, self, params);
    }
}
