uniform float rings;  // = 30 in 5..80
uniform float ripple; // = 0.02 in 0..0.1

// From the middle of the picture, in its heights.
vec2 centred(vec2 pixel, vec2 size) {
    return (pixel - 0.5 * size) / size.y;
}

// The colour of the pixel at fragCoord. As on Shadertoy,
// there are iTime, iResolution, iMouse and iChannel0.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 size = iResolution.xy;
    vec2 p = centred(fragCoord, size);
    vec2 drop = vec2(0.0);
    if (iMouse.x > 0.0) drop = centred(iMouse.xy, size);

    float d = distance(p, drop);
    float wave = sin(rings * d - 4.0 * iTime) * exp(-2.0 * d);
    p += ripple * wave * (p - drop) / (d + 0.05);

    vec2 texels = vec2(textureSize(iChannel0, 0));
    vec2 uv = 0.5 + p * texels.y / texels;
    vec3 color = texture(iChannel0, uv).rgb;
    fragColor = vec4(color * (0.9 + 0.3 * wave), 1.0);
}
