//! Keeps the [`Journal`] as a lesson runs, and plays one back.

use std::mem::take;

use super::Player;
use super::journal::{Change, Journal, Moment};
use crate::input::{Key, Keys};
use crate::lessons::Memory;

#[derive(Default)]
pub struct Recorder {
    journal: Journal,
    /// The parameters and keys as the journal has them.
    params: Vec<String>,
    keys: Keys,
}

pub struct Playback {
    /// Those still to come, the next one last.
    moments: Vec<Moment>,
    /// The link's own values, which hold in the end.
    last: Vec<Change>,
}

impl Player {
    pub(super) fn begin_journal(&mut self) {
        self.recorder = Recorder { params: self.param_texts.clone(), ..Recorder::default() };
    }

    pub(super) fn record_params(&mut self) {
        let Recorder { journal, params: known, .. } = &mut self.recorder;
        if *known == self.param_texts || !self.started {
            return;
        }
        let memory = self.lesson.memory();
        let matters = match memory {
            Memory::None => false,
            Memory::Ticks => self.tick > 0 || !journal.moments.is_empty(),
            Memory::EveryChange => true,
        };
        let mut is_first = true;
        for (index, (from, to)) in known.iter_mut().zip(&self.param_texts).enumerate() {
            // No tick looks at a camera or at the reader's words.
            let kind = self.lesson.params().value(index).kind();
            if matters && from != to && !matches!(kind, "camera" | "text") {
                if take(&mut is_first) && memory == Memory::EveryChange {
                    journal.add(Moment { tick: self.tick, ..Moment::default() });
                }
                journal.change(self.tick, index, from, to);
            }
            from.clone_from(to);
        }
    }

    /// After the lesson's `input`. What it does to the reader's work is stored, and not replayed.
    pub(super) fn record_events(&mut self) {
        if self.input.steering.get_mut().is_empty() && self.input.actions.is_empty() {
            return;
        }
        let steering = self.input.steering.take();
        let actions = if self.lesson.memory() == Memory::None || self.entry.editing.is_some() {
            Vec::new()
        } else {
            self.input.actions.clone()
        };
        if !actions.is_empty() || !steering.is_empty() {
            let moment = Moment { tick: self.tick, actions, steering, ..Moment::default() };
            self.recorder.journal.add(moment);
        }
    }

    /// Just before a tick.
    pub(super) fn record_keys(&mut self) {
        let Recorder { journal, keys, .. } = &mut self.recorder;
        if *keys != self.tick_keys
            && self.entry.keys != Key::CAMERA
            && self.entry.editing.is_none()
            && self.lesson.memory() != Memory::None
        {
            journal.moment(self.tick).keys = Some(self.tick_keys);
        }
        *keys = self.tick_keys;
        keys.forget_presses();
    }

    /// A link's `replay`: empty if it needs none, and `None` if it would be too long.
    pub fn replay(&self) -> Option<String> {
        self.recorder.journal.write(self.specs, self.tick)
    }

    /// Restarts, so that the coming ticks meet what a link's `replay` holds. False if it is unreadable.
    pub fn begin_replay(&mut self, text: &str) -> bool {
        let specs = self.specs;
        let Some(Journal { start, mut moments }) = Journal::read(text, specs) else { return false };
        let mut changes = start.iter().chain(moments.iter().flat_map(|moment| &moment.changes));
        if changes.any(|(index, text)| self.check_param(specs[*index].name, text).is_err()) {
            return false;
        }
        let last = self.param_texts.iter().cloned().enumerate().collect();
        self.force_params(&start);
        self.tick_keys = Keys::default();
        self.restart(self.setup.seed);
        moments.reverse();
        self.playback = Some(Playback { moments, last });
        self.input.is_replayed = true;
        true
    }

    pub fn end_replay(&mut self) {
        self.play_back();
        if let Some(Playback { last, .. }) = self.playback.take() {
            self.relive(Moment { changes: last, keys: Some(Keys::default()), ..Moment::default() });
        }
        self.input.is_replayed = false;
    }

    /// Does all that is due before the next tick.
    pub(super) fn play_back(&mut self) {
        let now = self.tick;
        while let Some(moment) =
            self.playback.as_mut().and_then(|it| it.moments.pop_if(|next| next.tick <= now))
        {
            self.relive(moment);
        }
    }

    fn relive(&mut self, Moment { keys, actions, steering, changes, .. }: Moment) {
        let before = self.param_texts.iter().cloned().enumerate();
        let wanted: Vec<Change> = before.chain(changes).collect();
        self.tick_keys = keys.unwrap_or(self.tick_keys);
        (self.input.keys, self.input.actions) = (self.tick_keys, actions);
        self.input.steering.set(steering);
        // The lesson answers the events, and then the new values. Its own changes of the
        // parameters give way to those that were recorded, which the pointer had a part in.
        for _ in 0..2 {
            self.lesson.input(&self.input);
            self.record_events();
            self.input.end_frame();
            self.force_params(&wanted);
        }
        self.record_params();
    }

    /// With no restart. Later changes of one parameter override earlier ones.
    fn force_params(&mut self, changes: &[Change]) {
        let params = self.lesson.params();
        for (index, text) in changes {
            let control = params.specs()[*index].control;
            params.value(*index).read(text, &control).expect("checked when the replay began");
        }
        self.note_params();
        self.stale = true;
    }
}
