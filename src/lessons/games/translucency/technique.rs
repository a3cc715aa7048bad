//! The one part of blending that is not in the shader.

/// Files keep colour and alpha apart. Blending by each pixel's alpha needs the colour multiplied by
/// it, which is done once, before the picture is ever drawn.
pub fn premultiply([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let scale = |channel: u8| ((u32::from(channel) * u32::from(alpha) + 127) / 255) as u8;
    [scale(red), scale(green), scale(blue), alpha]
}
