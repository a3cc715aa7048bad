//! What the reader did since the last frame, as plain data. The shell owns the DOM events.

mod drag;
mod keys;
mod sounds;

use std::cell::{Cell, RefCell};

use glam::{Vec2, vec2};

pub use drag::{Drag, Handle};
pub use keys::{Key, Keys};
pub use sounds::{Sound, Sounds};

use crate::math::{Orbit, Screen};
use crate::world::Image;

/// Mouse, pen or finger, in CSS pixels. It is not `down` while it holds a handle.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    /// `None` when it is not over the picture.
    pub position: Option<Vec2>,
    pub down: bool,
    /// Where it went down, on the one frame when it did.
    pub pressed: Option<Vec2>,
    pub released: bool,
    /// How far it moved while down.
    pub dragged: Vec2,
    /// How far it moved with the right or middle button, Shift, or two fingers.
    pub panned: Vec2,
    /// See [`Input::zoomed`].
    pub(crate) zoomed: f32,
}

impl Pointer {
    /// The press turned out to be the start of a pinch, or of scrolling the page.
    pub fn interrupted(&self) -> bool {
        self.released && self.position.is_none()
    }
}

/// How long recent frames took. For read-outs only: it differs from run to run.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    /// Milliseconds on the main thread, to simulate and submit.
    pub work: f32,
    /// Milliseconds from one frame to the next.
    pub interval: f32,
}

/// A message to or from one of the shell's services in `www/services`.
pub struct Message {
    pub service: String,
    pub text: String,
    pub image: Option<Image>,
}

#[derive(Default)]
pub struct Input {
    pub screen: Screen,
    pub pointer: Pointer,
    pub keys: Keys,
    pub(crate) timing: Timing,
    pub(crate) takes_timing: Cell<bool>,
    /// Real seconds since the last frame; 0 while paused or still.
    pub seconds: f32,
    /// The pointer still has hold of the handle that it last dragged.
    pub holding: bool,
    pub(crate) drag: Option<Drag>,
    pub(crate) actions: Vec<String>,
    pub(crate) replies: Vec<Message>,
    pub(crate) requests: RefCell<Vec<Message>>,
    pub(crate) takes_zoom: Cell<bool>,
    /// The events come from a link's `replay`.
    pub(crate) is_replayed: bool,
    pub(crate) steering: Cell<Vec<f32>>,
}

impl Input {
    /// The move of the handle `key`, if the reader is dragging it or nudging it by keyboard.
    pub fn drag(&self, key: &str) -> Option<Drag> {
        self.drag.filter(|drag| drag.handle.key == key)
    }

    /// Whether the button for one of the lesson's `ACTIONS` was pressed.
    pub fn action(&self, name: &str) -> bool {
        self.actions.iter().any(|action| action == name)
    }

    /// Wheel or pinch, in doublings of the zoom. In a lesson that does not ask, the wheel is left
    /// to scroll the page.
    pub fn zoomed(&self) -> f32 {
        self.takes_zoom.set(true);
        self.pointer.zoomed
    }

    /// Frames are timed only for a lesson that asks.
    pub fn timing(&self) -> Timing {
        self.takes_timing.set(true);
        self.timing
    }

    /// Whatever the pointer does to the simulation passes through here, as numbers that mean the
    /// same on any canvas, so that a paused link can do it again. Give `None` if nothing is new.
    pub fn steer<const N: usize>(&self, numbers: Option<[f32; N]>) -> Option<[f32; N]> {
        let replayed = self.steering.take().try_into().ok();
        let numbers = if self.is_replayed { replayed } else { numbers };
        self.steering.set(numbers.map(Vec::from).unwrap_or_default());
        numbers
    }

    /// Whether a key or the pointer went down while the clock is stopped. A paused game looks
    /// broken, since nothing answers its keys; this lets a lesson say why.
    pub fn pressed_while_paused(&self) -> bool {
        let pressed = Key::ALL.iter().any(|&key| self.keys.pressed(key));
        self.seconds == 0.0 && !self.is_replayed && (pressed || self.pointer.pressed.is_some())
    }

    /// Asks the shell for what only a browser can do, such as a sound or a text bitmap.
    pub fn ask(&self, service: &str, text: String) {
        self.requests.borrow_mut().push(Message { service: service.into(), text, image: None });
    }

    /// The newest answer of a service, on the frame when it arrives.
    pub fn reply(&self, service: &str) -> Option<&Message> {
        self.replies.iter().rfind(|reply| reply.service == service)
    }

    /// Turns a camera by dragging or the arrow keys; wheel, pinch, + and − move it in and out.
    pub fn orbit(&self, orbit: &mut Orbit) {
        let typed = |key| f32::from(self.keys.typed(key));
        let arrows = vec2(typed(Key::Right) - typed(Key::Left), typed(Key::Down) - typed(Key::Up));
        let turn = self.pointer.dragged * 0.3 - arrows * 4.0;
        let zoom = self.zoomed() + 0.15 * (typed(Key::Plus) - typed(Key::Minus));
        orbit.yaw -= turn.x;
        orbit.pitch += turn.y;
        if zoom != 0.0 {
            orbit.distance /= zoom.exp2();
        }
    }

    /// Forgets what holds for one frame only.
    pub(crate) fn end_frame(&mut self) {
        let Pointer { position, down, .. } = self.pointer;
        self.pointer = Pointer { position, down, ..Pointer::default() };
        self.keys.forget_presses();
        self.seconds = 0.0;
        self.drag = None;
        self.actions.clear();
        self.replies.clear();
    }
}

/// One fixed step of the simulation.
pub struct Tick {
    /// How many came before this one.
    pub index: u32,
    pub keys: Keys,
    /// Set by a lesson that has no `update` of its own.
    pub(crate) is_ignored: Cell<bool>,
}

impl Tick {
    pub const RATE: u32 = 120;
    /// The length of a tick.
    pub const SECONDS: f32 = 1.0 / Self::RATE as f32;

    pub fn new(index: u32, keys: Keys) -> Self {
        Self { index, keys, is_ignored: Cell::default() }
    }

    /// Seconds since the start, once this tick is over.
    pub fn time(&self) -> f32 {
        (self.index + 1) as f32 * Self::SECONDS
    }
}
