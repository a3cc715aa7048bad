//! Every built-in function but the texture reads, in the order of chapter 8 of the specification.

use super::componentwise::*;
use super::{Componentwise, Whole, whole};

#[derive(Clone, Copy)]
pub enum Action {
    Each(&'static Componentwise),
    All(Whole),
    Modf,
    OuterProduct,
    Transpose,
    DerivativeX,
    DerivativeY,
    Width,
}

use Action::*;

/// The signatures that share one action.
type Signatures = &'static [&'static str];

const F1: Signatures = &["genType -> genType"];
const F2: Signatures = &["genType, genType -> genType"];
const F3: Signatures = &["genType, genType, genType -> genType"];
const I1: Signatures = &["genIType -> genIType"];
const F2_OR_SCALAR: Signatures = &[F2[0], "genType, float -> genType"];
const I2_OR_SCALAR: Signatures = &["genIType, genIType -> genIType", "genIType, int -> genIType"];
const U2_OR_SCALAR: Signatures = &["genUType, genUType -> genUType", "genUType, uint -> genUType"];
const I3: Signatures =
    &["genIType, genIType, genIType -> genIType", "genIType, int, int -> genIType"];
const U3: Signatures =
    &["genUType, genUType, genUType -> genUType", "genUType, uint, uint -> genUType"];
const F_TEST: Signatures = &["vecN, vecN -> bvecN"];
const I_TEST: Signatures = &["ivecN, ivecN -> bvecN"];
const U_TEST: Signatures = &["uvecN, uvecN -> bvecN"];
const BITS_TEST: Signatures = &[I_TEST[0], U_TEST[0], "bvecN, bvecN -> bvecN"];
const PACK: Signatures = &["vec2 -> uint"];
const UNPACK: Signatures = &["uint -> vec2"];

pub static BUILTINS: &[(&str, Signatures, Action)] = &[
    ("radians", F1, Each(&RADIANS)),
    ("degrees", F1, Each(&DEGREES)),
    ("sin", F1, Each(&SIN)),
    ("cos", F1, Each(&COS)),
    ("tan", F1, Each(&TAN)),
    ("asin", F1, Each(&ASIN)),
    ("acos", F1, Each(&ACOS)),
    ("atan", F2, Each(&ATAN2)),
    ("atan", F1, Each(&ATAN)),
    ("sinh", F1, Each(&SINH)),
    ("cosh", F1, Each(&COSH)),
    ("tanh", F1, Each(&TANH)),
    ("asinh", F1, Each(&ASINH)),
    ("acosh", F1, Each(&ACOSH)),
    ("atanh", F1, Each(&ATANH)),
    ("pow", F2, Each(&POW)),
    ("exp", F1, Each(&EXP)),
    ("log", F1, Each(&LOG)),
    ("exp2", F1, Each(&EXP2)),
    ("log2", F1, Each(&LOG2)),
    ("sqrt", F1, Each(&SQRT)),
    ("inversesqrt", F1, Each(&INVERSE_SQRT)),
    ("abs", F1, Each(&ABS)),
    ("abs", I1, Each(&INT_ABS)),
    ("sign", F1, Each(&SIGN)),
    ("sign", I1, Each(&INT_SIGN)),
    ("floor", F1, Each(&FLOOR)),
    ("trunc", F1, Each(&TRUNC)),
    ("round", F1, Each(&ROUND_EVEN)),
    ("roundEven", F1, Each(&ROUND_EVEN)),
    ("ceil", F1, Each(&CEIL)),
    ("fract", F1, Each(&FRACT)),
    ("mod", F2_OR_SCALAR, Each(&MOD)),
    ("modf", &["genType, out genType -> genType"], Modf),
    ("min", F2_OR_SCALAR, Each(&MIN)),
    ("min", I2_OR_SCALAR, Each(&INT_MIN)),
    ("min", U2_OR_SCALAR, Each(&UINT_MIN)),
    ("max", F2_OR_SCALAR, Each(&MAX)),
    ("max", I2_OR_SCALAR, Each(&INT_MAX)),
    ("max", U2_OR_SCALAR, Each(&UINT_MAX)),
    ("clamp", &[F3[0], "genType, float, float -> genType"], Each(&CLAMP)),
    ("clamp", I3, Each(&INT_CLAMP)),
    ("clamp", U3, Each(&UINT_CLAMP)),
    ("mix", &[F3[0], "genType, genType, float -> genType"], Each(&MIX)),
    ("mix", &["genType, genType, genBType -> genType"], Each(&SELECT)),
    ("step", &[F2[0], "float, genType -> genType"], Each(&STEP)),
    ("smoothstep", &[F3[0], "float, float, genType -> genType"], Each(&SMOOTHSTEP)),
    ("isnan", &["genType -> genBType"], Each(&IS_NAN)),
    ("isinf", &["genType -> genBType"], Each(&IS_INFINITE)),
    ("floatBitsToInt", &["genType -> genIType"], Each(&FLOAT_BITS)),
    ("floatBitsToUint", &["genType -> genUType"], Each(&FLOAT_BITS)),
    ("intBitsToFloat", &["genIType -> genType"], Each(&SAME)),
    ("uintBitsToFloat", &["genUType -> genType"], Each(&SAME)),
    ("packSnorm2x16", PACK, All(whole::pack_snorm)),
    ("unpackSnorm2x16", UNPACK, All(whole::unpack_snorm)),
    ("packUnorm2x16", PACK, All(whole::pack_unorm)),
    ("unpackUnorm2x16", UNPACK, All(whole::unpack_unorm)),
    ("packHalf2x16", PACK, All(whole::pack_half)),
    ("unpackHalf2x16", UNPACK, All(whole::unpack_half)),
    ("length", &["genType -> float"], All(whole::length)),
    ("distance", &["genType, genType -> float"], All(whole::distance)),
    ("dot", &["genType, genType -> float"], All(whole::dot)),
    ("cross", &["vec3, vec3 -> vec3"], All(whole::cross)),
    ("normalize", F1, All(whole::normalize)),
    ("faceforward", F3, All(whole::face_forward)),
    ("reflect", F2, All(whole::reflect)),
    ("refract", &["genType, genType, float -> genType"], All(whole::refract)),
    ("matrixCompMult", &["matCxR, matCxR -> matCxR"], Each(&MULTIPLY)),
    ("outerProduct", &["vecR, vecC -> matCxR"], OuterProduct),
    ("transpose", &["matCxR -> matRxC"], Transpose),
    ("determinant", &["matN -> float"], All(whole::determinant)),
    ("inverse", &["matN -> matN"], All(whole::inverse)),
    ("lessThan", F_TEST, Each(&LESS)),
    ("lessThan", I_TEST, Each(&INT_LESS)),
    ("lessThan", U_TEST, Each(&UINT_LESS)),
    ("lessThanEqual", F_TEST, Each(&AT_MOST)),
    ("lessThanEqual", I_TEST, Each(&INT_AT_MOST)),
    ("lessThanEqual", U_TEST, Each(&UINT_AT_MOST)),
    ("greaterThan", F_TEST, Each(&GREATER)),
    ("greaterThan", I_TEST, Each(&INT_GREATER)),
    ("greaterThan", U_TEST, Each(&UINT_GREATER)),
    ("greaterThanEqual", F_TEST, Each(&AT_LEAST)),
    ("greaterThanEqual", I_TEST, Each(&INT_AT_LEAST)),
    ("greaterThanEqual", U_TEST, Each(&UINT_AT_LEAST)),
    ("equal", F_TEST, Each(&EQUAL)),
    ("equal", BITS_TEST, Each(&BITS_EQUAL)),
    ("notEqual", F_TEST, Each(&UNEQUAL)),
    ("notEqual", BITS_TEST, Each(&BITS_UNEQUAL)),
    ("any", &["bvecN -> bool"], All(whole::any)),
    ("all", &["bvecN -> bool"], All(whole::all)),
    ("not", &["bvecN -> bvecN"], Each(&NOT)),
    ("dFdx", F1, DerivativeX),
    ("dFdy", F1, DerivativeY),
    ("fwidth", F1, Width),
];

pub fn overloads(name: &str) -> impl Iterator<Item = (&'static str, Action)> {
    let named = BUILTINS.iter().filter(move |entry| entry.0 == name);
    named.flat_map(|(_, signatures, action)| signatures.iter().map(|&each| (each, *action)))
}
