//! Typed lists of numbers, read in place. Nothing is allocated for the count that a file claims.

use glam::{DMat4, DVec4};
use gltf::json::accessor::{ComponentType, Type, sparse};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Index};

use super::document::{Document, invalid, slice};
use crate::formats::Diagnostic;

pub struct Accessor<'a> {
    pub count: usize,
    /// Whether whole numbers stand for 0 to 1, or for −1 to 1.
    pub normalized: bool,
    pub component: ComponentType,
    width: usize,
    /// Without it, every element is zero.
    dense: Option<Elements<'a>>,
    /// The rising indices of the elements that are replaced, and what replaces them.
    sparse: Option<[Elements<'a>; 2]>,
}

impl<'a> Accessor<'a> {
    /// It must be of one of `types`, and have `least` elements or more.
    pub fn open(
        document: &'a Document,
        index: Index<json::Accessor>,
        types: &[Type],
        least: usize,
    ) -> Result<Self, Diagnostic> {
        let accessor = document.accessors.get(index)?;
        let invalid = |key| invalid(document.accessors.json(index).field(key));
        let placed = |flaw: Diagnostic| flaw.at(&document.accessors.place(index));
        let Valid(json::accessor::GenericComponentType(component)) = accessor.component_type else {
            return Err(invalid("componentType"));
        };
        let width = match accessor.type_ {
            Valid(kind) if types.contains(&kind) => kind.multiplicity(),
            _ => return Err(invalid("type")),
        };
        let count = u32::try_from(accessor.count.0).map_err(|_| invalid("count"))? as usize;
        if count < least {
            return Err(placed(Diagnostic::new("", "gltf.too_few", &[&count, &least])));
        }
        let dense = accessor.buffer_view.map(|view| {
            let start = accessor.byte_offset.unwrap_or_default().0;
            Elements::within(document, view, start, count as u64, component, width)
        });
        let sparse = accessor.sparse.as_ref().map(|it| replaced(document, it, component, width));
        Ok(Self {
            dense: dense.transpose().map_err(placed)?,
            sparse: sparse.transpose().map_err(placed)?,
            normalized: accessor.normalized,
            count,
            component,
            width,
        })
    }

    /// Its elements, if they are to be taken just as they lie. Most are, and are read far faster so.
    #[inline(always)]
    fn plain(&self) -> Option<&Elements<'a>> {
        self.dense.as_ref().filter(|_| self.sparse.is_none() && !self.normalized)
    }

    /// Filled up with zeros.
    fn get<const N: usize>(&self, index: usize) -> [f64; N] {
        let replaced = self
            .sparse
            .as_ref()
            .and_then(|[indices, values]| Some((values, indices.position(index as f64)?)));
        let mut numbers = [0.0; N];
        if let Some((elements, index)) = replaced.or(self.dense.as_ref().map(|it| (it, index))) {
            for (at, number) in numbers.iter_mut().enumerate().take(self.width) {
                *number = elements.number(index, at);
            }
        }
        let full = match self.component {
            ComponentType::I8 if self.normalized => 127.0,
            ComponentType::U8 if self.normalized => 255.0,
            ComponentType::I16 if self.normalized => 32767.0,
            ComponentType::U16 if self.normalized => 65535.0,
            _ => return numbers,
        };
        numbers.map(|number| (number / full).max(-1.0))
    }

    #[inline(always)]
    pub fn whole(&self, index: usize) -> usize {
        match self.plain() {
            Some(elements) => elements.number(index, 0) as usize,
            None => self.get::<1>(index)[0] as usize,
        }
    }

    pub fn vector(&self, index: usize) -> DVec4 {
        match self.plain().filter(|it| it.component == ComponentType::F32) {
            Some(elements) => {
                let floats = elements.bytes[index * elements.stride..].as_chunks().0;
                let float = |at: usize| match at < self.width {
                    true => f32::from_le_bytes(floats[at]).into(),
                    false => 0.0,
                };
                DVec4::new(float(0), float(1), float(2), float(3))
            }
            None => self.get(index).into(),
        }
    }

    pub fn matrix(&self, index: usize) -> DMat4 {
        DMat4::from_cols_array(&self.get(index))
    }
}

fn replaced<'a>(
    document: &'a Document,
    sparse::Sparse { count, indices, values, .. }: &sparse::Sparse,
    component: ComponentType,
    width: usize,
) -> Result<[Elements<'a>; 2], Diagnostic> {
    let unusable = || Diagnostic::new("", "gltf.sparse", &[]);
    let Valid(json::accessor::IndexComponentType(whole)) = indices.component_type else {
        return Err(unusable());
    };
    let within = |view, start, component, width| {
        Elements::within(document, view, start, count.0, component, width)
    };
    let indices = within(indices.buffer_view, indices.byte_offset.0, whole, 1)?;
    let values = within(values.buffer_view, values.byte_offset.0, component, width)?;
    document.count_reads(indices.count, 1)?;
    let rises = (0..indices.count).map(|at| indices.number(at, 0)).is_sorted();
    rises.then_some([indices, values]).ok_or_else(unusable)
}

/// `count` of them lie within `bytes`.
struct Elements<'a> {
    bytes: &'a [u8],
    count: usize,
    stride: usize,
    component: ComponentType,
}

impl<'a> Elements<'a> {
    fn within(
        document: &'a Document,
        view: Index<json::buffer::View>,
        start: u64,
        count: u64,
        component: ComponentType,
        width: usize,
    ) -> Result<Self, Diagnostic> {
        let size = component.size() * width;
        let stride = match document.views.get(view)?.byte_stride.map(|stride| stride.0) {
            // Early exporters wrote 0 for elements that touch.
            None | Some(0) => size,
            Some(stride) if stride >= size => stride,
            Some(_) => return Err(invalid(document.views.json(view).field("byteStride"))),
        };
        let up_to = |last: u64| last.saturating_mul(stride as u64).saturating_add(size as u64);
        let bytes = slice(document.view(view)?, start, count.checked_sub(1).map_or(0, up_to))?;
        Ok(Self { bytes, count: count as usize, stride, component })
    }

    #[inline(always)]
    fn number(&self, element: usize, at: usize) -> f64 {
        let bytes = &self.bytes[element * self.stride + at * self.component.size()..];
        let word = || [bytes[0], bytes[1], bytes[2], bytes[3]];
        match self.component {
            ComponentType::I8 => (bytes[0] as i8).into(),
            ComponentType::U8 => bytes[0].into(),
            ComponentType::I16 => i16::from_le_bytes([bytes[0], bytes[1]]).into(),
            ComponentType::U16 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
            ComponentType::U32 => u32::from_le_bytes(word()).into(),
            ComponentType::F32 => f32::from_le_bytes(word()).into(),
        }
    }

    /// A binary search, for elements that rise.
    fn position(&self, wanted: f64) -> Option<usize> {
        let (mut low, mut high) = (0, self.count);
        while low < high {
            let middle = low.midpoint(high);
            match self.number(middle, 0).total_cmp(&wanted) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }
}
