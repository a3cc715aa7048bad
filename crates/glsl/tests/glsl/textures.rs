//! Reads of a texture whose texels hold their own place: x, y, z and the level.

use glsl::{Filter, Image, Sampling, Shader, Stage, Textures, Word, Wrap};

use crate::numbers;

struct Places(Sampling);

impl Textures for Places {
    fn image(&mut self, _: u32) -> Option<Image> {
        Some(Image { size: [8, 8, 6], levels: 4, sampling: self.0 })
    }

    fn texel(&mut self, _: u32, level: u32, [x, y, z]: [u32; 3]) -> [Word; 4] {
        [x, y, z, level].map(|number| (number as f32).into())
    }
}

fn read(filter: Filter, mip: Option<Filter>, wrap: Wrap, expression: &str) -> Vec<f64> {
    let source = "uniform sampler2D flat2; uniform samplerCube cube; uniform sampler3D volume;
        uniform sampler2DArray layers; uniform sampler2DShadow shadow;";
    let mut textures = Places(Sampling { magnify: filter, minify: filter, mip, wrap: [wrap; 3] });
    numbers(
        &Shader::compile(source, Stage::Any).unwrap().evaluate(expression, &mut textures).unwrap(),
    )
}

#[test]
fn wrapping_and_filtering() {
    let outside = "texture(flat2, vec2(1.2, -0.1)).xy";
    assert_eq!(read(Filter::Nearest, None, Wrap::Repeat, outside), [1.0, 7.0]);
    assert_eq!(read(Filter::Nearest, None, Wrap::Clamp, outside), [7.0, 0.0]);
    assert_eq!(read(Filter::Nearest, None, Wrap::Mirror, outside), [6.0, 0.0]);
    assert_eq!(
        read(Filter::Linear, None, Wrap::Repeat, "texture(flat2, vec2(2.75 / 8.0, 0)).xy"),
        [2.25, 3.5]
    );
}

#[test]
fn mip_levels() {
    let level = |mip, expression| read(Filter::Nearest, mip, Wrap::Clamp, expression)[3];
    assert_eq!(level(Some(Filter::Linear), "textureLod(flat2, vec2(0), 1.25)"), 1.25);
    assert_eq!(level(Some(Filter::Nearest), "textureLod(flat2, vec2(0), 1.75)"), 2.0);
    assert_eq!(level(Some(Filter::Linear), "textureLod(flat2, vec2(0), 99.0)"), 3.0);
    assert_eq!(level(None, "textureLod(flat2, vec2(0), 2.0)"), 0.0);
    assert_eq!(
        level(Some(Filter::Linear), "textureGrad(flat2, vec2(0), vec2(0.1, 0), vec2(0, 0.5))"),
        2.0
    );
}

#[test]
fn every_kind_of_read() {
    let nearest = |expression| read(Filter::Nearest, None, Wrap::Clamp, expression);
    assert_eq!(
        nearest("textureProjOffset(flat2, vec4(1, 0.5, 9, 2), ivec2(1, -1))"),
        [5.0, 1.0, 0.0, 0.0]
    );
    assert_eq!(
        nearest("texelFetchOffset(flat2, ivec2(1, 2), 1, ivec2(1, 1))"),
        [2.0, 3.0, 0.0, 1.0]
    );
    assert_eq!(nearest("texture(volume, vec3(0.5))"), [4.0, 4.0, 3.0, 0.0]);
    assert_eq!(nearest("texture(layers, vec3(0, 0, 1.6))"), [0.0, 0.0, 2.0, 0.0]);
    assert_eq!(nearest("texture(cube, vec3(-2, 1.1, 1.1))"), [6.0, 1.0, 1.0, 0.0]);
    assert_eq!(
        nearest("vec2(texture(shadow, vec3(0, 0, 0.5)), texture(shadow, vec3(0.5)))"),
        [0.0, 1.0]
    );
    assert_eq!(nearest("textureSize(layers, 1)"), [4.0, 4.0, 6.0]);
    // On the edge between +x and +z, half of the weight comes from each face.
    assert_eq!(read(Filter::Linear, None, Wrap::Clamp, "texture(cube, vec3(1, 0, 1)).z"), [2.0]);
}
