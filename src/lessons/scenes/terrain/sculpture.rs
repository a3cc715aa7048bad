//! The reader's work on the heights, with its past. A field may be huge, so a step is only the
//! pixels that differ from the original, as they are also stored.

use std::mem::take;
use std::rc::Rc;

use crate::lessons::prelude::*;
use stored::{Reader, Writer};

const VERSION: u32 = 1;
const MOST_UNDOS: usize = 100;
const MOST_UNDO_BYTES: usize = 128 << 20;

/// One for each way of reading the file: as greys, and as packed heights.
type Fields = Vec<Rc<HeightField>>;

pub struct Sculpture {
    originals: Fields,
    /// Each shares its original until the first dab.
    fields: Fields,
    reading: usize,
    /// Counts the changes to [`Self::field`].
    pub edits: u32,
    /// Every finished state, oldest first. Those after `now` can be redone.
    steps: Vec<Vec<u8>>,
    now: usize,
    settled_at: u32,
    change: Option<Change>,
}

impl Sculpture {
    pub fn new(originals: Fields) -> Self {
        let (fields, steps) = (originals.clone(), vec![Vec::new()]);
        Self { originals, fields, reading: 0, edits: 0, steps, now: 0, settled_at: 0, change: None }
    }

    pub fn original(&self) -> &HeightField {
        &self.originals[self.reading]
    }

    pub fn field(&self) -> &Rc<HeightField> {
        &self.fields[self.reading]
    }

    /// `sculpt` returns how many dabs it made. Call [`Self::settle`] to make them one step.
    pub fn sculpt(&mut self, sculpt: impl FnOnce(&mut Rc<HeightField>) -> u32) {
        self.edits += sculpt(&mut self.fields[self.reading]);
    }

    /// Turns to the work on another of the originals.
    pub fn read_as(&mut self, original: &Rc<HeightField>) {
        let reading = self.originals.iter().position(|known| Rc::ptr_eq(known, original));
        if let Some(reading) = reading.filter(|reading| *reading != self.reading) {
            (self.reading, self.edits) = (reading, self.edits + 1);
        }
    }

    pub fn settle(&mut self) {
        if std::mem::replace(&mut self.settled_at, self.edits) == self.edits {
            return;
        }
        let step = self.write();
        if step == self.steps[self.now] {
            return;
        }
        self.steps.truncate(self.now + 1);
        self.steps.push(step);
        let is_long = |steps: &[Vec<u8>]| {
            steps.len() > MOST_UNDOS || steps.iter().map(Vec::len).sum::<usize>() > MOST_UNDO_BYTES
        };
        while self.steps.len() > 2 && is_long(&self.steps) {
            self.steps.remove(0);
        }
        self.now = self.steps.len() - 1;
        self.change.get_or_insert(Change::Edit);
    }

    pub fn start_afresh(&mut self) {
        self.fields[self.reading] = self.originals[self.reading].clone();
        self.edits += 1;
        self.settle();
        self.change = self.change.and(Some(Change::Wipe));
    }

    /// Undo is −1, and redo 1.
    pub fn go_by(&mut self, steps: isize) {
        self.settle();
        let Some(step) = self.now.checked_add_signed(steps).filter(|it| *it < self.steps.len())
        else {
            return;
        };
        self.fields = self.read(&self.steps[step]).expect("written by this same code");
        (self.now, self.edits, self.settled_at) = (step, self.edits + 1, self.edits + 1);
        self.change.get_or_insert(Change::Edit);
    }

    /// The count of fields, and for each its width, its height and the greys that differ.
    fn write(&self) -> Vec<u8> {
        if self.fields == self.originals {
            return Vec::new();
        }
        let mut out = Writer::default();
        out.number(VERSION).number(self.fields.len() as u32);
        for (field, original) in self.fields.iter().zip(&self.originals) {
            let UVec2 { x: width, y: height } = field.size();
            out.number(width).number(height);
            let rows = [original, field].map(|it| it.greys().chunks(width as usize));
            let [from, to] = rows;
            for ((from, to), row) in from.zip(to).zip(0..) {
                out.changes(row * width, from, to, u32::from);
            }
            out.end_changes();
        }
        out.bytes
    }

    fn read(&self, bytes: &[u8]) -> Result<Fields, Unreadable> {
        let mut fields = self.originals.clone();
        if !bytes.is_empty() {
            Reader::whole(bytes, VERSION, |reader| {
                let count = reader.up_to(fields.len() as u32)? as usize;
                fields[..count].iter_mut().try_for_each(|field| {
                    let size = uvec2(reader.number()?, reader.number()?);
                    (size == field.size()).then_some(())?;
                    reader.changes(size.element_product(), &mut |index, grey| {
                        Rc::make_mut(field).set(uvec2(index % size.x, index / size.x), grey as u16);
                    })
                })
            })?;
        }
        Ok(fields)
    }
}

impl ReadersWork for Sculpture {
    fn take_change(&mut self) -> Option<Change> {
        take(&mut self.change)
    }

    fn encode(&self) -> Vec<u8> {
        self.steps[self.now].clone()
    }

    fn merge(&mut self, base: &[u8], other: &[u8]) -> Result<(), Unreadable> {
        let (base, other) = (self.read(base)?, self.read(other)?);
        for ((mine, base), other) in self.fields.iter_mut().zip(base).zip(other) {
            if *mine == base {
                *mine = other;
                continue;
            }
            // Two people's dabs on one spot add up, as they would have in one tab.
            let width = base.size().x;
            let changed = base.greys().iter().zip(other.greys()).zip(0..);
            for ((&from, &to), index) in changed.filter(|((from, to), _)| from != to) {
                let pixel = uvec2(index % width, index / width);
                let grey = i32::from(mine.grey(pixel)) + i32::from(to) - i32::from(from);
                Rc::make_mut(mine).set(pixel, grey.clamp(0, u16::MAX.into()) as u16);
            }
        }
        self.edits += 1;
        self.settle();
        Ok(())
    }

    fn forget_past(&mut self) {
        (self.steps, self.now) = (vec![self.encode()], 0);
    }
}
