//! Floats as short decimal text. The standard library's versions are exact for every input, and
//! their tables are large; links and read-outs need only these.

use std::fmt::Write;

/// Appends the shortest decimal that [`parse`] turns back into `value`.
pub fn write(out: &mut String, value: f32) {
    if !value.is_finite() {
        out.push_str(if value.is_nan() {
            "NaN"
        } else if value > 0.0 {
            "Infinity"
        } else {
            "-Infinity"
        });
        return;
    }
    if value == 0.0 {
        return out.push('0');
    }
    if value < 0.0 {
        out.push('-');
    }
    let size = f64::from(value.abs());
    let mut exponent = 0;
    while power_of_ten(exponent + 1) <= size {
        exponent += 1;
    }
    let digits = loop {
        let digits = (size / power_of_ten(exponent)).round() as u64;
        if compose(digits, exponent) == value.abs() {
            break digits;
        }
        exponent -= 1;
    };
    let _ = match exponent {
        0..=9 => write!(out, "{}", digits * 10u64.pow(exponent as u32)),
        -15..0 => {
            let (places, unit) = (-exponent as usize, 10u64.pow(-exponent as u32));
            write!(out, "{}.{:0places$}", digits / unit, digits % unit)
        }
        _ => write!(out, "{digits}e{exponent}"),
    };
}

/// Reads a finite number such as `12`, `-.5` or `1e-3`.
pub fn parse(text: &str) -> Option<f32> {
    let text = text.trim_ascii();
    let (number, mut exponent) = match text.split_once(['e', 'E']) {
        Some((number, exponent)) => (number, i32::from(exponent.parse::<i16>().ok()?)),
        None => (text, 0),
    };
    let sign = if number.starts_with('-') { -1.0 } else { 1.0 };
    let (mut digits, mut any_digit, mut past_point) = (0u64, false, false);
    for byte in number.strip_prefix(['-', '+']).unwrap_or(number).bytes() {
        match byte {
            b'.' if !past_point => past_point = true,
            b'0'..=b'9' => {
                any_digit = true;
                exponent -= i32::from(past_point);
                // Digits past the 17th cannot change an f32.
                if digits < 10u64.pow(17) {
                    digits = digits * 10 + u64::from(byte - b'0');
                } else {
                    exponent += 1;
                }
            }
            _ => return None,
        }
    }
    Some(sign * compose(digits, exponent)).filter(|value| any_digit && value.is_finite())
}

/// The float nearest to `value` rounded to `places` decimals.
pub fn round(value: f32, places: i32) -> f32 {
    let unit = power_of_ten(places);
    ((f64::from(value) * unit).round() / unit) as f32
}

fn compose(digits: u64, exponent: i32) -> f32 {
    (digits as f64 * power_of_ten(exponent)) as f32
}

fn power_of_ten(exponent: i32) -> f64 {
    10f64.powi(exponent)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    fn text(value: f32) -> String {
        let mut out = String::new();
        write(&mut out, value);
        out
    }

    #[test]
    fn any_float_comes_back_and_the_standard_library_agrees() {
        for_seeds(|rng| {
            for value in (0..100).map(|_| f32::from_bits(rng.u32(..))).filter(|v| v.is_finite()) {
                assert_eq!(parse(&text(value)), Some(value));
                assert_eq!(text(value).parse(), Ok(value));
                assert_eq!(parse(&value.to_string()), Some(value));
            }
        });
    }

    #[test]
    fn ordinary_numbers_are_written_plainly() {
        let written = [350.0, 0.05, -1.5, 1_000_000.0, 0.003, -0.0].map(text);
        assert_eq!(written, ["350", "0.05", "-1.5", "1000000", "0.003", "0"]);
    }

    #[test]
    fn what_is_not_a_finite_number_is_refused() {
        for text in ["", ".", "-", "1.2.3", "NaN", "inf", "1e", "1e999", "0x10", "1,5", "--1"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
