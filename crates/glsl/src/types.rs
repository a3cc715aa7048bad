//! The types of GLSL ES 3.00.

use std::{fmt, rc::Rc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Bool,
    Int,
    Uint,
    Float,
}

/// A scalar is 1×1, a vector has one column, and a matrix has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub scalar: Scalar,
    pub columns: u8,
    pub rows: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Flat,
    Volume,
    Cube,
    Layers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampler {
    pub scalar: Scalar,
    pub dimension: Dimension,
    pub shadow: bool,
}

#[derive(Debug)]
pub struct Struct {
    pub name: String,
    pub fields: Vec<Field>,
    size: u32,
    depth: usize,
    holds_sampler: bool,
    holds_array: bool,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub offset: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Void,
    Numeric(Shape),
    Sampler(Sampler),
    Struct(Rc<Struct>),
    Array(Rc<Type>, u32),
}

impl Scalar {
    const ALL: [Self; 4] = [Self::Bool, Self::Int, Self::Uint, Self::Float];

    fn name(self) -> &'static str {
        ["bool", "int", "uint", "float"][self as usize]
    }

    fn prefix(self) -> &'static str {
        ["b", "i", "u", ""][self as usize]
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Int | Self::Uint)
    }
}

impl Shape {
    pub fn size(self) -> u8 {
        self.columns * self.rows
    }

    pub fn is_scalar(self) -> bool {
        self.size() == 1
    }

    pub fn is_vector(self) -> bool {
        self.columns == 1 && self.rows > 1
    }

    pub fn is_matrix(self) -> bool {
        self.columns > 1
    }
}

impl Dimension {
    const ALL: [Self; 4] = [Self::Flat, Self::Volume, Self::Cube, Self::Layers];

    fn name(self) -> &'static str {
        ["2D", "3D", "Cube", "2DArray"][self as usize]
    }
}

impl Struct {
    pub fn new(name: String, members: Vec<(String, Type)>) -> Self {
        let mut size = 0u32;
        let place = |(name, ty): (String, Type)| {
            let offset = size;
            size = size.saturating_add(ty.size());
            Field { name, ty, offset }
        };
        let fields: Vec<Field> = members.into_iter().map(place).collect();
        let depth = 1 + fields.iter().map(|field| field.ty.depth()).max().unwrap_or(0);
        let holds_sampler = fields.iter().any(|field| field.ty.holds_sampler());
        let holds_array = fields.iter().any(|field| field.ty.holds_array());
        Self { name, fields, size, depth, holds_sampler, holds_array }
    }
}

/// Two structs are one type only if they come from one declaration.
impl PartialEq for Struct {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Type {
    pub const BOOL: Self = Self::vector(Scalar::Bool, 1);
    pub const INT: Self = Self::vector(Scalar::Int, 1);
    pub const UINT: Self = Self::vector(Scalar::Uint, 1);
    pub const FLOAT: Self = Self::vector(Scalar::Float, 1);

    pub const fn vector(scalar: Scalar, rows: u8) -> Self {
        Self::Numeric(Shape { scalar, columns: 1, rows })
    }

    pub const fn matrix(columns: u8, rows: u8) -> Self {
        Self::Numeric(Shape { scalar: Scalar::Float, columns, rows })
    }

    /// The built-in type of this name, if there is one.
    pub fn named(name: &str) -> Option<Self> {
        let count = |digit: &u8| (b'2'..=b'4').contains(digit).then(|| digit - b'0');
        if let Some(sizes) = name.strip_prefix("mat") {
            return match sizes.as_bytes() {
                [both] => Some(Self::matrix(count(both)?, count(both)?)),
                [columns, b'x', rows] => Some(Self::matrix(count(columns)?, count(rows)?)),
                _ => None,
            };
        }
        Scalar::ALL.into_iter().find_map(|scalar| {
            if name == scalar.name() {
                return Some(Self::vector(scalar, 1));
            }
            let rest = name.strip_prefix(scalar.prefix())?;
            if let [b'v', b'e', b'c', rows] = rest.as_bytes() {
                return Some(Self::vector(scalar, count(rows)?));
            }
            let kind = rest.strip_prefix("sampler").filter(|_| scalar != Scalar::Bool)?;
            let plain = kind.trim_end_matches("Shadow");
            let dimension = Dimension::ALL.into_iter().find(|each| each.name() == plain)?;
            let shadow = &kind[plain.len()..] == "Shadow";
            let comparable = scalar == Scalar::Float && dimension != Dimension::Volume;
            let exists = kind == plain || (shadow && comparable);
            exists.then_some(Self::Sampler(Sampler { scalar, dimension, shadow }))
        })
    }

    /// How many words a value takes.
    pub fn size(&self) -> u32 {
        match self {
            Self::Void => 0,
            Self::Numeric(shape) => shape.size().into(),
            Self::Sampler(_) => 1,
            Self::Struct(definition) => definition.size,
            Self::Array(element, length) => element.size().saturating_mul(*length),
        }
    }

    pub fn shape(&self) -> Option<Shape> {
        match self {
            Self::Numeric(shape) => Some(*shape),
            _ => None,
        }
    }

    /// The type itself, or an array's element.
    pub fn element(&self) -> &Self {
        match self {
            Self::Array(element, _) => element,
            other => other,
        }
    }

    pub fn is_array(&self) -> bool {
        matches!(self, Self::Array(..))
    }

    pub(crate) fn depth(&self) -> usize {
        match self.element() {
            Self::Struct(definition) => definition.depth,
            _ => 0,
        }
    }

    pub fn holds_sampler(&self) -> bool {
        match self.element() {
            Self::Struct(definition) => definition.holds_sampler,
            other => matches!(other, Self::Sampler(_)),
        }
    }

    pub fn holds_array(&self) -> bool {
        self.is_array() || matches!(self, Self::Struct(definition) if definition.holds_array)
    }

    /// The type of each word of a value. A sampler is the number of its texture.
    pub fn scalars(&self) -> Vec<Scalar> {
        match self {
            Self::Void => Vec::new(),
            Self::Numeric(shape) => vec![shape.scalar; shape.size().into()],
            Self::Sampler(_) => vec![Scalar::Int],
            Self::Struct(definition) => {
                definition.fields.iter().flat_map(|field| field.ty.scalars()).collect()
            }
            Self::Array(element, length) => element.scalars().repeat(*length as usize),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Void => out.write_str("void"),
            Self::Numeric(Shape { scalar, columns: 1, rows: 1 }) => out.write_str(scalar.name()),
            Self::Numeric(Shape { scalar, columns: 1, rows }) => {
                write!(out, "{}vec{rows}", scalar.prefix())
            }
            Self::Numeric(Shape { columns, rows, .. }) if columns == rows => {
                write!(out, "mat{rows}")
            }
            Self::Numeric(Shape { columns, rows, .. }) => write!(out, "mat{columns}x{rows}"),
            Self::Sampler(Sampler { scalar, dimension, shadow }) => {
                let shadow = if *shadow { "Shadow" } else { "" };
                write!(out, "{}sampler{}{shadow}", scalar.prefix(), dimension.name())
            }
            Self::Struct(definition) => out.write_str(&definition.name),
            Self::Array(element, length) => write!(out, "{element}[{length}]"),
        }
    }
}
