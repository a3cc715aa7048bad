//! What the last frame has for the page: labels, handles, messages and read-outs.

use super::Player;
use crate::frame::Label;
use crate::json::Named;
use crate::math::Color;
use crate::reports::{HandleNote, LabelNote, Notes};

fn rgb(color: Color) -> u32 {
    u32::from_be_bytes(color.bytes()) >> 8
}

impl Player {
    pub fn notes(&self) -> Notes {
        let notes = &self.frame.notes;
        let is_omitted = |label: &Label| {
            self.omitted.includes(label.key, label.color)
                || label.sketch.is_some_and(|draw| self.omitted.names(draw))
        };
        let in_view = notes.labels.iter().filter_map(|label| {
            Some(LabelNote {
                key: label.key,
                at: label.at.filter(|_| !is_omitted(label))?.into(),
                color: rgb(label.color),
                side: label.side.name(),
                style: label.style.name(),
                values: label.values.iter().flatten().cloned().collect(),
                lit: self.lit.includes(label.key, label.color),
            })
        });
        let offered =
            notes.handles.iter().filter(|(it, _)| !self.omitted.includes(it.key, it.color));
        let handles = offered.map(|&(handle, at)| HandleNote {
            key: handle.key,
            at: at.into(),
            color: rgb(handle.color),
            index: handle.index,
            lit: self.lit.includes(handle.key, handle.color),
        });
        Notes {
            labels: in_view.collect(),
            handles: handles.collect(),
            messages: notes.messages.clone(),
            readouts: Named(notes.readouts.clone()),
        }
    }
}
