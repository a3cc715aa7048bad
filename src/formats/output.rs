//! What a job has made. It can be large, so it is never gathered in this module's memory.

use crate::world::Marshal;

type Pour = dyn Fn(&mut dyn FnMut(&[u8]));

pub struct Output(Box<Pour>);

impl Output {
    /// Its [`Marshal`] bytes.
    pub fn of(data: impl Marshal + 'static) -> Self {
        Self(Box::new(move |mut sink| data.put(&mut sink)))
    }

    pub fn bytes(bytes: Vec<u8>) -> Self {
        Self(Box::new(move |sink| sink(&bytes)))
    }

    /// Gives the bytes piece by piece, and the same ones each time.
    pub fn pour(&self, mut into: impl FnMut(&[u8])) {
        self.0(&mut into);
    }
}
