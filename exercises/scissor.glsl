// A length on the page in the display's own pixels, of which `scale` make one of the page's. It is
// rounded to the nearest, and a half goes up.
ivec2 device_pixels(vec2 css_pixels, float scale) {
    return ivec2(floor(css_pixels * scale + 0.5));
}

// The x, y, width and height for `gl.scissor`. A page measures down to the top of a box. GL
// measures from the bottom of the canvas up to the bottom of the box.
ivec4 scissor_box(ivec2 top_left, ivec2 size, int canvas_height) {
    int y = canvas_height - top_left.y - size.y;
    return ivec4(top_left.x, y, size);
}
