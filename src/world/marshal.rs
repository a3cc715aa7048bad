//! Carries `world` data between the lessons' module and that of the formats, as bytes.
//!
//! Both ends come from one build and nothing is stored, so there is no version and no checking.

use std::rc::Rc;

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4};

use crate::math::{Color, Rect};

/// Where the bytes go, piece by piece.
pub trait Sink {
    fn take_in(&mut self, bytes: &[u8]);
}

impl Sink for Vec<u8> {
    fn take_in(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }
}

impl Sink for &mut dyn FnMut(&[u8]) {
    fn take_in(&mut self, bytes: &[u8]) {
        self(bytes);
    }
}

/// Where they come from: it fills a piece with the next ones.
pub type Inflow<'a> = dyn FnMut(&mut [u8]) + 'a;

/// Bytes that lie elsewhere. It copies from a position until the piece is full or the bytes end.
pub type Distant<'a> = dyn Fn(usize, &mut [u8]) + 'a;

/// Each copy from afar is a call to the browser, so pieces up to this size are read ahead.
const AHEAD: usize = 1 << 12;

fn inflow_of(bytes: &Distant) -> impl FnMut(&mut [u8]) {
    let (mut next, mut ahead, mut ahead_end) = (0, [0; AHEAD], 0);
    move |piece| {
        let (start, length) = (next, piece.len());
        next += length;
        if length > AHEAD {
            return bytes(start, piece);
        }
        if next > ahead_end {
            bytes(start, &mut ahead);
            ahead_end = start + AHEAD;
        }
        piece.copy_from_slice(&ahead[start + AHEAD - ahead_end..][..length]);
    }
}

pub trait Marshal: Sized {
    fn put(&self, out: &mut impl Sink);
    fn take(from: &mut Inflow) -> Self;

    fn put_all(items: &[Self], out: &mut impl Sink) {
        items.iter().for_each(|item| item.put(out));
    }

    fn take_all(count: usize, from: &mut Inflow) -> Vec<Self> {
        (0..count).map(|_| Self::take(from)).collect()
    }

    fn marshal(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.put(&mut out);
        out
    }

    /// Long lists go straight to their places, so a large file is never in this memory twice.
    fn fetch(bytes: &Distant) -> Self {
        Self::take(&mut inflow_of(bytes))
    }

    fn unmarshal(mut bytes: &[u8]) -> Self {
        Self::take(&mut |piece: &mut [u8]| {
            let next = bytes.split_off(..piece.len());
            piece.copy_from_slice(next.expect("the two modules are from different builds"));
        })
    }
}

/// `marshal!(Image { size, pixels })` for a struct. `marshal!(plain Vertex)` for a `Pod` type, of which a
/// whole list is one copy.
macro_rules! marshal {
    (plain $($type:ty),+) => {$(
        impl $crate::world::Marshal for $type {
            fn put(&self, out: &mut impl $crate::world::Sink) {
                out.take_in(bytemuck::bytes_of(self));
            }

            fn take(from: &mut $crate::world::Inflow) -> Self {
                let mut item: Self = bytemuck::Zeroable::zeroed();
                from(bytemuck::bytes_of_mut(&mut item));
                item
            }

            fn put_all(items: &[Self], out: &mut impl $crate::world::Sink) {
                out.take_in(bytemuck::cast_slice(items));
            }

            fn take_all(count: usize, from: &mut $crate::world::Inflow) -> Vec<Self> {
                let mut items = bytemuck::zeroed_vec(count);
                from(bytemuck::cast_slice_mut::<Self, u8>(&mut items));
                items
            }
        }
    )+};
    ($type:ty { $($field:ident),+ $(,)? }) => {
        impl $crate::world::Marshal for $type {
            fn put(&self, out: &mut impl $crate::world::Sink) {
                $($crate::world::Marshal::put(&self.$field, out);)+
            }

            fn take(from: &mut $crate::world::Inflow) -> Self {
                Self { $($field: $crate::world::Marshal::take(from)),+ }
            }
        }
    };
}
pub(crate) use marshal;

marshal!(plain u8, u16, u32, i32, f32, f64, [u8; 4], IVec2, UVec2, Vec2, Vec3, Vec4);
marshal!(Rect { min, max });
marshal!(Color { r, g, b, a });

impl<T: Marshal> Marshal for Rc<T> {
    fn put(&self, out: &mut impl Sink) {
        T::put(self, out);
    }

    fn take(from: &mut Inflow) -> Self {
        Self::new(T::take(from))
    }
}

impl Marshal for bool {
    fn put(&self, out: &mut impl Sink) {
        out.take_in(&[u8::from(*self)]);
    }

    fn take(from: &mut Inflow) -> Self {
        u8::take(from) != 0
    }
}

impl<T: Marshal> Marshal for Vec<T> {
    fn put(&self, out: &mut impl Sink) {
        (self.len() as u32).put(out);
        T::put_all(self, out);
    }

    fn take(from: &mut Inflow) -> Self {
        T::take_all(u32::take(from) as usize, from)
    }
}

impl Marshal for String {
    fn put(&self, out: &mut impl Sink) {
        (self.len() as u32).put(out);
        out.take_in(self.as_bytes());
    }

    fn take(from: &mut Inflow) -> Self {
        Self::from_utf8(Vec::take(from)).unwrap_or_default()
    }
}

impl<T: Marshal> Marshal for Option<T> {
    fn put(&self, out: &mut impl Sink) {
        self.is_some().put(out);
        T::put_all(self.as_slice(), out);
    }

    fn take(from: &mut Inflow) -> Self {
        bool::take(from).then(|| T::take(from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[derive(Debug, PartialEq)]
    struct Sample {
        odd_length: Vec<u8>,
        names: Vec<Option<String>>,
        points: Vec<Vec2>,
    }
    marshal!(Sample { odd_length, names, points });

    #[test]
    fn data_comes_back_the_same_however_it_is_aligned() {
        for_seeds(|rng| {
            let sample = Sample {
                odd_length: vec![7; rng.usize(..4)],
                names: (0..3).map(|_| rng.bool().then(|| rng.char(..).into())).collect(),
                points: (0..rng.u32(..5)).map(|_| Vec2::new(rng.f32(), rng.f32())).collect(),
            };
            assert_eq!(Sample::unmarshal(&sample.marshal()), sample);
        });
    }

    #[test]
    fn distant_data_comes_back_the_same_in_few_copies() {
        for_seeds(|rng| {
            let length =
                |rng: &mut fastrand::Rng| [0, 3, AHEAD - 4, AHEAD, AHEAD + 1][rng.usize(..5)];
            let mut list = || Vec::from_iter((0..length(rng)).map(|_| rng.u8(..)));
            let data = Vec::from_iter((0..8).map(|_| Some(list())));
            let (bytes, copies) = (data.marshal(), std::cell::Cell::new(0));
            let fetched = Vec::<Option<Vec<u8>>>::fetch(&|start, piece| {
                piece.iter_mut().zip(&bytes[start..]).for_each(|(to, from)| *to = *from);
                copies.set(copies.get() + 1);
            });
            assert_eq!(fetched, data);
            assert!(copies.get() <= 1 + 2 * bytes.len() / (AHEAD - 4));
        });
    }
}
