/// The mistake `straight_alpha`, in place of `premultiply`: the pixel is used as the file has it,
/// so even a clear one adds all of its colour.
pub fn leave_straight([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    [red, green, blue, alpha]
}
