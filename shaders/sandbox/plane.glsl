uniform float rings;  // = 30 in 5..80
uniform float ripple; // = 0.02 in 0..0.1

// The colour of the pixel at fragCoord. You also have iTime,
// iResolution, iMouse and iChannel0, as on Shadertoy.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 centre = iMouse.x > 0.0 ? iMouse.xy : iResolution.xy / 2.0;
    vec2 p = (fragCoord - centre) / iResolution.y;
    float d = length(p);
    float wave = sin(rings * d - 4.0 * iTime) * exp(-2.0 * d);
    vec2 uv = fragCoord / iResolution.y + ripple * wave * p / (d + 0.05);
    vec3 color = texture(iChannel0, uv).rgb;
    fragColor = vec4(color * (0.9 + 0.3 * wave), 1.0);
}
