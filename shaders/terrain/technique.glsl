// The vertex shader lifts each vertex of a flat grid by the grey of its pixel. The fragment shader
// turns grass into rock as the land rises.

// Black is the lowest ground, and white lies `range` above it. White is 255 or 65535.
float height_of_grey(float grey, float white, float lowest, float range) {
    return lowest + range * grey / white;
}

// A pixel's column becomes x and its row becomes z. `last` is the picture's last column and row,
// so its middle lands on the origin, and `cell` is the distance between neighbouring vertices.
vec3 grid_vertex(vec2 pixel, vec2 last, float cell, float y) {
    vec2 place = (pixel - last / 2.0) * cell;
    return vec3(place.x, y, place.y);
}

// The heights of the four neighbours give the slope each way, over a run of two cells. The normal
// leans away from the rise.
vec3 slope_normal(float west, float east, float north, float south, float cell) {
    float rise_x = east - west;
    float rise_z = south - north;
    vec3 normal = vec3(-rise_x, 2.0 * cell, -rise_z);
    return normal * inversesqrt(max(dot(normal, normal), 1e-20));
}

// There is no rock up to the height `start`, and nothing else from `span` above that.
float share_of_rock(float y, float start, float span) {
    // With no room to fade in, the change is sudden.
    if (span == 0.0) return step(start, y);
    return clamp((y - start) / span, 0.0, 1.0);
}

// Both textures are laid on from straight above, and repeat every `breadth` along x and z.
vec2 ground_uv(vec3 position, float breadth) {
    return position.xz / breadth;
}

vec3 ground_color(vec3 grass, vec3 rock, float share) {
    return share * rock + (1.0 - share) * grass;
}
