export const CORAL = [1.0, 0.48, 0.4];

export const AMBER = [1.0, 0.76, 0.27];

export const LIME = [0.61, 0.86, 0.3];

export const TEAL = [0.24, 0.84, 0.77];

export const BLUE = [0.38, 0.68, 1.0];

export const VIOLET = [0.75, 0.61, 1.0];

export const SLATE = [0.13, 0.17, 0.26];

export const STEEL = [0.27, 0.33, 0.44];

export const PAPER = [0.98, 0.96, 0.92];

export const SKY = [0.7, 0.85, 0.97];

export const GRASS = [0.55, 0.75, 0.39];

export const PINE = [0.18, 0.49, 0.38];

export const WATER = [0.25, 0.59, 0.79];
