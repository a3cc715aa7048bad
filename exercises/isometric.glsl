// How far cell (i, j) is from cell (0, 0) on the screen, for a diamond of width `tile.x` and
// height `tile.y`. The axis i runs down to the right, and j down to the left.
vec2 to_screen(vec2 cell, vec2 tile) {
    return vec2(cell.x - cell.y, cell.x + cell.y) * tile / 2.0;
}

// The inverse: the cell, with its fractions, of a point that is `offset` from the middle of cell
// (0, 0).
vec2 to_cell(vec2 offset, vec2 tile) {
    float across = offset.x / tile.x;
    float down = offset.y / tile.y;
    return vec2(down + across, down - across);
}

// How many cells to draw each way from the player, who is in the middle of the screen. A corner of
// the screen is the most cells away.
int reach(vec2 screen, vec2 tile) {
    vec2 diamonds = screen / 2.0 / tile;
    return int(ceil(diamonds.x + diamonds.y));
}

// Whether `cell` is drawn before `other`, which it is if it is no lower on the screen.
bool is_behind(vec2 cell, vec2 other) {
    return cell.x + cell.y <= other.x + other.y;
}
