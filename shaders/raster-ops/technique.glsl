// Any raster operation, on the pattern, the source and the destination. Bit 4p + 2s + d of its
// truth table is the result for the bits p, s and d. Each row that gives 1 adds the bits that match
// it, 24 at a time.
ivec3 raster_op(int truth_table, ivec3 p, ivec3 s, ivec3 d) {
    ivec3 result = ivec3(0);
    for (int row = 0; row < 8; row++) {
        if ((truth_table >> row & 1) == 0) continue;
        result |= (row / 4 == 1 ? p : ~p) & (row / 2 % 2 == 1 ? s : ~s) & (row % 2 == 1 ? d : ~d);
    }
    return result & 255;
}

// A colour key needs no mask: pixels of exactly that colour are not copied. So the figure itself
// must never use it.
bool is_key(ivec3 source, ivec3 key) {
    return source == key;
}
