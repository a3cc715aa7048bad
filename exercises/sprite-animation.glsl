// The column of the sheet for a beat of the walk. Feet together is column 1, and the walk goes
// 1, 2, 1, 0, and round again.
int column(int beat) {
    int columns[4] = int[4](1, 2, 1, 0);
    return columns[beat % 4];
}

// The rectangle of the sheet to copy: its left, top, right and bottom.
vec4 cell(int column, int row, vec2 size) {
    vec2 corner = vec2(column, row) * size;
    return vec4(corner, corner + size);
}

// One stride of 4 pixels. Rows 0 to 3 face up, right, down and left, and y runs down.
vec2 take_step(vec2 position, int row) {
    vec2 ways[4] = vec2[4](vec2(0, -1), vec2(1, 0), vec2(0, 1), vec2(-1, 0));
    return position + ways[row] * 4.0;
}

// The furthest that a sprite's top left corner may go, with all of the sprite on the screen.
vec2 limit(vec2 screen, vec2 sprite) {
    return screen - sprite;
}

// The nearest place to `position` from (0, 0) to `furthest`.
vec2 keep_within(vec2 position, vec2 furthest) {
    return clamp(position, vec2(0.0), furthest);
}
