//! An interpreter of GLSL ES 3.00. It knows nothing of lessons or of the page.
//!
//! Source passes through `syntax` (tokens, the preprocessor and `glsl-lang`'s parser) to
//! `compiler`, which checks types and writes the instructions of `code`. `run` carries them out.

#[macro_use]
mod message;

mod builtins;
mod callable;
mod code;
mod compiler;
pub mod limits;
mod run;
mod shader;
mod syntax;
mod trace;
mod types;
mod watch;
mod word;

pub use callable::{Callable, Declaration, Parameter};
pub use compiler::{Direction, Stage, Storage, Variable};
pub use message::{Message, Position, Problem};
pub use run::sampling::{Filter, Image, Sampling, Tap, Textures, Unbound, Wrap};
pub use run::{Ending, Invocation, quad::run_quad};
pub use shader::{Evaluation, Shader};
pub use trace::{Event, Site, SiteKind};
pub use types::{Dimension, Sampler, Scalar, Shape, Type};
pub use word::Word;
