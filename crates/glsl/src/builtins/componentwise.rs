//! What works on one number at a time. `libm` gives the same bits on every machine.

use std::f32::consts::PI;

use super::Componentwise;
use crate::types::Scalar;
use crate::word::Word;

macro_rules! operands {
    ($read:expr, $body:expr, $a:ident) => {
        |a, _, _| {
            let $a = $read(a);
            $body
        }
    };
    ($read:expr, $body:expr, $a:ident, $b:ident) => {
        |a, b, _| {
            let ($a, $b) = ($read(a), $read(b));
            $body
        }
    };
    ($read:expr, $body:expr, $a:ident, $b:ident, $c:ident) => {
        |a, b, c| {
            let ($a, $b, $c) = ($read(a), $read(b), $read(c));
            $body
        }
    };
}

/// Each line is `NAME(operands) = value`, and may go on with `, "message" if undefined`.
macro_rules! functions {
    ($read:expr; $($name:ident $operands:tt = $value:expr $(, $key:literal if $test:expr)?;)*) => {
        $(functions!(@one $read, $name $operands $value $(, $key, $test)?);)*
    };
    (@one $read:expr, $name:ident ($($operand:ident),*) $value:expr) => {
        pub static $name: Componentwise = Componentwise {
            apply: operands!($read, Word::from($value), $($operand),*),
            undefined: None,
        };
    };
    (@one $read:expr, $name:ident ($($operand:ident),*) $value:expr, $key:literal, $test:expr) => {
        pub static $name: Componentwise = Componentwise {
            apply: operands!($read, Word::from($value), $($operand),*),
            undefined: Some(($key, operands!($read, { let _ = ($($operand,)*); $test }, $($operand),*))),
        };
    };
}

fn uint(word: Word) -> u32 {
    word.0
}

// Written out, since the standard library's may give either zero for 0 and -0.
fn least(x: f32, y: f32) -> f32 {
    if y < x { y } else { x }
}

fn most(x: f32, y: f32) -> f32 {
    if x < y { y } else { x }
}

fn smooth(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

functions! { Word::float;
    NEGATE(x) = -x;
    DIVIDE(x, y) = x / y, "undefined_division" if y == 0.0;
    LESS(x, y) = x < y;
    AT_MOST(x, y) = x <= y;
    GREATER(x, y) = x > y;
    AT_LEAST(x, y) = x >= y;
    EQUAL(x, y) = x == y;
    UNEQUAL(x, y) = x != y;
    MULTIPLY(x, y) = x * y;
    FLOAT_TO_BOOL(x) = x != 0.0;
    FLOAT_TO_INT(x) = x as i32, "undefined_conversion" if !(-2_147_483_648.0..2_147_483_648.0).contains(&x);
    FLOAT_TO_UINT(x) = x as i64 as u32, "undefined_conversion" if !(0.0..4_294_967_296.0).contains(&x);

    RADIANS(x) = x * (PI / 180.0);
    DEGREES(x) = x * (180.0 / PI);
    SIN(x) = libm::sinf(x);
    COS(x) = libm::cosf(x);
    TAN(x) = libm::tanf(x);
    ASIN(x) = libm::asinf(x), "undefined_beyond_one" if x.abs() > 1.0;
    ACOS(x) = libm::acosf(x), "undefined_beyond_one" if x.abs() > 1.0;
    ATAN(x) = libm::atanf(x);
    ATAN2(y, x) = libm::atan2f(y, x), "undefined_atan" if x == 0.0 && y == 0.0;
    SINH(x) = libm::sinhf(x);
    COSH(x) = libm::coshf(x);
    TANH(x) = libm::tanhf(x);
    ASINH(x) = libm::asinhf(x);
    ACOSH(x) = libm::acoshf(x), "undefined_acosh" if x < 1.0;
    ATANH(x) = libm::atanhf(x), "undefined_atanh" if x.abs() >= 1.0;

    POW(x, y) = libm::powf(x, y), "undefined_pow" if x < 0.0 || (x == 0.0 && y <= 0.0);
    EXP(x) = libm::expf(x);
    EXP2(x) = libm::exp2f(x);
    LOG(x) = libm::logf(x), "undefined_log" if x <= 0.0;
    LOG2(x) = libm::log2f(x), "undefined_log" if x <= 0.0;
    SQRT(x) = x.sqrt(), "undefined_sqrt" if x < 0.0;
    INVERSE_SQRT(x) = 1.0 / x.sqrt(), "undefined_inversesqrt" if x <= 0.0;

    ABS(x) = x.abs();
    SIGN(x) = f32::from(i8::from(x > 0.0) - i8::from(x < 0.0));
    FLOOR(x) = x.floor();
    CEIL(x) = x.ceil();
    TRUNC(x) = x.trunc();
    ROUND_EVEN(x) = x.round_ties_even();
    FRACT(x) = x - x.floor();
    AFTER_POINT(x) = if x.is_infinite() { 0.0 } else { x - x.trunc() };
    MOD(x, y) = x - y * (x / y).floor(), "undefined_division" if y == 0.0;
    MIN(x, y) = least(x, y);
    MAX(x, y) = most(x, y);
    CLAMP(x, low, high) = least(most(x, low), high), "undefined_clamp" if low > high;
    MIX(x, y, a) = x * (1.0 - a) + y * a;
    STEP(edge, x) = if x < edge { 0.0f32 } else { 1.0 };
    SMOOTHSTEP(from, to, x) = smooth(least(most((x - from) / (to - from), 0.0), 1.0)),
        "undefined_smoothstep" if from >= to;
    IS_NAN(x) = x.is_nan();
    IS_INFINITE(x) = x.is_infinite();
    WIDTH(dx, dy) = dx.abs() + dy.abs();
}

functions! { Word::int;
    INT_NEGATE(x) = x.wrapping_neg();
    INT_ADD(x, y) = x.wrapping_add(y);
    INT_SUBTRACT(x, y) = x.wrapping_sub(y);
    INT_MULTIPLY(x, y) = x.wrapping_mul(y);
    INT_DIVIDE(x, y) = if y == 0 { 0 } else { x.wrapping_div(y) }, "undefined_division" if y == 0;
    INT_REMAINDER(x, y) = x.checked_rem(y).unwrap_or(0), "undefined_remainder" if x < 0 || y <= 0;
    INT_SHIFT_RIGHT(x, by) = x.wrapping_shr(by as u32), "undefined_shift" if !(0..32).contains(&by);
    INT_LESS(x, y) = x < y;
    INT_AT_MOST(x, y) = x <= y;
    INT_GREATER(x, y) = x > y;
    INT_AT_LEAST(x, y) = x >= y;
    INT_ABS(x) = x.wrapping_abs();
    INT_SIGN(x) = x.signum();
    INT_MIN(x, y) = x.min(y);
    INT_MAX(x, y) = x.max(y);
    INT_CLAMP(x, low, high) = x.max(low).min(high), "undefined_clamp" if low > high;
    INT_TO_FLOAT(x) = x as f32;
}

functions! { uint;
    UINT_DIVIDE(x, y) = x.checked_div(y).unwrap_or(0), "undefined_division" if y == 0;
    UINT_REMAINDER(x, y) = x.checked_rem(y).unwrap_or(0), "undefined_remainder" if y == 0;
    UINT_SHIFT_RIGHT(x, by) = x.wrapping_shr(by), "undefined_shift" if by > 31;
    UINT_LESS(x, y) = x < y;
    UINT_AT_MOST(x, y) = x <= y;
    UINT_GREATER(x, y) = x > y;
    UINT_AT_LEAST(x, y) = x >= y;
    UINT_MIN(x, y) = x.min(y);
    UINT_MAX(x, y) = x.max(y);
    UINT_CLAMP(x, low, high) = x.max(low).min(high), "undefined_clamp" if low > high;
    UINT_TO_FLOAT(x) = x as f32;

    SHIFT_LEFT(x, by) = x.wrapping_shl(by), "undefined_shift" if by > 31;
    AND(x, y) = x & y;
    OR(x, y) = x | y;
    XOR(x, y) = x ^ y;
    COMPLEMENT(x) = !x;
    NOT(x) = x == 0;
    NONZERO(x) = x != 0;
    SAME(x) = x;
    BITS_EQUAL(x, y) = x == y;
    BITS_UNEQUAL(x, y) = x != y;
    SELECT(x, y, second) = if second == 0 { x } else { y };
    FLOAT_BITS(x) = Word(x).float_bits();
}

/// What turns one kind of number into another, or nothing where the bits stay as they are.
pub fn conversion(from: Scalar, to: Scalar) -> Option<&'static Componentwise> {
    use Scalar::*;
    match (from, to) {
        (Float, Bool) => Some(&FLOAT_TO_BOOL),
        (Float, Int) => Some(&FLOAT_TO_INT),
        (Float, Uint) => Some(&FLOAT_TO_UINT),
        (Int, Float) => Some(&INT_TO_FLOAT),
        (Uint | Bool, Float) => Some(&UINT_TO_FLOAT),
        (Int | Uint, Bool) => Some(&NONZERO),
        _ => None,
    }
}
