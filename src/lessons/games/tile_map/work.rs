//! The map being edited, with its past. Copies share their unchanged chunks, so they are cheap.

use crate::lessons::prelude::*;

const MOST_UNDOS: usize = 200;

pub struct Work {
    /// Change it freely, then call [`Work::settle`] to make the changes one step.
    pub map: TileMap,
    /// Goes up whenever the settled map changes.
    pub revision: u32,
    /// Every settled map, oldest first. Those after `now` can be redone.
    steps: Vec<TileMap>,
    now: usize,
}

impl Work {
    pub fn new(map: TileMap) -> Self {
        Self { steps: vec![map.clone()], map, revision: 0, now: 0 }
    }

    /// Without a stroke that is still under way.
    pub fn settled(&self) -> &TileMap {
        &self.steps[self.now]
    }

    pub fn settle(&mut self) {
        if self.map.layers == self.settled().layers {
            return;
        }
        self.steps.truncate(self.now + 1);
        self.steps.push(self.map.clone());
        if self.steps.len() > MOST_UNDOS + 1 {
            self.steps.remove(0);
        }
        (self.now, self.revision) = (self.steps.len() - 1, self.revision + 1);
    }

    /// Drops the changes that have not been settled.
    pub fn revert(&mut self) {
        self.map = self.settled().clone();
    }

    /// Takes another map's layers, as one step.
    pub fn replace(&mut self, other: TileMap) {
        (self.map.size, self.map.layers) = (other.size, other.layers);
        self.settle();
    }

    pub fn undo(&mut self) {
        self.settle();
        self.go_to(self.now.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.settle();
        self.go_to((self.now + 1).min(self.steps.len() - 1));
    }

    fn go_to(&mut self, step: usize) {
        self.revision += u32::from(step != self.now);
        self.now = step;
        self.revert();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn undo_and_redo_agree_with_two_plain_stacks() {
        for_seeds(|rng| {
            let mut work = Work::new(super::super::starter::blank(UVec2::ONE));
            let (mut past, mut future) = (vec![work.map.layers[0].get(IVec2::ZERO)], Vec::new());
            for _ in 0..40 {
                match rng.u32(..3) {
                    0 => {
                        work.undo();
                        future.extend(past.split_off((past.len() - 1).max(1)));
                    }
                    1 => {
                        work.redo();
                        past.extend(future.pop());
                    }
                    _ => {
                        let cell = Cell(rng.u32(..4));
                        work.map.layers[0].set(IVec2::ZERO, cell);
                        work.settle();
                        if past.last() != Some(&cell) {
                            past.push(cell);
                            future.clear();
                        }
                    }
                }
                assert_eq!(past.last(), Some(&work.map.layers[0].get(IVec2::ZERO)));
            }
        });
    }
}
