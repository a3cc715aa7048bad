// The mistake `no_swap`, in place of `strip_triangle`: every second triangle is wound the wrong way,
// and culling would drop it.
ivec3 strip_without_swaps(int i) {
    return ivec3(i, i + 1, i + 2);
}
