//! Reading a texture, as section 3.8 of OpenGL ES 3.0 lays down.

use super::Invocation;
use crate::code::{Address, Lookup, Program, lookup};
use crate::types::{Dimension, Sampler, Scalar};
use crate::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    Repeat,
    Clamp,
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
}

#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub magnify: Filter,
    pub minify: Filter,
    /// How to choose between mip levels, or nothing to read level 0 only.
    pub mip: Option<Filter>,
    pub wrap: [Wrap; 3],
}

#[derive(Clone, Copy, Debug)]
pub struct Image {
    /// The width, the height, and the depth or the number of layers.
    pub size: [u32; 3],
    pub levels: u32,
    pub sampling: Sampling,
}

/// The textures that a shader reads. A sampler's value is the number of one.
pub trait Textures {
    fn image(&mut self, texture: u32) -> Option<Image>;
    /// For a cube, `at[2]` is the face: +x, -x, +y, -y, +z or -z.
    fn texel(&mut self, texture: u32, level: u32, at: [u32; 3]) -> [Word; 4];
}

/// No textures. Every read gives opaque black, as in WebGL.
pub struct Unbound;

impl Textures for Unbound {
    fn image(&mut self, _: u32) -> Option<Image> {
        None
    }

    fn texel(&mut self, _: u32, _: u32, _: [u32; 3]) -> [Word; 4] {
        [Word(0); 4]
    }
}

/// One texel, and its share in a read.
#[derive(Clone, Copy, Debug)]
pub struct Tap {
    pub texture: u32,
    pub level: u32,
    pub at: [u32; 3],
    pub weight: f32,
    pub value: [Word; 4],
}

impl Wrap {
    fn apply(self, index: i64, size: u32) -> u32 {
        let size = i64::from(size);
        let folded = index.rem_euclid(2 * size);
        (match self {
            Self::Repeat => index.rem_euclid(size),
            Self::Clamp => index.clamp(0, size - 1),
            Self::Mirror => folded.min(2 * size - 1 - folded),
        }) as u32
    }
}

impl Image {
    fn size_at(&self, level: u32, dimension: Dimension) -> [u32; 3] {
        let [width, height, depth] =
            self.size.map(|size| size.checked_shr(level).unwrap_or(0).max(1));
        [width, height, if dimension == Dimension::Volume { depth } else { self.size[2].max(1) }]
    }

    /// The filter for a level of detail, and the levels to read with their weights.
    fn levels_for(&self, detail: f32) -> (Filter, [(u32, f32); 2]) {
        let Sampling { magnify, minify, mip, .. } = self.sampling;
        let level = detail.clamp(0.0, self.levels.saturating_sub(1) as f32);
        let one = |level: f32| [(level as u32, 1.0), (0, 0.0)];
        match mip {
            _ if detail <= 0.0 || detail.is_nan() => (magnify, one(0.0)),
            None => (minify, one(0.0)),
            Some(Filter::Nearest) => (minify, one((level + 0.5).ceil() - 1.0)),
            Some(Filter::Linear) => {
                (minify, [(level as u32, 1.0 - level.fract()), (level as u32 + 1, level.fract())])
            }
        }
    }
}

/// For each face of a cube, the axes of its s, its t and its normal, counted from 1 and signed.
const FACES: [[i8; 3]; 6] =
    [[-3, -2, 1], [3, -2, -1], [1, 3, 2], [1, -3, -2], [1, -2, 3], [-1, -2, -3]];

fn face_towards([x, y, z]: [f32; 3]) -> usize {
    let (axis, value) = match () {
        _ if z.abs() >= x.abs() && z.abs() >= y.abs() => (2, z),
        _ if y.abs() >= x.abs() => (1, y),
        _ => (0, x),
    };
    2 * axis + usize::from(value < 0.0)
}

/// Where a direction meets the plane of a face, from 0 to 1 across it.
fn on_face(face: usize, direction: [f32; 3]) -> [f32; 3] {
    let [s, t, out] = FACES[face]
        .map(|axis| direction[usize::from(axis.unsigned_abs()) - 1] * f32::from(axis.signum()));
    [0.5 * (s / out + 1.0), 0.5 * (t / out + 1.0), 0.0]
}

/// A texel beyond the edge of a face is the nearest texel of the face next to it.
fn cube_texel(face: usize, [x, y]: [i64; 2], side: u32) -> [u32; 3] {
    let centre = |index: i64| (2.0 * index as f32 + 1.0) / side as f32 - 1.0;
    let mut direction = [0.0; 3];
    for (axis, along) in FACES[face].into_iter().zip([centre(x), centre(y), 1.0]) {
        direction[usize::from(axis.unsigned_abs()) - 1] = along * f32::from(axis.signum());
    }
    let face = face_towards(direction);
    let [x, y, _] = on_face(face, direction).map(|at| ((at * side as f32) as u32).min(side - 1));
    [x, y, face as u32]
}

/// The arguments of one read.
struct Read {
    sampler: Sampler,
    words: [Word; lookup::WORDS as usize],
}

impl Read {
    fn three(&self, slot: u32) -> [Word; 3] {
        [0, 1, 2].map(|index| self.words[slot as usize + index])
    }

    fn level(&self) -> Word {
        self.words[lookup::LEVEL as usize]
    }

    /// The texels that a filtered read blends: the level, the place and the weight of each.
    fn footprint(&self, image: &Image, kind: Lookup) -> Vec<(u32, [u32; 3], f32)> {
        let dimension = self.sampler.dimension;
        let given = self.three(lookup::COORDINATES).map(Word::float);
        let face = (dimension == Dimension::Cube).then(|| face_towards(given));
        let place = face.map_or(given, |face| on_face(face, given));
        let axes = if dimension == Dimension::Volume { 3 } else { 2 };

        let texels_crossed = |slot| {
            let step = self.three(slot).map(Word::float);
            let step = face.map_or(step, |face| {
                let moved = on_face(face, [0, 1, 2].map(|axis| given[axis] + step[axis]));
                [0, 1, 2].map(|axis| moved[axis] - place[axis])
            });
            let along = (0..axes).map(|axis| step[axis] * image.size[axis] as f32);
            along.fold(0.0, |sum: f32, along| sum + along * along).sqrt()
        };
        let mut detail = self.level().float();
        if kind == Lookup::Gradients {
            detail += libm::log2f(texels_crossed(lookup::DX).max(texels_crossed(lookup::DY)));
        }

        let (filter, levels) = image.levels_for(detail);
        let mut texels = Vec::new();
        for (level, share) in levels {
            let size = image.size_at(level, dimension);
            for corner in 0..if filter == Filter::Linear { 1 << axes } else { 1 } {
                let (mut at, mut weight) = ([0i64; 3], share);
                for axis in 0..axes {
                    let texel = place[axis] * size[axis] as f32
                        - if filter == Filter::Linear { 0.5 } else { 0.0 };
                    let (far, beyond) = (corner >> axis & 1, texel - texel.floor());
                    at[axis] = i64::from(texel.floor() as i32)
                        + far
                        + i64::from(self.three(lookup::OFFSET)[axis].int());
                    if filter == Filter::Linear {
                        weight *= if far == 1 { beyond } else { 1.0 - beyond };
                    }
                }
                let mut wrapped =
                    [0, 1, 2].map(|axis| image.sampling.wrap[axis].apply(at[axis], size[axis]));
                if let Some(face) = face {
                    wrapped = cube_texel(face, [at[0], at[1]], size[0]);
                } else if dimension == Dimension::Layers {
                    wrapped[2] = Wrap::Clamp.apply((given[2] + 0.5).floor() as i64, size[2]);
                }
                texels.extend((weight > 0.0).then_some((level, wrapped, weight)));
            }
        }
        texels
    }

    /// The one texel of `texelFetch`, if it lies inside the texture.
    fn fetched(&self, image: &Image) -> Option<(u32, [u32; 3], f32)> {
        let (level, given, offset) =
            (self.level().0, self.three(lookup::COORDINATES), self.three(lookup::OFFSET));
        let at = [0, 1, 2].map(|axis| given[axis].0.wrapping_add(offset[axis].0));
        let size = image.size_at(level, self.sampler.dimension);
        (level < image.levels && (0..3).all(|axis| at[axis] < size[axis]))
            .then_some((level, at, 1.0))
    }

    fn blend(&self, taps: &[Tap]) -> [Word; 4] {
        let sum = |value: &dyn Fn(&Tap) -> f32| {
            taps.iter().fold(0.0, |sum, tap| sum + tap.weight * value(tap)).into()
        };
        if self.sampler.shadow {
            // The comparison is `LEQUAL`, which is what WebGL starts with.
            let depth = self.words
                [(lookup::COORDINATES + u32::from(self.sampler.coordinates()) - 1) as usize];
            [sum(&|tap| f32::from(depth.float().clamp(0.0, 1.0) <= tap.value[0].float())); 4]
        } else if self.sampler.scalar == Scalar::Float {
            [0, 1, 2, 3].map(|channel| sum(&|tap| tap.value[channel].float()))
        } else {
            taps.first().map_or([Word(0); 4], |tap| tap.value)
        }
    }
}

impl Invocation {
    pub(super) fn sample(
        &mut self,
        program: &Program,
        textures: &mut dyn Textures,
        (to, block): (Address, Address),
        sampler: Sampler,
        kind: Lookup,
    ) {
        let read = Read {
            sampler,
            words: std::array::from_fn(|index| self.memory[block as usize + index]),
        };
        let texture = read.words[lookup::TEXTURE as usize].0;
        let alone = std::mem::take(&mut self.derived_alone);
        let one = if sampler.scalar == Scalar::Float { Word::from(1.0) } else { Word(1) };
        let result = match (textures.image(texture), kind) {
            (None, Lookup::Size) => [Word(0); 4],
            (None, _) => [Word(0), Word(0), Word(0), one],
            (Some(image), Lookup::Size) => {
                let [width, height, depth] = image.size_at(read.level().0, sampler.dimension);
                [width, height, depth, 0].map(Word)
            }
            (Some(image), _) => {
                let texels = if kind == Lookup::Fetch {
                    read.fetched(&image).into_iter().collect()
                } else {
                    read.footprint(&image, kind)
                };
                if kind == Lookup::Fetch && texels.is_empty() {
                    self.report(program, say!("undefined_fetch"));
                } else if alone && kind == Lookup::Gradients && image.sampling.mip.is_some() {
                    self.report(program, say!("undefined_derivative"));
                }
                let tap = |(level, at, weight)| Tap {
                    texture,
                    level,
                    at,
                    weight,
                    value: textures.texel(texture, level, at),
                };
                self.pending_taps = texels.into_iter().map(tap).collect();
                read.blend(&self.pending_taps)
            }
        };
        self.steps_left -= 50;
        let count = kind.result(sampler).size() as usize;
        self.memory[to as usize..][..count].copy_from_slice(&result[..count]);
    }
}
