//! The reader's work, on its way to and from the shell's store.

use super::Player;
use crate::lessons::Change;
use crate::world::Unreadable;

impl Player {
    pub fn take_work_change(&mut self) -> Option<Change> {
        self.lesson.work()?.take_change()
    }

    pub fn work(&mut self) -> Vec<u8> {
        self.lesson.work().map(|work| work.encode()).unwrap_or_default()
    }

    pub fn merge_work(
        &mut self,
        base: &[u8],
        other: &[u8],
        undoable: bool,
    ) -> Result<(), Unreadable> {
        let Some(work) = self.lesson.work() else { return Ok(()) };
        work.merge(base, other)?;
        work.take_change();
        if !undoable {
            work.forget_past();
        }
        self.stale = true;
        Ok(())
    }
}
