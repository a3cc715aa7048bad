//! The call that sets a uniform, for each kind of value.

use std::ops::Range;

use bytemuck::cast_slice;
use glam::IVec2;
use web_sys::WebGlUniformLocation;

use super::Context;
use super::float_view::FloatView;
use super::trace::Arg::{Flag, Floats, Object, Whole};
use super::trace::{Trace, log};

pub enum Value<'a> {
    /// Also a `bool`, or the unit that a sampler reads.
    Int(i32),
    Int2(IVec2),
    /// `width` floats make one element, and those of all the elements are this range of `all`.
    Floats {
        width: u8,
        all: &'a [f32],
        range: &'a Range<usize>,
    },
}

impl Value<'_> {
    pub fn words(&self) -> &[i32] {
        match self {
            Self::Int(number) => std::slice::from_ref(number),
            Self::Int2(pair) => pair.as_ref(),
            Self::Floats { all, range, .. } => cast_slice(&all[range.start..range.end]),
        }
    }

    pub fn send(
        &self,
        gl: &Context,
        location: Option<&WebGlUniformLocation>,
        name: &'static str,
        view: &mut FloatView,
        trace: &mut Trace,
    ) {
        match *self {
            Self::Int(number) => {
                gl.uniform1i(location, number);
                log!(trace, "uniform1i", &[Object(name), Whole(number)]);
            }
            Self::Int2(IVec2 { x, y }) => {
                gl.uniform2i(location, x, y);
                log!(trace, "uniform2i", &[Object(name), Whole(x), Whole(y)]);
            }
            Self::Floats { width, all, range } => {
                let (array, from, count) = (view.of(all), range.start as u32, range.len() as u32);
                match width {
                    1 => gl.uniform1fv_with_js_f32_array_and_src_offset_and_src_length(
                        location, array, from, count,
                    ),
                    2 => gl.uniform2fv_with_js_f32_array_and_src_offset_and_src_length(
                        location, array, from, count,
                    ),
                    3 => gl.uniform3fv_with_js_f32_array_and_src_offset_and_src_length(
                        location, array, from, count,
                    ),
                    4 => gl.uniform4fv_with_js_f32_array_and_src_offset_and_src_length(
                        location, array, from, count,
                    ),
                    9 => gl.uniform_matrix3fv_with_js_f32_array_and_src_offset_and_src_length(
                        location, false, array, from, count,
                    ),
                    _ => gl.uniform_matrix4fv_with_js_f32_array_and_src_offset_and_src_length(
                        location, false, array, from, count,
                    ),
                }
                let values = || Floats(&all[range.clone()]);
                match width {
                    1..=4 => log!(
                        trace,
                        VECTOR_SETTERS[usize::from(width - 1)],
                        &[Object(name), values()]
                    ),
                    9 => log!(trace, "uniformMatrix3fv", &[Object(name), Flag(false), values()]),
                    _ => log!(trace, "uniformMatrix4fv", &[Object(name), Flag(false), values()]),
                }
            }
        }
    }
}

const VECTOR_SETTERS: [&str; 4] = ["uniform1fv", "uniform2fv", "uniform3fv", "uniform4fv"];
