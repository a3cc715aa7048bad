//! A student's GLSL function, standing in for one of a lesson's that is marked `#[exercise]`.
//! Arguments and answers cross to the interpreter as flat lists of numbers.

use std::cell::{Cell, RefCell};

use glam::{IVec2, Mat3, Mat4, Vec2, Vec3, Vec3A, Vec4};
use wasm_bindgen::prelude::*;

use crate::math::Rect;

/// Three matrices.
const MOST_NUMBERS: usize = 48;
/// No answer is larger, so a lesson can add and multiply a few without overflow.
const LARGEST: f32 = (1 << 24) as f32;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ answer(numbers: Float32Array, nth: number): boolean }")]
    pub type StandIn;

    /// Writes the answer over the arguments, or says that it has failed for good.
    /// `nth` counts the calls of one tick or frame, from 0.
    #[wasm_bindgen(method)]
    fn answer(this: &StandIn, numbers: &mut [f32], nth: u32) -> bool;
}

/// Those of one player, by name. Players may share a module's memory.
#[derive(Default)]
pub struct StandIns(Vec<(String, StandIn, u32)>);

thread_local! {
    static ACTING: RefCell<StandIns> = const { RefCell::new(StandIns(Vec::new())) };
    /// Apart from the list, so that an inner loop has only one byte to look at.
    static ANY: Cell<bool> = const { Cell::new(false) };
}

impl StandIns {
    pub fn set(&mut self, name: String, stand_in: Option<StandIn>) {
        self.0.retain(|(known, ..)| *known != name);
        self.0.extend(stand_in.map(|stand_in| (name, stand_in, 0)));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// They act only during this. One that fails meanwhile is dropped.
    pub fn during<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let has_any = !self.0.is_empty();
        if has_any {
            self.trade_places();
        }
        let result = work();
        if has_any {
            self.trade_places();
        }
        result
    }

    #[inline(never)]
    fn trade_places(&mut self) {
        self.0.iter_mut().for_each(|(.., calls)| *calls = 0);
        ANY.set(!self.0.is_empty());
        ACTING.with_borrow_mut(|acting| std::mem::swap(self, acting));
    }
}

#[inline(always)]
pub fn any() -> bool {
    ANY.get()
}

pub fn is_acting(name: &str) -> bool {
    ACTING.with_borrow(|acting| acting.0.iter().any(|(known, ..)| known == name))
}

/// What the student's function of this name answers, if there is one.
#[cold]
pub fn ask<T: Answer>(name: &str, arguments: &[&dyn Argument]) -> Option<T> {
    let mut numbers = Numbers { all: [0.0; MOST_NUMBERS], next: 0 };
    numbers.exchange(name, arguments).then(|| T::take(&mut numbers))
}

/// The matrix that moves the origin and the three axes as a function of a point does.
pub fn ask_for_matrix(name: &str) -> Option<Mat4> {
    let image = |point: Vec3| ask::<Vec3>(name, &[&point]);
    let origin = image(Vec3::ZERO)?;
    let column = |axis| Some((image(axis)? - origin).extend(0.0));
    Some(Mat4::from_cols(column(Vec3::X)?, column(Vec3::Y)?, column(Vec3::Z)?, origin.extend(1.0)))
}

pub struct Numbers {
    all: [f32; MOST_NUMBERS],
    next: usize,
}

impl Numbers {
    fn exchange(&mut self, name: &str, arguments: &[&dyn Argument]) -> bool {
        ACTING.with_borrow_mut(|StandIns(acting)| {
            let Some(index) = acting.iter().position(|(known, ..)| known == name) else {
                return false;
            };
            self.put(arguments);
            let (_, stand_in, calls) = &mut acting[index];
            let has_answered = stand_in.answer(&mut self.all, *calls);
            (*calls, self.next) = (*calls + 1, 0);
            if !has_answered {
                acting.swap_remove(index);
            }
            has_answered
        })
    }

    pub fn put(&mut self, arguments: &[&dyn Argument]) {
        arguments.iter().for_each(|argument| argument.put(self));
    }

    fn write(&mut self, numbers: &[f32]) {
        self.all[self.next..][..numbers.len()].copy_from_slice(numbers);
        self.next += numbers.len();
    }

    fn read(&mut self) -> f32 {
        let number = self.all[self.next];
        self.next += 1;
        if number.is_nan() { 0.0 } else { number.clamp(-LARGEST, LARGEST) }
    }
}

pub trait Argument {
    fn put(&self, numbers: &mut Numbers);
}

macro_rules! arguments {
    ($($($type:ty),+ => |$value:ident| $numbers:expr;)+) => {$($(
        impl Argument for $type {
            fn put(&self, numbers: &mut Numbers) {
                let $value = *self;
                numbers.write(&$numbers);
            }
        }
    )+)+};
}

arguments! {
    f32 => |it| [it];
    bool => |it| [it.into()];
    i32, u32, usize => |it| [it as f32];
    [usize; 3] => |it| it.map(|index| index as f32);
    Vec2, Vec3, Vec3A, Vec4 => |it| it.to_array();
    IVec2 => |it| it.as_vec2().to_array();
    Mat4 => |it| it.to_cols_array();
    Rect => |it| [it.min.x, it.min.y, it.max.x, it.max.y];
}

/// Whatever the numbers are, it is finite and not absurdly large.
pub trait Answer {
    fn take(numbers: &mut Numbers) -> Self;
}

macro_rules! answers {
    ($($($type:ty),+ => |$numbers:ident| $value:expr;)+) => {$($(
        impl Answer for $type {
            fn take($numbers: &mut Numbers) -> Self {
                $value
            }
        }
    )+)+};
}

answers! {
    f32 => |numbers| numbers.read();
    bool => |numbers| numbers.read() != 0.0;
    i32, u32 => |numbers| numbers.read() as Self;
    // A negative index stays out of range.
    usize => |numbers| i32::take(numbers) as usize;
    Vec2, Vec3, Vec3A, Vec4, IVec2 => |numbers| Self::from_array(Answer::take(numbers));
    Mat3, Mat4 => |numbers| Self::from_cols_array(&Answer::take(numbers));
    Rect => |numbers| Self { min: Vec2::take(numbers), max: Vec2::take(numbers) };
}

impl<T: Answer, const N: usize> Answer for [T; N] {
    fn take(numbers: &mut Numbers) -> Self {
        std::array::from_fn(|_| T::take(numbers))
    }
}
