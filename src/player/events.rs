//! Gathers the shell's events into the snapshot that a lesson sees once a frame.

use glam::Vec2;

use super::Player;
use crate::input::{Drag, Handle, Input, Key, Timing};

impl Player {
    /// For adding an event to. Any event may change the picture.
    pub fn input_mut(&mut self) -> &mut Input {
        self.stale = true;
        &mut self.input
    }

    pub(super) fn take_input(&mut self) {
        self.input.takes_zoom.set(false);
        let has_changed_params = self.stand_ins.during(|| self.lesson.input(&self.input));
        self.record_events();
        if has_changed_params {
            self.adopt_changed_params();
        }
        self.input.end_frame();
    }

    pub fn point(&mut self, position: Option<Vec2>, down: bool) {
        let before = self.input.pointer;
        // Two clicks within one slow frame are still two clicks.
        if before.released && (down || position.is_none()) {
            self.take_input();
        }
        let pointer = &mut self.input_mut().pointer;
        if let (true, Some(from), Some(to)) = (before.down, before.position, position) {
            pointer.dragged += to - from;
        }
        if down && !before.down {
            pointer.pressed = position;
        }
        pointer.released |= before.down && !down;
        (pointer.position, pointer.down) = (position, down);
        // The lesson must see an interruption before the pointer turns up somewhere else.
        if pointer.interrupted() {
            self.take_input();
        }
    }

    pub fn key(&mut self, name: &str, down: bool) {
        let Some(&key) = Key::ALL.iter().find(|key| key.name() == name) else { return };
        if down && self.input.keys.typed(key) {
            self.take_input();
        }
        self.input_mut().keys.set(key, down);
        self.tick_keys.set(key, down);
    }

    pub fn grab(&mut self, key: &str, index: u32) -> bool {
        let mut handles = self.frame.notes.handles.iter().map(|(handle, _)| *handle);
        self.held_handle = handles.find(|handle| handle.key == key && handle.index == index);
        self.input.holding = self.held_handle.is_some();
        self.input.holding
    }

    pub fn drag(&mut self, offset: Vec2, pushed: f32) {
        let Some(handle) = self.held_handle else { return };
        let Some(start) = handle.camera.project(handle.point) else { return };
        let to = Handle::within_reach(&handle.camera, start) + offset;
        self.input_mut().drag = Some(Drag { handle, to, pushed });
    }

    pub fn let_go(&mut self) {
        self.held_handle = None;
        self.input_mut().holding = false;
    }

    pub fn nudge(&mut self, key: &str, index: u32, offset: Vec2, pushed: f32) {
        // Key repeats can outrun slow frames. They add up, or all but the last would be lost.
        if let Some(drag) = &mut self.input.drag
            && (drag.handle.key, drag.handle.index) == (key, index)
        {
            drag.to += offset;
            drag.pushed += pushed;
        } else if self.grab(key, index) {
            self.drag(offset, pushed);
            self.let_go();
        }
    }

    pub fn takes_zoom(&self) -> bool {
        self.input.takes_zoom.get()
    }

    pub fn takes_timing(&self) -> bool {
        self.input.takes_timing.get()
    }

    pub fn report_timing(&mut self, timing: Timing) {
        self.input.timing = timing;
    }

    pub fn has_requests(&mut self) -> bool {
        !self.input.requests.get_mut().is_empty()
    }

    /// Each as its service and its text.
    pub fn take_requests(&mut self) -> Vec<[String; 2]> {
        self.input.requests.take().into_iter().map(|it| [it.service, it.text]).collect()
    }
}
