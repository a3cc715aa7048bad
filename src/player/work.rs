//! The reader's work, on its way to and from the shell's store.

use super::Player;
use crate::lessons::{Change, ReadersWork};
use crate::world::Unreadable;

impl Player {
    fn readers_work(&mut self) -> Option<&mut dyn ReadersWork> {
        (self.entry.editing?.work)(&mut *self.lesson)
    }

    pub fn take_work_change(&mut self) -> Option<Change> {
        self.readers_work()?.take_change()
    }

    pub fn work(&mut self) -> Vec<u8> {
        self.readers_work().map(|work| work.encode()).unwrap_or_default()
    }

    pub fn merge_work(
        &mut self,
        base: &[u8],
        other: &[u8],
        undoable: bool,
    ) -> Result<(), Unreadable> {
        let Some(work) = self.readers_work() else { return Ok(()) };
        work.merge(base, other)?;
        work.take_change();
        if !undoable {
            work.forget_past();
        }
        self.stale = true;
        Ok(())
    }
}
