//! Writes the JSON that the shell reads, and describes its shapes to TypeScript. Nothing in a
//! lesson's module reads any. `serde_json` would add its own float printer to every module; the
//! tests use it as the oracle.

use std::fmt::Write;

use crate::decimal;

pub trait ToJson {
    fn write(&self, out: &mut String);

    fn to_json(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }

    /// A field that is absent is left out.
    fn is_absent(&self) -> bool {
        false
    }
}

/// The TypeScript type of a value's JSON.
#[cfg(test)]
pub trait Typed {
    const IS_OPTIONAL: bool = false;
    fn name() -> String;
}

/// Values by name: a JSON object.
pub struct Named<T>(pub Vec<(&'static str, T)>);

impl<T> FromIterator<(&'static str, T)> for Named<T> {
    fn from_iter<I: IntoIterator<Item = (&'static str, T)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

/// Declares structs that are written as objects, with their fields' names in camel case. `as "…"`
/// gives a field a narrower TypeScript type than its Rust type implies.
macro_rules! shapes {
    ($($(#[doc = $doc:literal])* $name:ident {
        $($(#[doc = $field_doc:literal])* $field:ident: $type:ty $(as $narrow:literal)?,)+
    })+) => {
        $(
            $(#[doc = $doc])*
            pub struct $name {
                $($(#[doc = $field_doc])* pub $field: $type,)+
            }

            impl $crate::json::ToJson for $name {
                fn write(&self, out: &mut String) {
                    $crate::json::write_fields(out, &[$((stringify!($field), &self.$field),)+]);
                }
            }

            #[cfg(test)]
            impl $crate::json::Typed for $name {
                fn name() -> String {
                    stringify!($name).into()
                }
            }
        )+

        #[cfg(test)]
        #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
        fn typescript() -> String {
            use $crate::json::{Typed, camel_case};
            let comment = |indent, lines: &[&str]| match lines {
                [] => String::new(),
                _ => format!("{indent}/**{} */\n", lines.concat()),
            };
            let mut out = String::new();
            $(
                out += &format!("\n{}export interface {} {{\n", comment("", &[$($doc),*]), $name::name());
                $(
                    let field = String::from_iter(camel_case(stringify!($field)));
                    let mark = if <$type>::IS_OPTIONAL { "?" } else { "" };
                    let names = [$($narrow.to_string(),)? <$type>::name()];
                    out += &format!("{}  {field}{mark}: {};\n", comment("  ", &[$($field_doc),*]), names[0]);
                )+
                out += "}\n";
            )+
            out
        }
    };
}
pub(crate) use shapes;

/// Holds a file of TypeScript types to the shapes that it is made from.
#[cfg(all(test, not(target_arch = "wasm32")))]
pub fn check_generated(source: &str, generated: &str, types: &str) {
    let path = format!("{}/{generated}", env!("CARGO_MANIFEST_DIR"));
    let wanted = format!("// Generated from {source} by `npm test -- native`.\n{types}");
    if std::fs::read_to_string(&path).ok().as_ref() != Some(&wanted) {
        std::fs::write(&path, wanted).unwrap();
        panic!("{generated} was out of date, and has been written anew. Commit it.");
    }
}

pub fn camel_case(name: &str) -> impl Iterator<Item = char> {
    let pairs = name.chars().zip(" ".chars().chain(name.chars())).filter(|pair| pair.0 != '_');
    pairs.map(|(letter, before)| if before == '_' { letter.to_ascii_uppercase() } else { letter })
}

pub fn write_fields(out: &mut String, fields: &[(&str, &dyn ToJson)]) {
    out.push('{');
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_absent()) {
        separate(out);
        out.push('"');
        out.extend(camel_case(name));
        out.push_str("\":");
        value.write(out);
    }
    out.push('}');
}

fn separate(out: &mut String) {
    if !out.ends_with(['[', '{']) {
        out.push(',');
    }
}

impl<T: ToJson> ToJson for Named<T> {
    fn write(&self, out: &mut String) {
        out.push('{');
        for (name, value) in &self.0 {
            separate(out);
            name.write(out);
            out.push(':');
            value.write(out);
        }
        out.push('}');
    }
}

impl<T: ToJson> ToJson for [T] {
    fn write(&self, out: &mut String) {
        out.push('[');
        for item in self {
            separate(out);
            item.write(out);
        }
        out.push(']');
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl ToJson for str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for character in self.chars() {
            if character < ' ' || character == '"' || character == '\\' {
                let _ = write!(out, "\\u{:04x}", character as u32);
            } else {
                out.push(character);
            }
        }
        out.push('"');
    }
}

/// JSON has no NaN or infinity, so those go as strings.
impl ToJson for f32 {
    fn write(&self, out: &mut String) {
        let quote = if self.is_finite() { "" } else { "\"" };
        out.push_str(quote);
        decimal::write(out, *self);
        out.push_str(quote);
    }
}

/// `[generics] Type => how a value is written, the TypeScript type`.
macro_rules! values {
    ($([$($generics:tt)*] $type:ty => |$value:ident, $out:ident| $write:expr, $name:expr;)+) => {$(
        impl<$($generics)*> ToJson for $type {
            fn write(&self, $out: &mut String) {
                let $value = self;
                $write;
            }
        }

        #[cfg(test)]
        impl<$($generics)*> Typed for $type {
            fn name() -> String {
                $name.into()
            }
        }
    )+};
}

/// What a list's items must be. Outside the tests, they need no type.
#[cfg(not(test))]
use ToJson as Item;
#[cfg(test)]
pub trait Item: ToJson + Typed {}
#[cfg(test)]
impl<T: ToJson + Typed> Item for T {}

values! {
    [] bool => |value, out| out.push_str(if *value { "true" } else { "false" }), "boolean";
    [] i64 => |value, out| _ = write!(out, "{value}"), "number";
    [] u8 => |value, out| i64::from(*value).write(out), "number";
    [] i32 => |value, out| i64::from(*value).write(out), "number";
    [] u32 => |value, out| i64::from(*value).write(out), "number";
    [] usize => |value, out| (*value as i64).write(out), "number";
    [] &str => |value, out| (**value).write(out), "string";
    [] String => |value, out| value.as_str().write(out), "string";
    [T: Item] Vec<T> => |items, out| items[..].write(out), format!("{}[]", T::name());
    [T: Item] &[T] => |items, out| items[..].write(out), format!("{}[]", T::name());
    [T: Item, const N: usize] [T; N] => |items, out| items[..].write(out),
        format!("[{}]", vec![T::name(); N].join(", "));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    impl Typed for f32 {
        fn name() -> String {
            "number".into()
        }
    }

    impl<T: Typed> Typed for Named<T> {
        fn name() -> String {
            format!("Record<string, {}>", T::name())
        }
    }

    impl<T: Typed> Typed for Option<T> {
        const IS_OPTIONAL: bool = true;
        fn name() -> String {
            T::name()
        }
    }

    shapes! {
        Sample {
            all_texts: Vec<String>,
            /// Two of them.
            numbers: Named<[f32; 2]>,
            absent: Option<bool> as "true",
        }
    }

    #[test]
    fn any_text_stays_text() {
        for_seeds(|rng| {
            let text: String = (0..12).map(|_| rng.char('\0'..'\u{a0}')).collect();
            let numbers = Named(vec![("a[", [0.5, f32::NAN]), ("b_c", [1.0, -2.0])]);
            let sample =
                Sample { all_texts: vec![text.clone(), "[".into()], numbers, absent: None };
            let read: serde_json::Value = serde_json::from_str(&sample.to_json()).unwrap();
            let numbers = serde_json::json!({ "a[": [0.5, "NaN"], "b_c": [1, -2] });
            assert_eq!(read, serde_json::json!({ "allTexts": [text, "["], "numbers": numbers }));
        });
    }

    #[test]
    fn a_shape_has_the_type_of_its_json() {
        let fields = "allTexts: string[];\n  /** Two of them. */\n  numbers: Record<string, [number, number]>;\n  absent?: true;";
        assert_eq!(typescript(), format!("\nexport interface Sample {{\n  {fields}\n}}\n"));
    }
}
