//! A reader's model. An OBJ file does not say which way is up, so each lesson that opens one has
//! the parameter `up_axis`.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use super::Setup;
use crate::params::{Control, choices, pick};
use crate::world::{Distant, Marshal, ModelAsset};

choices! {
    UpAxis { Y = "y", Z = "z" }
}

impl UpAxis {
    pub const CONTROL: Control = pick().restarts().when("file=1");
}

/// A model is too large to copy, so a lesson borrows it.
pub struct OpenedModel {
    fit: fn(ModelAsset) -> ModelAsset,
    y_up: Rc<ModelAsset>,
    z_up: OnceCell<Rc<ModelAsset>>,
}

impl OpenedModel {
    /// `fit` moves and scales a model to suit the lesson's scene.
    pub fn unpack(file: &Distant, fit: fn(ModelAsset) -> ModelAsset) -> Box<dyn Any> {
        Box::new(Self { fit, y_up: fit(ModelAsset::fetch(file)).into(), z_up: OnceCell::new() })
    }
}

impl Setup {
    /// The reader's model, if one is open.
    pub fn model(&self, up: UpAxis) -> Option<Rc<ModelAsset>> {
        let OpenedModel { fit, y_up, z_up } = self.file()?;
        Some(Rc::clone(match up {
            UpAxis::Y => y_up,
            UpAxis::Z => z_up.get_or_init(|| fit(y_up.with_z_up()).into()),
        }))
    }

    /// The reader's model, or else the lesson's own.
    pub fn model_or(&self, up: UpAxis, own: impl FnOnce() -> ModelAsset) -> Rc<ModelAsset> {
        self.model(up).unwrap_or_else(|| Rc::new(own()))
    }
}
