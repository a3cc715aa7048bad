//! Compiled only into the spoilable copy of the crate that `spoilable.js` makes. Every function of
//! a technique or pitfall file then hands its result to [`maybe`].

use std::cell::{Cell as Flag, RefCell};
use std::ops::{Range, RangeInclusive};

use glam::*;
use wasm_bindgen::prelude::*;

use crate::gl::*;
use crate::math::*;
use crate::world::*;

thread_local! {
    static SPOILED: Flag<Option<u32>> = const { Flag::new(None) };
    static CALLED: RefCell<Vec<bool>> = const { RefCell::new(Vec::new()) };
    static HIDES_DIAGRAMS: Flag<bool> = const { Flag::new(false) };
}

#[wasm_bindgen]
pub fn spoil(function: Option<u32>, hides_diagrams: bool) {
    SPOILED.set(function);
    HIDES_DIAGRAMS.set(hides_diagrams);
}

/// The functions that have run since this was last asked.
#[wasm_bindgen]
pub fn take_called() -> Vec<u32> {
    (0..).zip(CALLED.take()).filter(|(_, called)| *called).map(|(index, _)| index).collect()
}

pub fn is_spoiled(function: u32) -> bool {
    CALLED.with_borrow_mut(|called| {
        called.resize(called.len().max(function as usize + 1), false);
        called[function as usize] = true;
    });
    SPOILED.get() == Some(function)
}

pub fn maybe<T: Spoil>(function: u32, result: T) -> T {
    if is_spoiled(function) { result.spoiled() } else { result }
}

/// A function that only a diagram calls would not be the code that draws the subject.
pub fn is_hidden(file: &str) -> bool {
    HIDES_DIAGRAMS.get() && file.starts_with("src/lessons") && file.contains("/diagram")
}

/// A wrong value of the same type.
pub trait Spoil {
    fn spoiled(self) -> Self;
}

macro_rules! spoils {
    ($($($type:ty),+ => |$value:ident| $wrong:expr;)+) => {$($(
        impl Spoil for $type {
            fn spoiled(self) -> Self {
                let $value = self;
                $wrong
            }
        }
    )+)+};
}

spoils! {
    bool => |it| !it;
    u8, u16, u32, u64, usize, i32, i64 => |it| it ^ 1;
    // The wobble upsets the order of numbers, which is all that a key for sorting is used for.
    f32, f64 => |it| it * (0.6 + 0.15 * (97.0 * it.clamp(-1e6, 1e6)).sin()) + 0.23;
    Vec2, Vec3, Vec3A, Vec4 => |it| it.map(Spoil::spoiled) + Self::X;
    IVec2, IVec3, IVec4, UVec2, UVec3, UVec4 => |it| it.map(Spoil::spoiled);
    Quat => |it| Self::from_rotation_z(0.7) * it;
    Mat2 => |it| Self::from_angle(0.7) * it;
    Mat3, Mat4 => |it| Self::from_rotation_z(0.7) * it;
    Color => |it| Self { r: 1.0 - it.r, g: 0.4, ..it };
    Rect => |it| Self { min: it.min + it.size() * 0.3 + 1.0, max: it.max + 1.0 };
    PixelRect => |it| Self { x: it.x + it.width / 2, ..it };
    Ray => |it| Self { origin: it.origin.spoiled(), ..it };
    Bounds => |it| Self { low: it.low.spoiled(), high: it.high.spoiled() };
    Cell => |it| Self(it.0 ^ 1);
    CellRange => |it| Self { last: (it.first + it.last) / 2, ..it };
    Range<u32>, Range<i32>, Range<usize> => |it| it.start..(it.start + it.end) / 2;
    RangeInclusive<u32>, RangeInclusive<i32> => |it| *it.start()..=(it.start() + it.end()) / 2;
    Image => |it| Self::from_fn(it.size, |_| [255, 0, 255, 255]);
    // A pass that draws only depths may have no colours to spoil.
    State => |it| Self {
        color_mask: it.color_mask.map(|on| !on),
        depth_mask: it.depth_mask && it.color_mask.contains(&true),
        ..it
    };
    Clear => |it| Self { scissor: it.scissor, stencil: Some(1), ..Self::color(Color::hex(0xff00ff)).depth(0.0) };
    Blend => |it| if it == Self::ADDITIVE { Self::ALPHA } else { Self::ADDITIVE };
    Sampler => |it| if it.mag == Filter::Nearest { Self::LINEAR } else { Self::NEAREST };
}

impl<T: Spoil> Spoil for Option<T> {
    fn spoiled(self) -> Self {
        self.map(T::spoiled)
    }
}

impl<T: Spoil> Spoil for Vec<T> {
    fn spoiled(self) -> Self {
        self.into_iter().map(T::spoiled).collect()
    }
}

impl<T: Spoil, const N: usize> Spoil for [T; N] {
    fn spoiled(self) -> Self {
        self.map(T::spoiled)
    }
}

impl<A: Spoil, B: Spoil> Spoil for (A, B) {
    fn spoiled(self) -> Self {
        (self.0.spoiled(), self.1.spoiled())
    }
}

impl<A: Spoil, B: Spoil, C: Spoil> Spoil for (A, B, C) {
    fn spoiled(self) -> Self {
        (self.0.spoiled(), self.1.spoiled(), self.2.spoiled())
    }
}
