//! Numbers as the reader's work is stored in them. Unlike [`Marshal`](super::Marshal) bytes they outlive
//! a release, so they begin with a version and are checked as they are read.
//!
//! A number takes seven bits a byte, lowest first. The changed values of a grid are runs: a length,
//! the gap since the run before, and the value. A length of 0 ends them.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    /// A later version of the suite wrote it.
    Newer,
}

impl Unreadable {
    pub fn name(self) -> &'static str {
        if self == Self::Newer { "newer" } else { "damaged" }
    }
}

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    /// Where the last run that was written ends.
    end: u32,
    /// The run that is still growing, and its value.
    run: Option<(Range<u32>, u32)>,
}

impl Writer {
    pub fn number(&mut self, mut number: u32) -> &mut Self {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
        self
    }

    /// One row of a grid, which begins at the index `start`. Give the rows in order.
    pub fn changes<T: Copy + PartialEq>(
        &mut self,
        start: u32,
        from: &[T],
        to: &[T],
        value: fn(T) -> u32,
    ) {
        if from == to {
            return;
        }
        for ((_, &new), index) in from.iter().zip(to).zip(start..).filter(|((a, b), _)| a != b) {
            match &mut self.run {
                Some((run, same)) if run.end == index && *same == value(new) => run.end += 1,
                _ => self.begin_run(Some((index..index + 1, value(new)))),
            }
        }
    }

    pub fn end_changes(&mut self) {
        self.begin_run(None);
        self.number(0).end = 0;
    }

    fn begin_run(&mut self, next: Option<(Range<u32>, u32)>) {
        if let Some((run, value)) = std::mem::replace(&mut self.run, next) {
            let gap = run.start - self.end;
            self.number(run.end - run.start).number(gap).number(value).end = run.end;
        }
    }
}

pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// `read` is given what follows the version, and must use all of it.
    pub fn whole<T>(
        bytes: &'a [u8],
        version: u32,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<T, Unreadable> {
        let mut reader = Self(bytes);
        match reader.number() {
            Some(found) if found > version => Err(Unreadable::Newer),
            found => (found == Some(version))
                .then(|| read(&mut reader).filter(|_| reader.0.is_empty()))
                .flatten()
                .ok_or(Unreadable::Damaged),
        }
    }

    pub fn number(&mut self) -> Option<u32> {
        let length = self.0.iter().take(5).position(|byte| *byte < 0x80)? + 1;
        let bytes = self.0.split_off(..length)?;
        Some(bytes.iter().rfold(0, |number, byte| number << 7 | u32::from(byte & 0x7f)))
    }

    pub fn up_to(&mut self, most: u32) -> Option<u32> {
        self.number().filter(|number| *number <= most)
    }

    /// Of a grid with `count` places.
    pub fn changes(&mut self, count: u32, set: &mut dyn FnMut(u32, u32)) -> Option<()> {
        let mut end = 0;
        loop {
            let length = self.up_to(count - end)?;
            if length == 0 {
                return Some(());
            }
            let (start, value) = (end + self.up_to(count - end - length)?, self.number()?);
            end = start + length;
            (start..end).for_each(|index| set(index, value));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    fn apply(bytes: &[u8], mut grid: Vec<u32>) -> Result<Vec<u32>, Unreadable> {
        let count = grid.len() as u32;
        Reader::whole(bytes, 1, |reader| {
            reader.changes(count, &mut |index, value| grid[index as usize] = value)
        })?;
        Ok(grid)
    }

    #[test]
    fn changes_come_back_and_a_lost_end_is_noticed() {
        for_seeds(|rng| {
            let mut grid = || Vec::from_iter((0..60).map(|_| rng.u32(..3) * (u32::MAX / 2)));
            let (from, to, mut writer) = (grid(), grid(), Writer::default());
            writer.number(1);
            for start in [0, 20, 40] {
                writer.changes(start as u32, &from[start..][..20], &to[start..][..20], |it| it);
            }
            writer.end_changes();
            assert_eq!(apply(&writer.bytes, from.clone()), Ok(to));
            let cut = &writer.bytes[..rng.usize(..writer.bytes.len())];
            assert_eq!(apply(cut, from), Err(Unreadable::Damaged));
        });
    }

    #[test]
    fn no_bytes_reach_past_the_grid() {
        for_seeds(|rng| {
            let bytes =
                Vec::from_iter([1].into_iter().chain((0..12).map(|_| rng.u8(..) >> rng.u32(..8))));
            assert!(
                apply(&bytes, vec![0; 9]).is_err_and(|it| it == Unreadable::Damaged)
                    || bytes.ends_with(&[0])
            );
        });
        assert_eq!(apply(&[2], Vec::new()), Err(Unreadable::Newer));
    }
}
