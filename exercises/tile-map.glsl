// The top left corner of a tile in the atlas. Ids count along its rows, from 0. There is a
// `margin` round all the tiles, and `spacing` between one tile and the next.
vec2 source(int id, int columns, vec2 tile, float margin, float spacing) {
    vec2 place = vec2(id % columns, id / columns);
    return place * (tile + spacing) + margin;
}

// The top left corner of a cell in the picture.
vec2 destination(ivec2 cell, vec2 tile) {
    return vec2(cell) * tile;
}
