//! Plain data that lessons show: pictures, models, maps. Nothing here touches GL.

mod art;
mod fragment;
mod images;
mod maps;
mod marshal;
mod models;
pub mod stored;

pub use art::*;
pub use fragment::*;
pub use images::*;
pub use maps::*;
pub(crate) use marshal::marshal;
pub use marshal::{Distant, Inflow, Marshal, Sink};
pub use models::*;
pub use stored::Unreadable;
