// The mistake `whole_steps`, in place of `to_screen`: a step goes a whole diamond, not half of one.
vec2 to_screen_in_whole_steps(vec2 cell, vec2 tile) {
    return vec2(cell.x - cell.y, cell.x + cell.y) * tile;
}

// The mistake `short_range`, in place of `reach`: a whole screen's width of tiles each way sounds
// like plenty, but it takes no account of the screen's height.
int short_reach(vec2 screen, vec2 tile) {
    return int(screen.x / tile.x);
}

// The mistake `wrong_order`, in place of `is_behind`: what is far away is drawn last.
bool is_in_front(vec2 cell, vec2 other) {
    return cell.x + cell.y > other.x + other.y;
}
