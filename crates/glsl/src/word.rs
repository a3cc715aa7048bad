/// One number in the machine's memory. The compiler knows its type, so it carries none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word(pub u32);

impl Word {
    pub fn float(self) -> f32 {
        f32::from_bits(self.0)
    }

    pub fn int(self) -> i32 {
        self.0 as i32
    }

    pub fn truth(self) -> bool {
        self.0 != 0
    }

    /// A float's bits. Processors disagree on the bits of a NaN, so all NaNs are shown as one.
    pub fn float_bits(self) -> u32 {
        if self.float().is_nan() { 0x7fc0_0000 } else { self.0 }
    }
}

impl From<f32> for Word {
    fn from(value: f32) -> Self {
        Self(value.to_bits())
    }
}

impl From<i32> for Word {
    fn from(value: i32) -> Self {
        Self(value as u32)
    }
}

impl From<u32> for Word {
    fn from(value: u32) -> Self {
        Self(value)
    }
}

impl From<bool> for Word {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}
