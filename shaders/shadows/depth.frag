#version 300 es
precision highp float;
precision highp int;

// The GPU stores the depth by itself, and there is no colour to give.
void main() {}
