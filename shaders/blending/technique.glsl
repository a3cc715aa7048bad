// A shader gives only the source. It cannot read the destination: blending comes after it. Alpha
// means nothing by itself, until a factor makes use of it.
vec4 source_color(vec3 color, float alpha) {
    return vec4(color, alpha);
}

// A picture with no alpha can make one from its brightness, so that its black parts are clear.
float brightness(vec3 color) {
    return (color.r + color.g + color.b) / 3.0;
}
