export const add = (a, b) => a.map((value, axis) => value + b[axis]);

export const subtract = (a, b) => a.map((value, axis) => value - b[axis]);

export const scale = (k, v) => v.map((value) => k * value);

export const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);

export const cross = ([x, y, z], [u, v, w]) => [y * w - z * v, z * u - x * w, x * v - y * u];

export const normalise = (v) => v.map((value) => value / Math.hypot(...v));

export const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export const radians = (degrees) => (degrees * Math.PI) / 180;
