// The mistake `half_screen`, in place of `visible_range`: a screenful of whole tiles about the
// player's own. It forgets that the player is usually part of the way across that tile.
ivec2 half_a_screen_each_way(float centre, float screen, float tile, int count) {
    int own = int(floor(centre / tile));
    int each_way = int(screen / 2.0 / tile);
    return ivec2(max(own - each_way, 0), min(own + each_way - 1, count - 1));
}

// The mistake `centre_on_map`, in place of `follow`: the middle of the screen stays on the map, but
// the rest of the screen does not.
float follow_to_the_edge(float player, float screen, float map) {
    return clamp(player, 0.0, map);
}
