use super::Blit;
use super::video::{Buffer, Video};
use crate::lessons::prelude::*;

/// The mistake `not_black`, in place of `picture_pixel`: the bits of the surround are ORed into the
/// background too.
pub fn picture_on_grey(figure: Option<Color>) -> Color {
    figure.unwrap_or(STEEL)
}

/// The mistake `no_back_buffer`, in place of `draw_frame`: it draws on the buffer that the display
/// is reading, so each row shows only what was done by the time that the beam reached it.
pub fn draw_on_screen(video: &mut Video, blits: &[Blit]) {
    video.draw_background(Buffer::Front);
    for &blit in blits {
        video.blit(Buffer::Front, blit);
    }
}
