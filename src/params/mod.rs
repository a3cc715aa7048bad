//! A lesson's parameters, declared once. Controls, links, docs and tests all read this schema.

mod condition;
mod control;
mod list;
mod value;

pub use condition::Clause;
pub use control::{Control, drag, field, orbit, pick, pitfall, slider, toggle, whole};
pub use list::{List, ListItem, list};
pub use value::{Problem, Value, read_choice};

/// One parameter's name, and how a reader sets it.
pub struct Spec {
    pub name: &'static str,
    pub control: Control,
}

/// What [`params!`] implements: the fields of a lesson's `Params`, by position.
pub trait ParamSet {
    fn specs(&self) -> &'static [Spec];
    fn value(&mut self, index: usize) -> &mut dyn Value;
}

/// Declares `Params`: one `name: Type = default, control;` a line.
macro_rules! params {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr, $control:expr;)+) => {
        #[derive(Clone, PartialEq)]
        pub struct Params {
            $($(#[$doc])* $name: $type,)+
        }

        impl Default for Params {
            fn default() -> Self {
                Self { $($name: $default,)+ }
            }
        }

        impl $crate::params::ParamSet for Params {
            fn specs(&self) -> &'static [$crate::params::Spec] {
                const { &[$($crate::params::Spec { name: stringify!($name), control: $control },)+] }
            }

            fn value(&mut self, index: usize) -> &mut dyn $crate::params::Value {
                let values = [$(&mut self.$name as &mut dyn $crate::params::Value,)+];
                values.into_iter().nth(index).expect("an index into specs()")
            }
        }
    };
}

/// Declares an enum that can be a parameter: `Mode { Linear = "linear", … }`.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$case_doc:meta])* $case:ident = $text:expr),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$case_doc])* $case,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$case,)+];
            const NAMES: &[&str] = &[$($text,)+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl $crate::params::Value for $name {
            fn kind(&self) -> &'static str {
                "choice"
            }

            fn choices(&self) -> &'static [&'static str] {
                Self::NAMES
            }

            fn write(&self, out: &mut String) {
                out.push_str(self.name());
            }

            fn read(
                &mut self,
                text: &str,
                _: &$crate::params::Control,
            ) -> Result<(), $crate::params::Problem> {
                *self = Self::ALL[$crate::params::read_choice(Self::NAMES, text)?];
                Ok(())
            }
        }
    };
}

pub(crate) use {choices, params};
