//! What the interpreter has to say. The sentences themselves live with the page's other words.

/// A place in the source. `file` is the number that the last `#line` gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub file: u32,
    pub line: u32,
    pub column: u32,
}

/// The key of a sentence, and what fills its blanks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub blanks: Vec<(&'static str, String)>,
}

/// An error, or a result that the language leaves undefined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub position: Position,
    pub message: Message,
}

pub type Result<T> = std::result::Result<T, Box<Problem>>;

impl Message {
    #[inline(never)]
    pub(crate) fn new(key: &'static str, blanks: &[(&'static str, &dyn ToString)]) -> Self {
        let blanks = blanks.iter().map(|(name, value)| (*name, value.to_string())).collect();
        Self { key, blanks }
    }

    pub(crate) fn at(self, position: Position) -> Box<Problem> {
        Box::new(Problem { position, message: self })
    }
}

/// `say!("unknown_name", name)` or `say!("too_long", limit = 3)`.
macro_rules! say {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::new($key, &[$((stringify!($name), &blank!($name $($value)?))),*])
    };
}

macro_rules! blank {
    ($name:ident) => {
        $name
    };
    ($name:ident $value:expr) => {
        $value
    };
}
