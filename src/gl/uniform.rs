//! The call that sets a uniform, for each kind of value.

use bytemuck::cast_slice;
use glam::IVec2;
use web_sys::WebGlUniformLocation;

use super::Context;
use super::trace::Arg::{Flag, Floats, Object, Whole};
use super::trace::Trace;

pub enum Value<'a> {
    /// Also a `bool`, or the unit that a sampler reads.
    Int(i32),
    Int2(IVec2),
    /// How many floats make one element, and the floats of all the elements.
    Floats(u8, &'a [f32]),
}

impl Value<'_> {
    pub fn words(&self) -> &[i32] {
        match self {
            Self::Int(number) => std::slice::from_ref(number),
            Self::Int2(pair) => pair.as_ref(),
            Self::Floats(_, values) => cast_slice(values),
        }
    }

    pub fn send(
        &self,
        gl: &Context,
        location: Option<&WebGlUniformLocation>,
        name: &'static str,
        trace: &mut Trace,
    ) {
        match *self {
            Self::Int(number) => {
                gl.uniform1i(location, number);
                trace.log("uniform1i", &[Object(name), Whole(number)]);
            }
            Self::Int2(IVec2 { x, y }) => {
                gl.uniform2i(location, x, y);
                trace.log("uniform2i", &[Object(name), Whole(x), Whole(y)]);
            }
            Self::Floats(width @ 1..=4, values) => {
                match width {
                    1 => gl.uniform1fv_with_f32_array(location, values),
                    2 => gl.uniform2fv_with_f32_array(location, values),
                    3 => gl.uniform3fv_with_f32_array(location, values),
                    _ => gl.uniform4fv_with_f32_array(location, values),
                }
                trace.log(VECTOR_SETTERS[usize::from(width - 1)], &[Object(name), Floats(values)]);
            }
            Self::Floats(9, values) => {
                gl.uniform_matrix3fv_with_f32_array(location, false, values);
                trace.log("uniformMatrix3fv", &[Object(name), Flag(false), Floats(values)]);
            }
            Self::Floats(_, values) => {
                gl.uniform_matrix4fv_with_f32_array(location, false, values);
                trace.log("uniformMatrix4fv", &[Object(name), Flag(false), Floats(values)]);
            }
        }
    }
}

const VECTOR_SETTERS: [&str; 4] = ["uniform1fv", "uniform2fv", "uniform3fv", "uniform4fv"];
