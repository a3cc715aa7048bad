// Where a point of the map lands on the screen, whose middle shows the player.
vec2 map_to_screen(vec2 point, vec2 player, vec2 screen) {
    return point - player + screen / 2.0;
}

// On one axis, the first and the last tile that the screen touches. The screen is `screen` pixels
// long with its middle at `centre`, and the map has `count` tiles of `tile` pixels each.
ivec2 visible_range(float centre, float screen, float tile, int count) {
    int first = int(floor((centre - screen / 2.0) / tile));
    int last = int(ceil((centre + screen / 2.0) / tile)) - 1;
    return ivec2(max(first, 0), min(last, count - 1));
}

// On one axis, where the camera is. It follows the player, but stops half a screen short of each
// end of the map. A map that is smaller than the screen is centred.
float follow(float player, float screen, float map) {
    float margin = min(screen, map) / 2.0;
    return clamp(player, margin, map - margin);
}
