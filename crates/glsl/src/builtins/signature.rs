//! Matches arguments against a signature such as `genType, float -> genType`.
//!
//! `genType` is a float or a vector of floats, and `genIType`, `genUType` and `genBType` are the
//! same for the other scalars. In a name such as `vecN` or `matCxR`, a capital is a size from 2 to 4.

use crate::types::{Scalar, Shape, Type};

/// The sizes found so far, for `N`, `C` and `R`.
#[derive(Default)]
struct Sizes([Option<u8>; 3]);

/// A type's scalar, its columns and rows (each a digit or a capital), and whether it may be a scalar.
fn pattern(name: &str) -> (Scalar, [u8; 2], bool) {
    let scalar = |letter: u8| match letter.to_ascii_lowercase() {
        b'i' => Scalar::Int,
        b'u' => Scalar::Uint,
        b'b' => Scalar::Bool,
        _ => Scalar::Float,
    };
    match *name.as_bytes() {
        [b'g', b'e', b'n', letter, ..] => (scalar(letter), *b"1N", true),
        [b'm', b'a', b't', columns, b'x', rows] => (Scalar::Float, [columns, rows], false),
        [b'm', b'a', b't', side] => (Scalar::Float, [side, side], false),
        [letter, .., b'c', rows] => (scalar(letter), [b'1', rows], false),
        _ => (scalar(name.as_bytes()[0]), *b"11", true),
    }
}

impl Sizes {
    fn slot(&mut self, symbol: u8) -> Option<&mut Option<u8>> {
        Some(&mut self.0[b"NCR".iter().position(|&each| each == symbol)?])
    }

    fn accept(&mut self, name: &str, shape: Shape) -> bool {
        let (scalar, symbols, may_be_scalar) = pattern(name);
        let mut fits = |(symbol, size): (u8, u8)| match self.slot(symbol) {
            Some(slot) => *slot.get_or_insert(size) == size && (size > 1 || may_be_scalar),
            None => symbol - b'0' == size,
        };
        scalar == shape.scalar
            && symbols.into_iter().zip([shape.columns, shape.rows]).all(&mut fits)
    }
}

/// The type of the result, if the arguments fit.
pub fn result_type(signature: &str, arguments: &[Type]) -> Option<Type> {
    let (parameters, result) = signature.split_once(" -> ")?;
    let mut sizes = Sizes::default();
    let mut arguments = arguments.iter();
    for name in parameters.split(", ") {
        if !sizes.accept(name.trim_start_matches("out "), arguments.next()?.shape()?) {
            return None;
        }
    }
    let (scalar, symbols, _) = pattern(result);
    let [columns, rows] =
        symbols.map(|symbol| sizes.slot(symbol).map_or(Some(symbol - b'0'), |slot| *slot));
    arguments.next().is_none().then_some(Type::Numeric(Shape {
        scalar,
        columns: columns?,
        rows: rows?,
    }))
}
