//! The limits of a parameter, and hints for the input that the shell makes for it.

#[derive(Clone, Copy, Default)]
pub struct Control {
    /// Of a number, of each coordinate of a vector, of a camera's distance or a text's length.
    pub range: Option<(f32, f32)>,
    /// A camera's lowest and highest pitch, in degrees.
    pub pitch: (f32, f32),
    pub pitfall: bool,
    pub logarithmic: bool,
    pub restarts: bool,
    /// `name=a|b`, or several joined by `&`: the settings under which this one has an effect.
    pub when: &'static str,
    pub staged_with: &'static str,
    pub overrides: &'static [(&'static str, &'static str)],
}

/// A choice or a colour.
pub const fn pick() -> Control {
    Control {
        range: None,
        pitch: (0.0, 0.0),
        pitfall: false,
        logarithmic: false,
        restarts: false,
        when: "",
        staged_with: "",
        overrides: &[],
    }
}

pub const fn toggle() -> Control {
    pick()
}

/// A switch that runs a classic mistake.
pub const fn pitfall() -> Control {
    Control { pitfall: true, ..pick() }
}

pub const fn slider(min: f32, max: f32) -> Control {
    Control { range: Some((min, max)), ..pick() }
}

/// A slider for an integer.
pub const fn whole(min: i32, max: i32) -> Control {
    slider(min as f32, max as f32)
}

/// A vector, usually with a handle in the picture.
pub const fn drag(min: f32, max: f32) -> Control {
    slider(min, max)
}

/// A camera that stays above the ground, between two distances from its target.
pub const fn orbit(nearest: f32, furthest: f32) -> Control {
    slider(nearest, furthest).pitch(2.0, 85.0)
}

/// The reader's own text, of at most `characters`.
pub const fn field(characters: i32) -> Control {
    whole(0, characters)
}

impl Control {
    pub const fn pitch(self, lowest: f32, highest: f32) -> Self {
        Self { pitch: (lowest, highest), ..self }
    }

    /// Equal steps of the slider multiply the value. The minimum must be above 0.
    pub const fn logarithmic(self) -> Self {
        Self { logarithmic: true, ..self }
    }

    /// A change starts the lesson again from tick 0.
    pub const fn restarts(self) -> Self {
        Self { restarts: true, ..self }
    }

    /// The control is hidden under other settings. A pitfall's switch stays, and brings them about.
    /// Beside the parameters there is `file`, which is 1 while the reader's own file is open.
    pub const fn when(self, condition: &'static str) -> Self {
        Self { when: condition, ..self }
    }

    /// Settings under which a pitfall is easy to see, such as a camera. Switching it on brings
    /// them about, but it is at work without them too.
    pub const fn staged_with(self, settings: &'static str) -> Self {
        Self { staged_with: settings, ..self }
    }

    /// The parameters that a pitfall puts its own values in place of, each with the condition
    /// under which it does, if there is one.
    pub const fn overrides(self, names: &'static [(&'static str, &'static str)]) -> Self {
        Self { overrides: names, ..self }
    }

    pub fn limits(&self) -> (f32, f32) {
        self.range.unwrap_or((f32::MIN, f32::MAX))
    }
}
