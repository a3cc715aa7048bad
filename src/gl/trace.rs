//! A record of GL calls as a reader would write them, kept only while the inspector asks for it.

use std::fmt::Write;

use crate::decimal;

pub enum Arg<'a> {
    /// A constant of GL's.
    Name(&'a str),
    /// One of our labels, standing for the object or location that was passed.
    Object(&'a str),
    Whole(i32),
    Float(f32),
    Floats(&'a [f32]),
    Flag(bool),
}

#[derive(Default)]
pub struct Trace(pub Option<Vec<String>>);

impl Trace {
    pub fn log(&mut self, function: &str, args: &[Arg]) {
        let Some(calls) = &mut self.0 else { return };
        let mut call = format!("gl.{function}(");
        for (index, arg) in args.iter().enumerate() {
            call.push_str(if index > 0 { ", " } else { "" });
            write_arg(&mut call, arg);
        }
        calls.push(call + ")");
    }
}

fn write_arg(out: &mut String, arg: &Arg) {
    match *arg {
        Arg::Name(name) => out.extend(["gl.", name]),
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
