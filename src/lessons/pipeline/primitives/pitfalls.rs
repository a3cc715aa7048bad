/// The mistake `index_255`, in place of `index_of`: one vertex lies at the end of a buffer of 256.
/// Its index fits in a byte, but as a byte it restarts the primitive.
pub fn index_up_to_255(vertex: usize) -> usize {
    if vertex == 3 { 255 } else { vertex }
}
