// What a depth buffer holds: not the distance, but a number from 0 to 1 that follows 1 / distance.

// The depth of a point that lies d ahead of the eye: 0 on the near plane, and 1 on the far one.
float depth_of(float d, float near, float far) {
    return far / (far - near) * (1.0 - near / d);
}

// The way back, from a depth to how far ahead of the eye it is.
float distance_of(float depth, float near, float far) {
    return near * far / (far - depth * (far - near));
}

// The nearest depth that a buffer of so many bits can hold.
float stored(float depth, int bits) {
    float steps = float((1 << bits) - 1);
    return floor(depth * steps + 0.5) / steps;
}
