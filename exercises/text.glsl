// The largest rectangle that has the bitmap's shape and fits in `room`.
vec2 rectangle_size(vec2 bitmap_size, vec2 room) {
    vec2 scales = room / bitmap_size;
    return bitmap_size * min(scales.x, scales.y);
}
