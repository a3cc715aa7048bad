//! The loop of `works/glsl.js`, in Rust. The benchmark compiles it to wasm by itself.

#[derive(Clone, Copy)]
struct Vec3([f32; 3]);

impl Vec3 {
    fn plus_scaled(self, other: Self, scale: f32) -> Self {
        Self(std::array::from_fn(|axis| self.0[axis] + other.0[axis] * scale))
    }

    fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    fn cross(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn orbit(steps: i32) -> f32 {
    let (mut p, mut v, field) = (Vec3([1.0, 0.0, 0.5]), Vec3([0.0, 1.0, 0.0]), Vec3([0.1, 0.2, 0.3]));
    let mut sum = 0.0;
    for _ in 0..steps {
        v = v.plus_scaled(v.cross(field).plus_scaled(p, -1.0), 0.001);
        p = p.plus_scaled(v, 0.001);
        sum += p.dot(v);
    }
    sum
}
