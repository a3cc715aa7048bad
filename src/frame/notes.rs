//! The words and numbers of a frame. They go to the page by key, to be translated and placed there.

use glam::{IVec2, Mat3, Mat4, Quat, Vec2, Vec3, Vec4};

use crate::input::Handle;
use crate::json::ToJson;
use crate::math::Color;
use crate::params::choices;

#[derive(Default)]
pub struct Notes {
    pub labels: Vec<Label>,
    pub handles: Vec<(Handle, Vec2)>,
    pub readouts: Vec<(&'static str, Readout)>,
    pub messages: Vec<&'static str>,
    /// The sketch that was drawn last, until anything else is drawn or the view changes.
    pub(super) sketch: Option<&'static str>,
}

choices! {
    /// Where a label lies from its point. The page moves it on if another is in the way.
    Side {
        Above = "above",
        Below = "below",
        Left = "left",
        Right = "right",
        /// Exactly on the point, and never moved.
        Centre = "centre",
        /// Its top left corner is on the point.
        Corner = "corner",
    }
}

choices! {
    Style {
        Tag = "tag",
        Plain = "plain",
        Title = "title",
    }
}

pub struct Label {
    pub(crate) key: &'static str,
    /// `None` when its point is out of view.
    pub(crate) at: Option<Vec2>,
    pub(crate) color: Color,
    pub(crate) side: Side,
    pub(crate) style: Style,
    pub(crate) values: [Option<Readout>; 3],
    /// The draw of the sketch that it annotates, and is left out with.
    pub(crate) sketch: Option<&'static str>,
}

impl Label {
    /// Fills the next of `{0}`, `{1}` and `{2}` in the label's words.
    pub fn value(&mut self, value: impl Into<Readout>) -> &mut Self {
        *self.values.iter_mut().find(|slot| slot.is_none()).expect("three values at most") =
            Some(value.into());
        self
    }

    pub fn side(&mut self, side: Side) -> &mut Self {
        self.side = side;
        self
    }

    /// Small, with no backing: for the ticks of an axis or the cells of a grid.
    pub fn plain(&mut self) -> &mut Self {
        self.style = Style::Plain;
        self
    }

    /// Large, as on a game's title screen.
    pub fn title(&mut self) -> &mut Self {
        self.style = Style::Title;
        self.side(Side::Centre)
    }
}

/// A number, a word, a vector or a matrix.
#[derive(Clone)]
pub enum Readout {
    Whole(i64),
    Number(f32),
    /// A key of `words` in the lesson's text; shown as it is if there is none.
    Word(&'static str),
    /// Shown as it is.
    Text(String),
    /// Column by column. A vector has one column.
    Cells {
        rows: u8,
        columns: u8,
        cells: [f32; 16],
    },
}

impl Readout {
    fn cells(rows: u8, values: &[f32]) -> Self {
        let mut cells = [0.0; 16];
        cells[..values.len()].copy_from_slice(values);
        Self::Cells { rows, columns: values.len() as u8 / rows, cells }
    }
}

impl ToJson for Readout {
    fn write(&self, out: &mut String) {
        match self {
            Self::Whole(number) => number.write(out),
            Self::Number(number) => number.write(out),
            Self::Word(word) => word.write(out),
            Self::Text(text) => text.write(out),
            Self::Cells { rows, columns: 1, cells } => cells[..usize::from(*rows)].write(out),
            Self::Cells { rows, columns, cells } => {
                let columns = cells[..usize::from(rows * columns)].chunks(usize::from(*rows));
                Vec::from_iter(columns).write(out);
            }
        }
    }
}

#[cfg(test)]
impl crate::json::Typed for Readout {
    fn name() -> String {
        // A matrix is a list of columns.
        "(number | string | number[] | number[][])".into()
    }
}

macro_rules! readouts {
    ($($value:ident: $type:ty => $readout:expr;)+) => {$(
        impl From<$type> for Readout {
            fn from($value: $type) -> Self {
                $readout
            }
        }
    )+};
}

readouts! {
    number: f32 => Self::Number(number);
    number: i32 => Self::Whole(number.into());
    number: u32 => Self::Whole(number.into());
    number: u8 => Self::Whole(number.into());
    number: usize => Self::Whole(number as i64);
    number: u64 => Self::Whole(number as i64);
    word: &'static str => Self::Word(word);
    text: String => Self::Text(text);
    vector: Vec2 => Self::cells(2, &vector.to_array());
    vector: IVec2 => vector.as_vec2().into();
    vector: Vec3 => Self::cells(3, &vector.to_array());
    vector: Vec4 => Self::cells(4, &vector.to_array());
    quaternion: Quat => Self::cells(4, &quaternion.to_array());
    matrix: Mat3 => Self::cells(3, &matrix.to_cols_array());
    matrix: Mat4 => Self::cells(4, &matrix.to_cols_array());
}

impl Notes {
    pub fn clear(&mut self) {
        self.labels.clear();
        self.handles.clear();
        self.readouts.clear();
        self.messages.clear();
    }

    /// Says how many labels there are so far.
    pub fn begin_sketch(&mut self) -> usize {
        self.sketch = None;
        self.labels.len()
    }

    /// A sketch has the labels that were placed while it was made, and those straight after it.
    pub fn end_sketch(&mut self, draw: &'static str, earlier_labels: usize) {
        self.sketch = Some(draw);
        for label in self.labels.iter_mut().skip(earlier_labels) {
            label.sketch.get_or_insert(draw);
        }
    }

    /// Whether there is anything to lay over the picture.
    pub fn has_overlay(&self) -> bool {
        !(self.labels.is_empty() && self.handles.is_empty() && self.messages.is_empty())
    }

    pub(super) fn label(
        &mut self,
        key: &'static str,
        at: Option<Vec2>,
        color: Color,
    ) -> &mut Label {
        let index = self.labels.len();
        self.labels.push(Label {
            key,
            at,
            color,
            side: Side::Above,
            style: Style::Tag,
            values: [None, None, None],
            sketch: self.sketch,
        });
        &mut self.labels[index]
    }
}
