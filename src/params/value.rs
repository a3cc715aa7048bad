//! The types that a parameter can have, and how each is written in a link.

use std::fmt::Write;

use glam::{Vec2, Vec3, Vec4};

use super::Control;
use crate::decimal;
use crate::math::{Color, Orbit};

/// Why a text was refused. The shell finds the sentence for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It is not a value of this kind at all.
    Form,
    /// It is past the control's limits.
    Range,
}

pub trait Value {
    fn kind(&self) -> &'static str;

    fn choices(&self) -> &'static [&'static str] {
        &[]
    }

    fn write(&self, out: &mut String);

    fn text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    /// Takes the value in `text`, or refuses it and stays as it was.
    fn read(&mut self, text: &str, control: &Control) -> Result<(), Problem>;

    /// After a drag: back inside the limits, and rounded so that the link stays short.
    fn tidy(&mut self, _control: &Control) {}
}

pub fn read_choice(names: &[&str], text: &str) -> Result<usize, Problem> {
    names.iter().position(|name| name.eq_ignore_ascii_case(text.trim_ascii())).ok_or(Problem::Form)
}

fn read_numbers<const N: usize>(text: &str, limits: [(f32, f32); N]) -> Result<[f32; N], Problem> {
    let mut numbers = [0.0; N];
    read_into(&mut numbers, text, &limits)?;
    Ok(numbers)
}

fn read_into(numbers: &mut [f32], text: &str, limits: &[(f32, f32)]) -> Result<(), Problem> {
    let mut parts = text.split(',');
    for (number, &(min, max)) in numbers.iter_mut().zip(limits) {
        *number = parts.next().and_then(decimal::parse).ok_or(Problem::Form)?;
        if !(min..=max).contains(number) {
            return Err(Problem::Range);
        }
    }
    if parts.next().is_some() { Err(Problem::Form) } else { Ok(()) }
}

fn write_numbers(out: &mut String, numbers: &[f32]) {
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        decimal::write(out, number);
    }
}

/// Keeps at least a thousand steps across the range. NaN becomes the minimum.
fn tidy_number(number: &mut f32, (min, max): (f32, f32)) {
    let places = (0..6).find(|&places| (max - min) * 10f32.powi(places) >= 1000.0).unwrap_or(6);
    *number = decimal::round(*number, places).max(min).min(max);
}

impl Value for f32 {
    fn kind(&self) -> &'static str {
        "float"
    }

    fn write(&self, out: &mut String) {
        decimal::write(out, *self);
    }

    fn read(&mut self, text: &str, control: &Control) -> Result<(), Problem> {
        [*self] = read_numbers(text, [control.limits()])?;
        Ok(())
    }

    fn tidy(&mut self, control: &Control) {
        let (min, max) = control.limits();
        // A logarithmic slider's small values need the digits of its low end.
        let top = if control.logarithmic { self.max(min * 2.0).min(max) } else { max };
        tidy_number(self, (min, top));
    }
}

macro_rules! whole_values {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn kind(&self) -> &'static str {
                "int"
            }

            fn write(&self, out: &mut String) {
                decimal::write(out, *self as f32);
            }

            fn read(&mut self, text: &str, control: &Control) -> Result<(), Problem> {
                let [number] = read_numbers(text, [control.limits()])?;
                *self = (number.fract() == 0.0).then_some(number as Self).ok_or(Problem::Form)?;
                Ok(())
            }

            fn tidy(&mut self, control: &Control) {
                let (min, max) = control.limits();
                *self = (*self).clamp(min as Self, max as Self);
            }
        }
    )+};
}
whole_values!(i32, u32);

macro_rules! vector_values {
    ($($type:ty: $size:literal),+) => {$(
        impl Value for $type {
            fn kind(&self) -> &'static str {
                "vector"
            }

            fn write(&self, out: &mut String) {
                write_numbers(out, &self.to_array());
            }

            fn read(&mut self, text: &str, control: &Control) -> Result<(), Problem> {
                *self = Self::from_array(read_numbers(text, [control.limits(); $size])?);
                Ok(())
            }

            fn tidy(&mut self, control: &Control) {
                (0..$size).for_each(|axis| tidy_number(&mut self[axis], control.limits()));
            }
        }
    )+};
}
vector_values!(Vec2: 2, Vec3: 3, Vec4: 4);

impl Value for bool {
    fn kind(&self) -> &'static str {
        "bool"
    }

    fn write(&self, out: &mut String) {
        out.push(if *self { '1' } else { '0' });
    }

    fn read(&mut self, text: &str, _: &Control) -> Result<(), Problem> {
        *self = read_choice(&["0", "1", "false", "true", "off", "on", "no", "yes"], text)? % 2 == 1;
        Ok(())
    }
}

impl Value for Color {
    fn kind(&self) -> &'static str {
        "color"
    }

    fn write(&self, out: &mut String) {
        let _ = write!(out, "{:06x}", u32::from_be_bytes(self.bytes()) >> 8);
    }

    /// `f7c208`, `#f7c208` or `0.97,0.76,0.03`. Each is kept as three bytes.
    fn read(&mut self, text: &str, _: &Control) -> Result<(), Problem> {
        let hex = text.trim_ascii().trim_start_matches('#');
        *self = if hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            Self::hex(u32::from_str_radix(hex, 16).map_err(|_| Problem::Form)?)
        } else {
            let [r, g, b] = read_numbers(text, [(0.0, 1.0); 3]).map_err(|_| Problem::Form)?;
            Self::from_bytes(Self::rgb(r, g, b).bytes())
        };
        Ok(())
    }
}

impl Value for Orbit {
    fn kind(&self) -> &'static str {
        "camera"
    }

    fn write(&self, out: &mut String) {
        write_numbers(out, &[self.yaw, self.pitch, self.distance]);
    }

    fn read(&mut self, text: &str, control: &Control) -> Result<(), Problem> {
        let limits = [(-360.0, 360.0), control.pitch, control.limits()];
        [self.yaw, self.pitch, self.distance] = read_numbers(text, limits)?;
        Ok(())
    }

    fn tidy(&mut self, control: &Control) {
        self.yaw = (self.yaw + 180.0).rem_euclid(360.0) - 180.0;
        tidy_number(&mut self.yaw, (-180.0, 180.0));
        tidy_number(&mut self.pitch, control.pitch);
        tidy_number(&mut self.distance, control.limits());
    }
}

impl Value for String {
    fn kind(&self) -> &'static str {
        "text"
    }

    fn write(&self, out: &mut String) {
        out.push_str(self);
    }

    fn read(&mut self, text: &str, control: &Control) -> Result<(), Problem> {
        if text.chars().count() as f32 > control.limits().1 {
            return Err(Problem::Range);
        }
        text.clone_into(self);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::params::{drag, orbit, pick, slider, whole};
    use crate::testing::{for_seeds, random_vec3};

    fn text(value: &dyn Value) -> String {
        let mut out = String::new();
        value.write(&mut out);
        out
    }

    #[test]
    fn a_dragged_value_is_always_one_that_a_link_can_carry() {
        for_seeds(|rng| {
            let wild = random_vec3(rng, 900.0);
            let mut values: [(Box<dyn Value>, Control); 5] = [
                (Box::new(wild.x / 100.0), slider(-0.35, 4.0)),
                (Box::new(wild.x.abs() / 900.0), slider(0.0001, 0.9).logarithmic()),
                (Box::new(wild.y as i32), whole(-5, 300)),
                (Box::new(wild / 100.0), drag(-3.0, 3.0)),
                (Box::new(Orbit::new(wild.x, wild.y, wild.z)), orbit(2.0, 30.0)),
            ];
            for (value, control) in &mut values {
                value.tidy(control);
                let written = text(&**value);
                assert_eq!(value.read(&written, control), Ok(()), "{written}");
                assert_eq!(text(&**value), written);
            }
        });
    }

    #[test]
    fn a_refused_text_changes_nothing() {
        let mut point = Vec3::ONE;
        for (text, problem) in
            [("2,2", Problem::Form), ("2,2,2,2", Problem::Form), ("2,2,9", Problem::Range)]
        {
            assert_eq!(point.read(text, &drag(-3.0, 3.0)), Err(problem));
            assert_eq!(point, Vec3::ONE);
        }
        assert_eq!(0u32.read("1.5", &whole(0, 4)), Err(Problem::Form));
    }

    #[test]
    fn a_colour_has_three_spellings() {
        for spelling in ["F7C208", "#f7c208", "0.97, 0.76, 0.03"] {
            let mut color = Color::hex(0);
            color.read(spelling, &pick()).unwrap();
            assert_eq!(text(&color), "f7c208");
        }
    }
}
