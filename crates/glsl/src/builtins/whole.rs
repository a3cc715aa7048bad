//! What needs a whole vector or matrix at once.

use half::f16;

use crate::word::Word;

type Operands<'a> = [&'a [Word]; 3];
type Undefined = Option<&'static str>;

fn write<T: Into<Word>>(out: &mut [Word], component: impl Fn(usize) -> T) -> Undefined {
    for (index, word) in out.iter_mut().enumerate() {
        *word = component(index).into();
    }
    None
}

fn inner(a: &[Word], b: &[Word]) -> f32 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + a.float() * b.float())
}

pub fn dot([a, b, _]: Operands, out: &mut [Word]) -> Undefined {
    write(out, |_| inner(a, b))
}

pub fn length([a, ..]: Operands, out: &mut [Word]) -> Undefined {
    write(out, |_| inner(a, a).sqrt())
}

pub fn distance([a, b, _]: Operands, out: &mut [Word]) -> Undefined {
    let gaps = a.iter().zip(b).map(|(a, b)| a.float() - b.float());
    let squared = gaps.fold(0.0, |sum: f32, gap| sum + gap * gap);
    write(out, |_| squared.sqrt())
}

pub fn cross([a, b, _]: Operands, out: &mut [Word]) -> Undefined {
    let term = |i: usize, j: usize| a[i % 3].float() * b[j % 3].float();
    write(out, |i| term(i + 1, i + 2) - term(i + 2, i + 1))
}

pub fn normalize([a, ..]: Operands, out: &mut [Word]) -> Undefined {
    let length = inner(a, a).sqrt();
    write(out, |i| a[i].float() / length);
    (length == 0.0).then_some("undefined_normalize")
}

pub fn face_forward([n, incident, reference]: Operands, out: &mut [Word]) -> Undefined {
    let faces = inner(&reference[..n.len()], incident) < 0.0;
    write(out, |i| if faces { n[i].float() } else { -n[i].float() })
}

pub fn reflect([incident, n, _]: Operands, out: &mut [Word]) -> Undefined {
    let twice = 2.0 * inner(incident, n);
    write(out, |i| incident[i].float() - twice * n[i].float())
}

pub fn refract([incident, n, eta]: Operands, out: &mut [Word]) -> Undefined {
    let (cosine, eta) = (inner(incident, n), eta[0].float());
    let k = 1.0 - eta * eta * (1.0 - cosine * cosine);
    let along = eta * cosine + k.sqrt();
    write(out, |i| if k < 0.0 { 0.0 } else { eta * incident[i].float() - along * n[i].float() })
}

pub fn any([a, ..]: Operands, out: &mut [Word]) -> Undefined {
    write(out, |_| a.iter().any(|word| word.truth()))
}

pub fn all([a, ..]: Operands, out: &mut [Word]) -> Undefined {
    write(out, |_| a.iter().all(|word| word.truth()))
}

/// The second operand is the matrix's number of rows.
pub fn transpose([m, rows, _]: Operands, out: &mut [Word]) -> Undefined {
    let rows = rows[0].0 as usize;
    let columns = m.len() / rows;
    write(out, |i| m[i % columns * rows + i / columns])
}

/// The determinant of the columns and rows whose bits are set, by expansion along a column.
fn minor(m: &[Word], columns: u8, rows: u8) -> f32 {
    if columns == 0 {
        return 1.0;
    }
    let (side, column) = (m.len().isqrt(), columns.trailing_zeros() as usize);
    let (mut sum, mut sign) = (0.0, 1.0);
    for row in (0..side).filter(|row| rows >> row & 1 == 1) {
        let rest = minor(m, columns & !(1 << column), rows & !(1 << row));
        sum += sign * m[column * side + row].float() * rest;
        sign = -sign;
    }
    sum
}

pub fn determinant([m, ..]: Operands, out: &mut [Word]) -> Undefined {
    let every = (1 << m.len().isqrt()) - 1;
    write(out, |_| minor(m, every, every))
}

pub fn inverse([m, ..]: Operands, out: &mut [Word]) -> Undefined {
    let side = m.len().isqrt();
    let every = (1 << side) - 1;
    let determinant = minor(m, every, every);
    write(out, |i| {
        let (column, row) = (i / side, i % side);
        let sign = if (column + row) % 2 == 0 { 1.0 } else { -1.0 };
        sign * minor(m, every & !(1 << row), every & !(1 << column)) / determinant
    });
    (determinant == 0.0).then_some("undefined_inverse")
}

fn pack(v: &[Word], out: &mut [Word], half: fn(Word) -> u16) -> Undefined {
    write(out, |_| u32::from(half(v[0])) | u32::from(half(v[1])) << 16)
}

fn unpack(bits: &[Word], out: &mut [Word], half: fn(u16) -> f32) -> Undefined {
    write(out, |i| half((bits[0].0 >> (16 * i)) as u16))
}

pub fn pack_snorm([v, ..]: Operands, out: &mut [Word]) -> Undefined {
    pack(v, out, |x| (x.float().clamp(-1.0, 1.0) * 32767.0).round_ties_even() as i16 as u16)
}

pub fn pack_unorm([v, ..]: Operands, out: &mut [Word]) -> Undefined {
    pack(v, out, |x| (x.float().clamp(0.0, 1.0) * 65535.0).round_ties_even() as u16)
}

pub fn pack_half([v, ..]: Operands, out: &mut [Word]) -> Undefined {
    pack(v, out, |x| f16::from_f32_const(f32::from_bits(x.float_bits())).to_bits())
}

pub fn unpack_snorm([bits, ..]: Operands, out: &mut [Word]) -> Undefined {
    unpack(bits, out, |half| (f32::from(half as i16) / 32767.0).max(-1.0))
}

pub fn unpack_unorm([bits, ..]: Operands, out: &mut [Word]) -> Undefined {
    unpack(bits, out, |half| f32::from(half) / 65535.0)
}

pub fn unpack_half([bits, ..]: Operands, out: &mut [Word]) -> Undefined {
    unpack(bits, out, |half| f16::from_bits(half).to_f32_const())
}
