//! A bitmap is a rectangle and a car is not. AND a mask to cut a black, car-shaped hole in the
//! background, then OR a picture that is black everywhere else. Only then show the result.

use super::operation::Operation::{self, *};
use super::video::{Buffer, Video};
use super::{BLACK, Blit};
use crate::lessons::prelude::*;

/// A pixel of the mask, given the figure's pixel there, if it has one. AND with black clears a
/// pixel, and AND with white changes nothing.
pub fn mask_pixel(figure: Option<Color>) -> Color {
    if figure.is_some() { BLACK } else { WHITE }
}

/// OR with black changes nothing, so the figure drops into the hole and the rest stays as it was.
pub fn picture_pixel(figure: Option<Color>) -> Color {
    figure.unwrap_or(BLACK)
}

/// The display reads the front buffer all the time. So draw out of its sight, and present the frame
/// when it is finished.
pub fn draw_frame(video: &mut Video, blits: &[Blit]) {
    video.draw_background(Buffer::Back);
    for &blit in blits {
        video.blit(Buffer::Back, blit);
    }
    video.present();
}

/// An operation on one byte each of the pattern, the source and the destination.
pub fn apply(operation: Operation, p: u8, s: u8, d: u8) -> u8 {
    match operation {
        Blackness => 0,
        NotSrcErase => !(s | d),
        NotSrcCopy => !s,
        SrcErase => s & !d,
        DstInvert => !d,
        PatInvert => p ^ d,
        SrcInvert => s ^ d,
        SrcAnd => s & d,
        MergePaint => !s | d,
        MergeCopy => p & s,
        SrcCopy => s,
        SrcPaint => s | d,
        PatCopy => p,
        PatPaint => p | !s | d,
        Whiteness => 255,
    }
}

/// These three bytes hold all eight combinations of three bits, so the result for them tells the
/// shader all there is to know about an operation.
pub fn truth_table(operation: Operation) -> u8 {
    apply(operation, 0b1111_0000, 0b1100_1100, 0b1010_1010)
}
