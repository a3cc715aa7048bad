//! Makes a picture smaller, without aliasing and without dark fringes.

use glam::{UVec2, Vec4, vec4};

use super::Image;

/// The largest size of the same shape that has at most `side` pixels a side.
pub fn size_within(size: UVec2, side: u32) -> UVec2 {
    let longest = size.max_element().max(side);
    ((size * side + longest / 2) / longest).max(UVec2::ONE)
}

/// A tent filter, down the columns and then along the row. Colours count by their alpha.
pub fn to_size(image: &Image, size: UVec2) -> Image {
    let width = image.size.x as usize;
    let columns: Vec<_> = (0..size.x).map(|x| tent(x, size.x, image.size.x)).collect();
    let mut pixels = Vec::with_capacity(size.element_product() as usize);
    let mut row = vec![Vec4::ZERO; width];
    for y in 0..size.y {
        row.fill(Vec4::ZERO);
        for (source, weight) in tent(y, size.y, image.size.y) {
            for (sum, &[r, g, b, a]) in row.iter_mut().zip(&image.pixels[source * width..]) {
                *sum += vec4(r.into(), g.into(), b.into(), 1.0) * (f32::from(a) * weight);
            }
        }
        for taps in &columns {
            let mut sum = Vec4::ZERO;
            for &(x, weight) in taps {
                sum += row[x] * weight;
            }
            let color = sum / sum.w.max(f32::MIN_POSITIVE) + 0.5;
            pixels.push([color.x as u8, color.y as u8, color.z as u8, (sum.w + 0.5) as u8]);
        }
    }
    Image { size, pixels }
}

/// Which of `before` pixels make pixel `index` of `after`, with weights that add up to 1.
fn tent(index: u32, after: u32, before: u32) -> Vec<(usize, f32)> {
    let radius = before as f32 / after as f32;
    let centre = (index as f32 + 0.5) * radius - 0.5;
    let last = ((centre + radius) as usize).min(before as usize - 1);
    let taps = ((centre - radius).ceil() as usize..=last)
        .map(|source| (source, (radius - (source as f32 - centre).abs()).max(0.0)));
    let total: f32 = taps.clone().map(|(_, weight)| weight).sum();
    taps.map(|(source, weight)| (source, weight / total)).collect()
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn the_shape_is_kept_and_no_side_vanishes() {
        assert_eq!(size_within(uvec2(8192, 2048), 4096), uvec2(4096, 1024));
        assert_eq!(size_within(uvec2(1, 8193), 4096), uvec2(1, 4096));
        assert_eq!(size_within(uvec2(4096, 7), 4096), uvec2(4096, 7));
    }

    #[test]
    fn fine_stripes_become_grey() {
        let stripes = Image::from_fn(uvec2(40, 4), |at| [(at.x % 2 * 200) as u8, 9, 0, 255]);
        let small = to_size(&stripes, uvec2(20, 2));
        assert!((1..19).all(|x| small.pixel(uvec2(x, 1)) == [100, 9, 0, 255]));
    }

    #[test]
    fn the_colour_of_clear_pixels_does_not_seep_out() {
        let half = |at: UVec2| if at.x < 15 { [0, 200, 0, 255] } else { [255, 0, 255, 0] };
        let small = to_size(&Image::from_fn(uvec2(31, 7), half), uvec2(17, 4));
        let shown = || small.pixels.iter().filter(|pixel| pixel[3] > 0);
        assert!(shown().all(|pixel| pixel[..3] == [0, 200, 0]));
        assert!(shown().any(|pixel| pixel[3] < 255));
    }
}
