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

pub trait Marshal: Sized {
    fn put(&self, out: &mut impl Sink);
    fn take(from: &mut &[u8]) -> Self;

    fn put_all(items: &[Self], out: &mut impl Sink) {
        items.iter().for_each(|item| item.put(out));
    }

    fn take_all(count: usize, from: &mut &[u8]) -> Vec<Self> {
        (0..count).map(|_| Self::take(from)).collect()
    }

    fn marshal(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.put(&mut out);
        out
    }

    fn unmarshal(mut bytes: &[u8]) -> Self {
        Self::take(&mut bytes)
    }
}

pub fn take_bytes<'a>(count: usize, from: &mut &'a [u8]) -> &'a [u8] {
    from.split_off(..count).expect("the two modules are from different builds")
}

/// `marshal!(Image { size, pixels })` for a struct. `marshal!(plain Vertex)` for a `Pod` type, of which a
/// whole list is one copy.
macro_rules! marshal {
    (plain $($type:ty),+) => {$(
        impl $crate::world::Marshal for $type {
            fn put(&self, out: &mut impl $crate::world::Sink) {
                out.take_in(bytemuck::bytes_of(self));
            }

            fn take(from: &mut &[u8]) -> Self {
                bytemuck::pod_read_unaligned($crate::world::take_bytes(size_of::<Self>(), from))
            }

            fn put_all(items: &[Self], out: &mut impl $crate::world::Sink) {
                out.take_in(bytemuck::cast_slice(items));
            }

            fn take_all(count: usize, from: &mut &[u8]) -> Vec<Self> {
                let mut items = vec![bytemuck::Zeroable::zeroed(); count];
                let bytes = $crate::world::take_bytes(count * size_of::<Self>(), from);
                bytemuck::cast_slice_mut::<Self, u8>(&mut items).copy_from_slice(bytes);
                items
            }
        }
    )+};
    ($type:ty { $($field:ident),+ $(,)? }) => {
        impl $crate::world::Marshal for $type {
            fn put(&self, out: &mut impl $crate::world::Sink) {
                $($crate::world::Marshal::put(&self.$field, out);)+
            }

            fn take(from: &mut &[u8]) -> Self {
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

    fn take(from: &mut &[u8]) -> Self {
        Self::new(T::take(from))
    }
}

impl Marshal for bool {
    fn put(&self, out: &mut impl Sink) {
        out.take_in(&[u8::from(*self)]);
    }

    fn take(from: &mut &[u8]) -> Self {
        u8::take(from) != 0
    }
}

impl<T: Marshal> Marshal for Vec<T> {
    fn put(&self, out: &mut impl Sink) {
        (self.len() as u32).put(out);
        T::put_all(self, out);
    }

    fn take(from: &mut &[u8]) -> Self {
        T::take_all(u32::take(from) as usize, from)
    }
}

impl Marshal for String {
    fn put(&self, out: &mut impl Sink) {
        (self.len() as u32).put(out);
        out.take_in(self.as_bytes());
    }

    fn take(from: &mut &[u8]) -> Self {
        Self::from_utf8(Vec::take(from)).unwrap_or_default()
    }
}

impl<T: Marshal> Marshal for Option<T> {
    fn put(&self, out: &mut impl Sink) {
        self.is_some().put(out);
        T::put_all(self.as_slice(), out);
    }

    fn take(from: &mut &[u8]) -> Self {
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
}
