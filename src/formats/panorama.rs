//! A Radiance `.hdr` picture of all the surroundings: longitude across it, and latitude down.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, UVec2, Vec2, Vec3, ivec2, uvec2, vec2};
use image::codecs::hdr::HdrDecoder;
use image::{ImageDecoder, ImageError};

use super::{Diagnostic, File, picture};
use crate::world::CubeMap;

/// The sides that a face may have. A quarter of the panorama's width keeps its detail.
const SIDES: (u32, u32) = (256, 1024);

pub fn rank(file: File) -> Option<u8> {
    (file.extension() == "hdr").then_some(0)
}

pub fn is_one(file: File) -> Result<bool, Diagnostic> {
    Ok(rank(file).is_some() || has_signature(file.bytes()?))
}

fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(b"#?")
}

pub fn read(file: File) -> Result<CubeMap, Diagnostic> {
    let panorama @ Panorama { size, .. } = &decode(file.bytes()?)?;
    if size.x.abs_diff(2 * size.y) > size.y / 50 + 1 {
        file.note(Diagnostic::new("", "panorama.shape", &[&size.x, &size.y]));
    }
    Ok(panorama.on_a_cube())
}

struct Panorama {
    size: UVec2,
    light: Vec<Vec3>,
}

fn decode(bytes: &[u8]) -> Result<Panorama, Diagnostic> {
    if !has_signature(bytes) {
        let cause = if bytes.is_empty() { "empty" } else { "panorama.unknown" };
        return Err(Diagnostic::new("", cause, &[]));
    }
    let refusal = |error| match error {
        ImageError::IoError(_) => picture::cut_short(bytes),
        ImageError::Unsupported(_) => Diagnostic::new("", "panorama.unsupported", &[]),
        _ => Diagnostic::new("", "panorama.damaged", &[]),
    };
    // The strict reader would refuse the signature `#?RGBE`, which many programs write.
    let decoder = HdrDecoder::new_nonstrict(bytes).map_err(refusal)?;
    let size = UVec2::from(decoder.dimensions());
    picture::check_size(size)?;
    let mut light = bytemuck::zeroed_vec(size.element_product() as usize);
    decoder.read_image(bytemuck::cast_slice_mut(&mut light)).map_err(refusal)?;
    Ok(Panorama { size, light })
}

impl Panorama {
    /// Its middle lies along −z, where a lesson's camera first looks.
    fn towards(&self, direction: Vec3) -> Vec3 {
        let Vec3 { x, y, z } = direction;
        let uv = vec2(0.5 + x.atan2(-z) / TAU, 0.5 - y.atan2(vec2(x, z).length()) / PI);
        let (at, size) = (uv * self.size.as_vec2() - 0.5, self.size.as_ivec2());
        let (corner, share) = (at.floor().as_ivec2(), at - at.floor());
        let texel = |step: IVec2| {
            let IVec2 { x, y } = corner + step;
            let light =
                self.light[(y.clamp(0, size.y - 1) * size.x + x.rem_euclid(size.x)) as usize];
            light.min(Vec3::splat(CubeMap::BRIGHTEST))
        };
        let row = |y| texel(ivec2(0, y)).lerp(texel(ivec2(1, y)), share.x);
        row(0).lerp(row(1), share.y)
    }

    fn on_a_cube(&self) -> CubeMap {
        let side = (self.size.x / 4).next_power_of_two().clamp(SIDES.0, SIDES.1);
        // One sample for each texel would step over a small sun.
        let each_way = ((self.size.x + 2 * side) / (4 * side)).max(1);
        CubeMap::from_fn(side, &mut |face, at| {
            let sample = |index: u32| {
                let within: Vec2 = uvec2(index % each_way, index / each_way).as_vec2() + 0.5;
                let uv = (at.as_vec2() + within / each_way as f32) / side as f32;
                self.towards(CubeMap::direction(face, uv))
            };
            (0..each_way * each_way).map(sample).sum::<Vec3>() / (each_way * each_way) as f32
        })
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;
    use image::Rgb;
    use image::codecs::hdr::HdrEncoder;

    use super::*;
    use crate::formats::Files;
    use crate::testing::{for_seeds, random_vec3};

    /// Each pixel's light is 2 more than its direction.
    fn compass(width: usize, height: usize) -> Vec<u8> {
        let pixel = |index: usize| {
            let longitude = (((index % width) as f32 + 0.5) / width as f32 - 0.5) * TAU;
            let latitude = (0.5 - ((index / width) as f32 + 0.5) / height as f32) * PI;
            let level = vec3(longitude.sin(), 0.0, -longitude.cos()) * latitude.cos();
            Rgb((level.with_y(latitude.sin()) + 2.0).into())
        };
        let (pixels, mut file) = (Vec::from_iter((0..width * height).map(pixel)), Vec::new());
        HdrEncoder::new(&mut file).encode(&pixels, width, height).unwrap();
        file
    }

    fn open(bytes: &[u8]) -> Result<(CubeMap, Vec<&'static str>), &'static str> {
        let files = Files::of(&[("a.hdr", bytes)]);
        let cube = read(files.first()).map_err(|refusal| refusal.cause)?;
        Ok((cube, files.pass.take().notes.iter().map(|note| note.cause).collect()))
    }

    #[test]
    fn each_direction_of_the_cube_has_the_light_of_that_direction() {
        let with_other_signature = [b"#?RGBE", &compass(128, 64)[10..]].concat();
        let (cube, notes) = open(&with_other_signature).unwrap();
        assert_eq!(notes, [""; 0]);
        for_seeds(|rng| {
            let direction = random_vec3(rng, 1.0).normalize();
            let (face, uv) = CubeMap::locate(direction);
            let light = cube.light(face, (uv * 255.99).as_uvec2());
            assert!(light.abs_diff_eq(direction + 2.0, 0.04), "{light} for {direction}");
        });
    }

    #[test]
    fn each_flaw_is_named() {
        let file = compass(16, 8);
        let refusal = |bytes: &[u8]| open(bytes).err();
        assert_eq!(open(&compass(16, 16)).unwrap().1, ["panorama.shape"]);
        assert_eq!(refusal(&file[..file.len() - 9]), Some("picture.cut_short"));
        assert_eq!(refusal(b"ENVI\nsamples = 5"), Some("panorama.unknown"));
        assert_eq!(refusal(b"#?RADIANCE\n\n-Y 9000 +X 18000\n"), Some("limit.image"));
        assert_eq!(refusal(b"#?RADIANCE\n\n+Y 8 +X 16\n"), Some("panorama.unsupported"));
        assert_eq!(refusal(b"#?RADIANCE\n\n-Y x +X 16\n"), Some("panorama.damaged"));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused() {
        let file = compass(16, 8);
        for_seeds(|rng| {
            let mut damaged = file.clone();
            damaged[rng.usize(..file.len())] = rng.u8(..);
            if let Ok(Panorama { size, light }) = decode(&damaged) {
                assert_eq!(light.len() as u32, size.element_product());
            }
        });
    }
}
