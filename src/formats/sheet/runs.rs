//! A sheet's animations: from tags, from lists of frames, or from the numbers in the frames' names.

use std::collections::BTreeMap;

use super::frames::split_number;
use crate::formats::limits::SHEET_STEPS;
use crate::formats::picture::Tag;
use crate::formats::{Diagnostic, File};
use crate::world::{FrameRun, SpriteFrame};

pub struct Runs<'a> {
    file: File<'a>,
    frames: &'a [SpriteFrame],
    /// By what number a tag knows each frame. They rise.
    numbers: Vec<u64>,
    runs: Vec<FrameRun>,
    /// Of all the runs together. A short file could otherwise tag a long sheet without end.
    steps: usize,
}

impl<'a> Runs<'a> {
    pub fn new(file: File<'a>, frames: &'a [SpriteFrame]) -> Self {
        let numbers = (0..frames.len() as u64).collect();
        Self { file, frames, numbers, runs: Vec::new(), steps: 0 }
    }

    /// Aseprite's tags go on counting the frames that it did not export. Its names for the others
    /// then tell which those were.
    pub fn count_frames_by_name(&mut self) {
        let named = self.frames.iter().map(|frame| split_number(&frame.name).1);
        let numbers = named.collect::<Option<Vec<_>>>();
        let has_gaps = |it: &Vec<u64>| it[it.len() - 1] - it[0] >= it.len() as u64;
        if let Some(numbers) = numbers.filter(|it| it.is_sorted_by(|a, b| a < b) && has_gaps(it)) {
            self.numbers = numbers;
        }
    }

    pub fn add_tag(&mut self, place: &str, tag: &Tag) -> Result<(), Diagnostic> {
        let Tag { name, from, to, .. } = tag;
        let first = self.numbers.partition_point(|&number| number < u64::from(*from)) as u32;
        let end = self.numbers.partition_point(|&number| number <= u64::from(*to)) as u32;
        let count = end.saturating_sub(first);
        if count == 0 {
            self.file.note(Diagnostic::new(place, "sheet.tag_empty", &[name, from, to]));
            return Ok(());
        }
        if count <= to - from {
            self.file.note(Diagnostic::new(place, "sheet.tag_short", &[name, from, to, &count]));
        }
        let mut order = Vec::from_iter(first..end);
        if tag.backward {
            order.reverse();
        }
        // On the way back, neither end is shown a second time.
        if tag.bounces && order.len() > 2 {
            order.extend(Vec::from_iter(order[1..order.len() - 1].iter().rev().copied()));
        }
        // For a bounce, each way counts as one of the repeats.
        let last_beat = match tag.repeats {
            0 => None,
            repeats if tag.bounces => Some(repeats * (count - 1)),
            repeats => Some(repeats * count - 1),
        };
        self.add(place, name, order, last_beat)
    }

    /// For each frame, its animation and its place in that. A frame on its own makes none.
    pub fn add_numbered(&mut self, steps: &[(&str, Option<u64>)]) -> Result<(), Diagnostic> {
        let mut by_name = BTreeMap::<_, Vec<u32>>::new();
        for (index, (name, _)) in (0..).zip(steps).filter(|(_, step)| step.1.is_some()) {
            by_name.entry(*name).or_default().push(index);
        }
        let mut animations = Vec::from_iter(by_name.into_iter().filter(|it| it.1.len() > 1));
        animations.sort_by_key(|(_, order)| order[0]);
        animations.into_iter().try_for_each(|(name, mut order)| {
            order.sort_by_key(|&index| steps[index as usize].1);
            self.add("", name, order, None)
        })
    }

    pub fn add(
        &mut self,
        place: &str,
        name: &str,
        order: Vec<u32>,
        last_beat: Option<u32>,
    ) -> Result<(), Diagnostic> {
        self.steps += order.len();
        if self.steps > SHEET_STEPS {
            return Err(Diagnostic::new(place, "sheet.limit.steps", &[&SHEET_STEPS]));
        }
        self.runs.push(FrameRun { last_beat, ..FrameRun::new(name, order, self.frames) });
        Ok(())
    }

    pub fn finish(self) -> Vec<FrameRun> {
        self.runs
    }
}
