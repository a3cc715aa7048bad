//! What each token is to the parser.

use glsl_lang::lexer::Token as Word;

use super::lexer::{Kind, Token};
use crate::message::Result;
use crate::types::Type;

/// Words of other versions of GLSL, or kept for later ones, which nothing may be named.
const RESERVED: &str = "attribute varying coherent volatile restrict readonly writeonly resource \
    atomic_uint noperspective patch sample subroutine common partition active asm class union enum \
    typedef template this goto inline noinline public static extern external interface long short \
    double half fixed unsigned superp input output hvec2 hvec3 hvec4 dvec2 dvec3 dvec4 fvec2 fvec3 \
    fvec4 sampler3DRect filter image1D image2D image3D imageCube iimage1D iimage2D iimage3D \
    iimageCube uimage1D uimage2D uimage3D uimageCube image1DArray image2DArray iimage1DArray \
    iimage2DArray uimage1DArray uimage2DArray imageBuffer iimageBuffer uimageBuffer image1DShadow \
    image2DShadow image1DArrayShadow image2DArrayShadow sampler1D sampler1DShadow sampler1DArray \
    sampler1DArrayShadow isampler1D isampler1DArray usampler1D usampler1DArray sampler2DRect \
    sampler2DRectShadow isampler2DRect usampler2DRect samplerBuffer isamplerBuffer usamplerBuffer \
    sampler2DMS isampler2DMS usampler2DMS sampler2DMSArray isampler2DMSArray usampler2DMSArray \
    sizeof cast namespace using";

/// WebGL 2's limit.
const LONGEST_TOKEN: usize = 1024;

thread_local! {
    static RESERVED_WORDS: std::collections::BTreeSet<&'static str> = RESERVED.split(' ').collect();
}

/// A decimal, octal or hexadecimal number that fits 32 bits.
pub fn integer(text: &str) -> Option<u32> {
    match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => u32::from_str_radix(&text[2..], 16),
        [b'0', _, ..] => u32::from_str_radix(text, 8),
        _ => text.parse(),
    }
    .ok()
}

fn number(text: &str) -> Option<Word> {
    if !text.contains(['x', 'X']) && text.contains(['.', 'e', 'E']) {
        return text.strip_suffix(['f', 'F']).unwrap_or(text).parse().ok().map(Word::FloatConstant);
    }
    match text.strip_suffix(['u', 'U']) {
        Some(digits) => integer(digits).map(Word::UIntConstant),
        None => integer(text).map(|bits| Word::IntConstant(bits as i32)),
    }
}

fn fixed(text: &str) -> Option<Word> {
    use Word::*;
    macro_rules! table {
        ($($text:literal $word:expr),*) => {
            match text { $($text => Some($word),)* _ => None }
        };
    }
    table! {
        "(" LeftParen, ")" RightParen, "[" LeftBracket, "]" RightBracket, "{" LeftBrace,
        "}" RightBrace, "." Dot, "," Comma, ":" Colon, ";" Semicolon, "?" Question, "=" Equal,
        "++" IncOp, "--" DecOp, "+" Plus, "-" Dash, "!" Bang, "~" Tilde, "*" Star, "/" Slash,
        "%" Percent, "<<" LeftOp, ">>" RightOp, "<" LeftAngle, ">" RightAngle, "<=" LeOp, ">=" GeOp,
        "==" EqOp, "!=" NeOp, "&" Ampersand, "^" Caret, "|" VerticalBar, "&&" AndOp, "^^" XorOp,
        "||" OrOp, "*=" MulAssign, "/=" DivAssign, "%=" ModAssign, "+=" AddAssign, "-=" SubAssign,
        "<<=" LeftAssign, ">>=" RightAssign, "&=" AndAssign, "^=" XorAssign, "|=" OrAssign,
        "true" BoolConstant(true), "false" BoolConstant(false), "void" Void, "smooth" Smooth,
        "flat" Flat, "highp" HighPrecision, "mediump" MediumPrecision, "lowp" LowPrecision,
        "const" Const, "inout" InOut, "in" In, "out" Out, "centroid" Centroid, "uniform" Uniform,
        "layout" Layout, "precision" Precision, "invariant" Invariant, "else" Else, "if" If,
        "switch" Switch, "case" Case, "default" Default, "while" While, "do" Do, "for" For,
        "continue" Continue, "break" Break, "discard" Discard, "return" Return, "struct" Struct
    }
}

/// A struct's name comes out as an identifier: only its neighbours show that it is a type.
pub fn classify(token: &Token) -> Result<Word> {
    let text = &*token.text;
    let refusal = match (token.kind, fixed(text)) {
        (_, Some(word)) => return Ok(word),
        _ if text.len() > LONGEST_TOKEN => say!("token_too_long", limit = LONGEST_TOKEN),
        (Kind::Symbol, _) => say!("unknown_character", text),
        (Kind::Number, _) => match number(text) {
            Some(word) => return Ok(word),
            None => say!("bad_number", text),
        },
        _ if Type::named(text).is_some() => return Ok(Word::TypeName(text.into())),
        _ if text == "attribute" || text == "varying" => say!("old_storage", name = text),
        _ if RESERVED_WORDS.with(|words| words.contains(text)) => {
            say!("reserved_name", name = text)
        }
        _ => return Ok(Word::Identifier(text.into())),
    };
    Err(refusal.at(token.position))
}
