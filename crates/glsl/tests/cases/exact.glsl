// A digest of the bits of every function that a processor or a library could round in its own way.
// The native tests and those of glsl.js, in Node and in a browser, all demand the number below.
// digest: 1476618275
uint sum = 0u;

void add(vec4 values) {
    uvec4 bits = floatBitsToUint(values);
    for (int i = 0; i < 4; i++) sum = (sum ^ bits[i]) * 16777619u + (sum >> 15);
}

uint digest() {
    for (int i = -300; i <= 300; i++) {
        vec4 x = float(i) * vec4(0.0033, 0.37, 1234.5, 1e-41), y = x.yzxw + 0.7;
        add(sin(x)); add(cos(x)); add(tan(x)); add(asin(x)); add(acos(x)); add(atan(x, y));
        add(sinh(x)); add(cosh(x)); add(tanh(x)); add(asinh(x)); add(acosh(x)); add(atanh(x));
        add(pow(x, y)); add(exp(x)); add(exp2(x)); add(log(x)); add(log2(x)); add(inversesqrt(x));
        add(x * y + x / y); add(mod(x, y)); add(round(x)); add(min(x, -x)); add(max(x, sqrt(x)));
        add(normalize(x)); add(refract(x, y, 0.7)); add(smoothstep(x, y, x.wzyx));
        add(inverse(mat4(x, y, sin(x), cos(y))) * x); add(vec4(ivec4(x * 1e6)) + vec4(uvec4(x)));
        add(vec4(unpackHalf2x16(packHalf2x16(x.xz)), unpackSnorm2x16(packSnorm2x16(x.xy))));
    }
    return sum;
}
