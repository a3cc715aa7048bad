// The mistake `y_from_top`, in place of `scissor_box`: GL is given the page's y, which mirrors the
// box about the middle of the canvas.
ivec4 box_from_the_top(ivec2 top_left, ivec2 size, int canvas_height) {
    int y = top_left.y;
    return ivec4(top_left.x, y, size);
}
