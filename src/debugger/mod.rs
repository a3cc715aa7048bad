//! Works one fragment out again on the CPU, from its vertices to its colour, and records each step.

mod raster;
pub mod reports;
mod textures;

use glam::{DVec2, IVec2, Vec4, dvec2, ivec2};
use glsl::{Ending, Invocation, Problem, Scalar, Shader, Stage, Storage, Variable, Word, run_quad};

use crate::world::{Corner, Fragment};
use raster::Primitive;
use reports::{CornerRun, FragmentTrace, Reporter};
use textures::GpuTextures;
pub use textures::ReadTexel;

/// GLSL lets a GPU take derivatives for each fragment, or once for a quad from its lower or its
/// upper row. Nothing says which a GPU does, so the first that gives its colour is taken.
const DERIVATIVE_LANES: [Option<usize>; 3] = [None, Some(0), Some(2)];

/// A GPU interpolates with rounding. That decides a pixel whose centre lies just on the edge of a
/// texel or of a test, so places this share of a pixel away are tried too.
const NUDGE: f64 = 1.0 / 512.0;
const NUDGES: [DVec2; 5] = [
    DVec2::ZERO,
    dvec2(NUDGE, NUDGE),
    dvec2(-NUDGE, -NUDGE),
    dvec2(NUDGE, -NUDGE),
    dvec2(-NUDGE, NUDGE),
];

/// How far two colours may differ in each channel, out of 255, and still agree.
const TOLERANCE: u8 = 2;

pub struct Debugger {
    fragment: Fragment,
    vertex_shader: Shader,
    fragment_shader: Shader,
}

/// A run, and how it ended.
type Run = (Invocation, Result<Ending, Box<Problem>>);

fn difference(ours: Option<[u8; 4]>, theirs: Option<[u8; 4]>) -> u8 {
    match (ours, theirs) {
        (Some(a), Some(b)) => a.into_iter().zip(b).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0),
        (None, None) => 0,
        _ => u8::MAX,
    }
}

fn floats(invocation: &Invocation, variable: Option<&Variable>) -> Vec4 {
    let mut vector = Vec4::W;
    for (slot, word) in
        vector.as_mut().iter_mut().zip(variable.map_or(&[][..], |it| invocation.get(it)))
    {
        *slot = word.float();
    }
    vector
}

impl Debugger {
    /// The error is that of a shader which the browser took and the interpreter does not.
    pub fn new(fragment: Fragment) -> Result<Self, reports::Problem> {
        let compile = |index: usize, stage| {
            let shader = Shader::compile_traced(&fragment.sources[index], stage);
            shader.map_err(|problem| Reporter::new(&fragment.paths, index).problem(&problem))
        };
        let (vertex_shader, fragment_shader) =
            (compile(0, Stage::Vertex)?, compile(1, Stage::Fragment)?);
        Ok(Self { fragment, vertex_shader, fragment_shader })
    }

    fn output(&self) -> Option<&Variable> {
        let is_color = |it: &&Variable| it.storage == Storage::Output && !it.is_built_in();
        self.fragment_shader.variables().iter().filter(is_color).min_by_key(|it| it.location)
    }

    /// The source of a fragment shader that draws one component of a site's value.
    pub fn watching(&self, site: usize, component: u8, visit: u32) -> Option<String> {
        self.fragment_shader.watching(site, &self.output()?.name, component, visit)
    }

    fn with_uniforms(&self, shader: &Shader) -> Invocation {
        let mut invocation = shader.invocation();
        for uniform in &self.fragment.uniforms {
            if let Some(variable) =
                shader.variable(&uniform.name).filter(|it| it.storage == Storage::Uniform)
            {
                invocation.set(variable, uniform.words.iter().copied().map(Word));
            }
        }
        invocation
    }

    fn run_corner(&self, corner: &Corner, textures: &mut GpuTextures) -> Run {
        let shader = &self.vertex_shader;
        let mut invocation = self.with_uniforms(shader);
        let inputs = shader
            .variables()
            .iter()
            .filter(|it| it.storage == Storage::Input && !it.is_built_in());
        for (place, input) in (0..).zip(inputs) {
            let attribute = corner.attributes.get(input.location.unwrap_or(place) as usize);
            invocation.set(input, attribute.unwrap_or(&Vec4::W).to_array().map(Word::from));
        }
        if let Some(id) = shader.variable("gl_VertexID") {
            invocation.set(id, [Word(corner.id)]);
        }
        let ending = shader.run(&mut invocation, textures);
        (invocation, ending)
    }

    /// The fragment shader's inputs at one pixel, which may lie outside the primitive.
    fn interpolate(
        &self,
        primitive: &Primitive,
        corners: &[Run],
        pixel: IVec2,
        nudge: DVec2,
    ) -> Invocation {
        let (shader, sample) = (&self.fragment_shader, primitive.sample(pixel, nudge));
        let mut invocation = self.with_uniforms(shader);
        for input in shader.variables().iter().filter(|it| it.storage == Storage::Input) {
            let words: Vec<Word> = match (&*input.name, self.vertex_shader.variable(&input.name)) {
                ("gl_FragCoord", _) => sample.coordinates.to_array().map(Word::from).into(),
                ("gl_PointCoord", _) => sample.point.to_array().map(Word::from).into(),
                ("gl_FrontFacing", _) => vec![self.fragment.is_front_facing.into()],
                (_, None) => Vec::new(),
                // The last vertex speaks for a whole flat primitive.
                (_, Some(output)) if input.flat => corners[corners.len() - 1].0.get(output).into(),
                (_, Some(output)) => {
                    let share = |index: usize| {
                        corners.iter().zip(sample.weights).map(move |((run, _), weight)| {
                            weight * f64::from(run.get(output)[index].float())
                        })
                    };
                    (0..output.ty.size() as usize)
                        .map(|index: usize| (share(index).sum::<f64>() as f32).into())
                        .collect()
                }
            };
            invocation.set(input, words);
        }
        invocation
    }

    /// The colour as an RGBA8 target stores it.
    fn color(&self, (invocation, ending): &Run) -> Option<[u8; 4]> {
        let output = self.output().filter(|it| it.ty.scalars()[0] == Scalar::Float);
        let bytes =
            floats(invocation, output).to_array().map(|channel| (channel * 255.0).round() as u8);
        (self.fragment.has_color && *ending == Ok(Ending::Returned)).then_some(bytes)
    }

    pub fn trace(&self, read_texel: ReadTexel) -> FragmentTrace {
        let fragment = &self.fragment;
        let mut textures = GpuTextures::new(&fragment.uniforms, read_texel);
        let corners: Vec<Run> =
            fragment.corners.iter().map(|it| self.run_corner(it, &mut textures)).collect();
        let built_in = |run: &Run, name| floats(&run.0, self.vertex_shader.variable(name));
        let positions = corners.iter().map(|run| built_in(run, "gl_Position")).collect();
        let primitive =
            Primitive::new(fragment, positions, built_in(&corners[0], "gl_PointSize").x);

        let (first, lane) =
            (fragment.pixel & !1, ((fragment.pixel.x & 1) + 2 * (fragment.pixel.y & 1)) as usize);
        let mut shade = |(nudge, shared_from)| {
            let mut quad = [0, 1, 2, 3].map(|lane| {
                self.interpolate(&primitive, &corners, first + ivec2(lane & 1, lane >> 1), nudge)
            });
            let ending =
                run_quad(&self.fragment_shader, &mut quad, lane, shared_from, &mut textures);
            quad.swap(0, lane);
            let [invocation, ..] = quad;
            (invocation, ending)
        };
        let agrees = |run: &Run| difference(self.color(run), fragment.color) <= TOLERANCE;
        let mut run = shade((DVec2::ZERO, None));
        if run.1.is_ok() && !agrees(&run) {
            let ways =
                NUDGES.into_iter().flat_map(|nudge| DERIVATIVE_LANES.map(|lane| (nudge, lane)));
            run = ways.skip(1).map(shade).find(agrees).unwrap_or(run);
        }

        let report = |stage, shader, (invocation, ending): &Run| {
            Reporter::new(&fragment.paths, stage).run(
                shader,
                invocation,
                ending.as_ref().err().map(|it| &**it),
            )
        };
        let weights = primitive.sample(fragment.pixel, DVec2::ZERO).weights;
        let corner = |((corner, run), weight): ((&Corner, &Run), f64)| CornerRun {
            id: corner.id,
            weight: weight as f32,
            run: report(0, &self.vertex_shader, run),
        };
        FragmentTrace {
            color: self.color(&run),
            gpu_color: fragment.color,
            agrees: agrees(&run),
            has_color: fragment.has_color,
            was_written: fragment.was_written,
            run: report(1, &self.fragment_shader, &run),
            corners: fragment.corners.iter().zip(&corners).zip(weights).map(corner).collect(),
            textures: reports::textures(&fragment.uniforms),
        }
    }
}
