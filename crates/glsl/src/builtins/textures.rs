//! The fifteen texture functions. A name spells out what its function takes.

use crate::code::Lookup;
use crate::types::{Dimension, Sampler, Scalar, Type};

#[derive(Clone, Copy)]
pub struct Form {
    pub lookup: Lookup,
    /// Whether the coordinates are divided by their last component.
    pub projects: bool,
    /// Whether the caller gives the derivatives.
    pub has_gradients: bool,
    pub has_offset: bool,
}

impl Sampler {
    /// The coordinates that lie along the texture: not a layer, and not a depth to compare with.
    pub(crate) fn axes(self) -> u8 {
        if matches!(self.dimension, Dimension::Flat | Dimension::Layers) { 2 } else { 3 }
    }

    pub(crate) fn coordinates(self) -> u8 {
        self.axes() + u8::from(self.dimension == Dimension::Layers) + u8::from(self.shadow)
    }
}

impl Form {
    pub fn named(name: &str) -> Option<Self> {
        let (stem, has_offset) = name.strip_suffix("Offset").map_or((name, false), |it| (it, true));
        let lookup = match stem {
            "textureSize" if !has_offset => Lookup::Size,
            "texelFetch" => Lookup::Fetch,
            "textureLod" | "textureProjLod" => Lookup::Level,
            "texture" | "textureProj" | "textureGrad" | "textureProjGrad" => Lookup::Gradients,
            _ => return None,
        };
        let (projects, has_gradients) = (stem.contains("Proj"), stem.ends_with("Grad"));
        Some(Self { lookup, projects, has_gradients, has_offset })
    }

    pub fn is_implicit(self) -> bool {
        self.lookup == Lookup::Gradients && !self.has_gradients
    }

    fn reads(self, sampler: Sampler) -> bool {
        let (cube, layers) =
            (sampler.dimension == Dimension::Cube, sampler.dimension == Dimension::Layers);
        let refused = (cube && self.has_offset)
            || (self.projects && (cube || layers))
            || (self.lookup == Lookup::Fetch && (cube || sampler.shadow))
            || (self.lookup == Lookup::Level && sampler.shadow && (cube || layers))
            || (self.is_implicit() && self.has_offset && sampler.shadow && layers);
        !refused
    }

    /// The lists of arguments that may follow the sampler.
    pub fn parameters(self, sampler: Sampler, may_bias: bool) -> Vec<Vec<Type>> {
        let floats = |count| Type::vector(Scalar::Float, count);
        let plain = sampler.coordinates();
        let coordinates = match self.lookup {
            _ if !self.reads(sampler) => return Vec::new(),
            Lookup::Size => return vec![vec![Type::INT]],
            Lookup::Fetch => vec![Type::vector(Scalar::Int, plain)],
            _ if self.projects => (plain + 1..=4).map(floats).collect(),
            _ => vec![floats(plain)],
        };
        let mut rest = match self.lookup {
            Lookup::Fetch => vec![Type::INT],
            Lookup::Level => vec![Type::FLOAT],
            _ => vec![floats(sampler.axes()); if self.has_gradients { 2 } else { 0 }],
        };
        rest.extend(self.has_offset.then(|| Type::vector(Scalar::Int, sampler.axes())));
        let mut lists: Vec<_> =
            coordinates.into_iter().map(|first| [vec![first], rest.clone()].concat()).collect();
        if may_bias
            && self.is_implicit()
            && !(sampler.shadow && sampler.dimension == Dimension::Layers)
        {
            lists.extend(lists.clone().into_iter().map(|list| [list, vec![Type::FLOAT]].concat()));
        }
        lists
    }
}

impl Lookup {
    pub fn result(self, sampler: Sampler) -> Type {
        let flat = matches!(sampler.dimension, Dimension::Flat | Dimension::Cube);
        match self {
            Self::Size => Type::vector(Scalar::Int, if flat { 2 } else { 3 }),
            _ => Type::vector(sampler.scalar, if sampler.shadow { 1 } else { 4 }),
        }
    }
}
