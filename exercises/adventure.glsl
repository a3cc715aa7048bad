// The way that the player wants to go, at length 1. With no wish, it is zero.
vec2 heading(vec2 wish) {
    return wish == vec2(0.0) ? wish : normalize(wish);
}

// The first column and row of the collision grid that the feet overlap, and then the last. The feet
// are a box of 8 by 6 pixels about this point, and a cell is 8 pixels a side.
ivec4 cells_under(vec2 feet) {
    vec2 reach = vec2(4.0, 3.0);
    ivec2 first = ivec2(floor((feet - reach) / 8.0));
    ivec2 last = ivec2(ceil((feet + reach) / 8.0)) - 1;
    return ivec4(first, last);
}

// The camera follows the walker, but stops half a screen short of each edge of the map. On an axis
// where the map is smaller than the screen, it is centred.
vec2 camera_centre(vec2 feet, vec2 screen, vec2 map) {
    vec2 margin = min(screen, map) / 2.0;
    return clamp(feet, margin, map - margin);
}
