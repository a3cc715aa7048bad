//! A game is one loop: clear, input, logic, render, wait. What the logic does in a frame depends
//! on one variable, the state. Here that loop runs on a pretend machine, whose speed can be chosen.

mod art;
mod diagram;
mod hud;
mod scene;
mod sea;

use crate::lessons::prelude::*;
use sea::{Helm, Sea};

choices! {
    Mode {
        Init = "init",
        Menu = "menu",
        Starting = "starting",
        Run = "run",
        Restart = "restart",
        Exit = "exit",
    }
}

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

/// A window, a sprite sheet and a sound device.
const RESOURCES: u32 = 3;

/// The milliseconds that a frame has left over. A late one does not wait at all.
fn wait(params: &Params) -> f32 {
    (1000.0 / params.frame_rate as f32 - params.work).max(0.0)
}

fn frame_seconds(params: &Params) -> f32 {
    (params.work + wait(params)) / 1000.0
}

/// How far the logic moves the game on in each frame.
fn time_step(params: &Params) -> f32 {
    // The pitfall: the same step in every frame, tuned on a machine that managed 30 a second.
    if params.fixed_step { 1.0 / 30.0 } else { frame_seconds(params) }
}

/// What the player has done since the loop last looked.
#[derive(Clone, Copy, Default)]
struct Events {
    any: bool,
    fire: bool,
    /// Left is −1 and right is 1.
    steer: f32,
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
    /// The game loop. A page must never block, so it runs the frames that are due and returns.
    fn run_loop(&mut self, params: &Params) {
        while self.state != Mode::Exit && self.elapsed > frame_seconds(params) - 1e-5 {
            // The pitfall: a call such as `getchar`, which does not come back without a key.
            if params.blocking_input {
                if !self.events.any {
                    return;
                }
                self.elapsed = frame_seconds(params);
            }
            let events = self.events;
            self.events = Events { steer: events.steer, ..Events::default() };
            self.logic(events, params);
            self.frames += 1;
            self.elapsed -= frame_seconds(params);
        }
        // Every way out of the loop passes here.
        if self.state == Mode::Exit && !params.lost_clean_up {
            self.clean_up();
        }
    }

    /// The state machine: one frame's worth of the current state, and the choice of the next.
    fn logic(&mut self, events: Events, params: &Params) {
        let dt = time_step(params);
        self.seconds_in_state += dt;
        match self.state {
            Mode::Init if self.seconds_in_state > 0.6 => self.enter(Mode::Menu),
            Mode::Init => {}
            Mode::Menu => {
                self.sea.demonstrate(dt);
                if events.steer != 0.0 {
                    self.quit_chosen = events.steer > 0.0;
                }
                if events.fire {
                    self.enter(if self.quit_chosen { Mode::Exit } else { Mode::Starting });
                }
            }
            Mode::Starting if self.seconds_in_state > 1.5 => self.enter(Mode::Run),
            Mode::Run if self.sea.lives == 0 => self.enter(Mode::Restart),
            Mode::Starting | Mode::Run => {
                let fire = events.fire && self.state == Mode::Run;
                let helm = Helm { steer: events.steer, towards: self.pointer, fire };
                self.sea.step(helm, dt, &mut self.sounds);
            }
            Mode::Restart if self.seconds_in_state > 3.0 => self.enter(Mode::Menu),
            Mode::Restart => {
                // Charges that are still sinking count.
                self.sea.step(Helm::default(), dt, &mut self.sounds);
                self.best = self.best.max(self.sea.score);
            }
            // The pitfall. It looks right, but the loop ends as soon as the state is EXIT.
            Mode::Exit if params.lost_clean_up => self.clean_up(),
            Mode::Exit => {}
        }
    }

    /// What happens once, on the way into a state.
    fn enter(&mut self, state: Mode) {
        match state {
            Mode::Init => self.held += RESOURCES,
            Mode::Menu => (self.sea, self.quit_chosen) = (self.sea.next_demonstration(), false),
            Mode::Starting => self.sea = self.sea.next_game(),
            Mode::Run => self.sounds.play(Sound::Blip),
            Mode::Restart => self.sounds.play(Sound::Defeat),
            Mode::Exit => {}
        }
        (self.came_from, self.state, self.seconds_in_state) = (self.state, state, 0.0);
    }

    fn clean_up(&mut self) {
        self.held -= RESOURCES;
        self.clean_ups += 1;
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
                game.elapsed = frame_seconds(params);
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
