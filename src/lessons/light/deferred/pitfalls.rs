/// The mistake `glass_in_buffer`, in place of `goes_in_g_buffer`: the glass takes the place of what
/// lies behind it.
pub fn everything_goes_in(_alpha: f32) -> bool {
    true
}
