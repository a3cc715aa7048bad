//! A record of GL calls as a reader would write them, kept only while the inspector asks for it.

use std::fmt::Write;

use crate::decimal;

pub enum Arg<'a> {
    /// A constant of GL's.
    Name(&'a str),
    /// Those of the named bits that are set.
    Bits(u32, &'a [(u32, &'a str)]),
    /// One of our labels, standing for the object or location that was passed.
    Object(&'a str),
    Whole(i32),
    Float(f32),
    Floats(&'a [f32]),
    Flag(bool),
}

#[derive(Default)]
pub struct Trace(pub Option<Vec<String>>);

/// Takes a trace, a function's name and its arguments, which are worked out only if they are kept.
macro_rules! log {
    ($trace:expr, $function:expr, $args:expr) => {
        if let Some(calls) = &mut $trace.0 {
            $crate::gl::trace::write_call(calls, $function, $args)
        }
    };
}
pub(super) use log;

#[cold]
pub fn write_call(calls: &mut Vec<String>, function: &str, args: &[Arg]) {
    let mut call = format!("gl.{function}(");
    for (index, arg) in args.iter().enumerate() {
        call.push_str(if index > 0 { ", " } else { "" });
        write_arg(&mut call, arg);
    }
    calls.push(call + ")");
}

fn write_arg(out: &mut String, arg: &Arg) {
    match *arg {
        Arg::Name(name) => out.extend(["gl.", name]),
        Arg::Bits(set, named) => {
            for (index, (_, name)) in named.iter().filter(|(bit, _)| set & bit != 0).enumerate() {
                out.extend([if index > 0 { " | gl." } else { "gl." }, name]);
            }
        }
        Arg::Object(label) => out.extend(["‹", label, "›"]),
        Arg::Whole(number) => drop(write!(out, "{number}")),
        Arg::Flag(flag) => drop(write!(out, "{flag}")),
        Arg::Float(number) => decimal::write(out, decimal::round(number, 4)),
        Arg::Floats(numbers) => {
            for (index, &number) in numbers.iter().enumerate() {
                out.push_str(if index > 0 { ", " } else { "[" });
                write_arg(out, &Arg::Float(number));
            }
            out.push(']');
        }
    }
}
