use super::Image;

impl Image {
    /// Each colour times its alpha. Filtering such a picture gives no weight to clear texels, so
    /// their hidden colour cannot seep into the edges.
    pub fn premultiplied(&self) -> Self {
        let weigh =
            |level: u8, alpha: u8| ((u32::from(level) * u32::from(alpha) + 127) / 255) as u8;
        let pixels =
            self.pixels.iter().map(|&[r, g, b, a]| [weigh(r, a), weigh(g, a), weigh(b, a), a]);
        Self { size: self.size, pixels: pixels.collect() }
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn every_level_is_rounded_to_the_nearest() {
        let image = Image::from_fn(uvec2(256, 256), |at| [at.x as u8, 0, 255, at.y as u8]);
        for (&[level, .., alpha], &after) in image.pixels.iter().zip(&image.premultiplied().pixels)
        {
            let exact = f64::from(level) * f64::from(alpha) / 255.0;
            assert_eq!(after, [exact.round() as u8, 0, alpha, alpha]);
        }
    }
}
