// No corners are sent to the GPU. Each sprite has four vertices in a row, so a vertex can work out
// from its index which sprite it belongs to and which corner it is, and fetch the rest.
ivec2 sprite_and_corner(int vertex) {
    return ivec2(vertex >> 2, vertex & 3);
}

// A texture's side is limited, so a long array is folded into rows. This is (a % b, a / b), but few
// GPUs have an instruction that divides integers, so it takes a float's.
ivec2 column_and_row(int a, int b) {
    int row = int((float(a) + 0.5) / float(b));
    return ivec2(a - row * b, row);
}

// Each of the two tables holds one float a sprite, just as the CPU's array does.
vec2 fetch_position(sampler2D xs, sampler2D ys, ivec2 slot) {
    return vec2(texelFetch(xs, slot, 0).r, texelFetch(ys, slot, 0).r);
}

// A position runs from 0 to 1 across the room. On whole pixels a sprite stays sharp.
vec2 corner_pixel(vec2 position, vec2 room, vec2 corner, float zoom) {
    return floor(position * room) + corner * zoom;
}
