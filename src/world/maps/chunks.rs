//! A layer's cells, in square chunks that are shared until written to. So empty or repeated land
//! costs almost nothing, and neither does a clone.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::{IVec2, UVec2, uvec2};

use crate::world::{Cell, CellRange, Inflow, Marshal, Sink, marshal};

const SIDE: u32 = 32;
type Chunk = [Cell; (SIDE * SIDE) as usize];

/// What has ever been written to a layer. It says where its tiles can be, with no search.
#[derive(Clone, Copy)]
pub struct Written {
    pub least_gid: u32,
    pub greatest_gid: u32,
    /// Has every flag that any cell had.
    pub flags: Cell,
    pub places: CellRange,
}
marshal!(Written { least_gid, greatest_gid, flags, places });

#[derive(Clone)]
pub struct Chunks {
    size: UVec2,
    /// Row by row.
    chunks: Vec<Rc<Chunk>>,
    /// The chunk that all start as.
    blank: Rc<Chunk>,
    pub written: Written,
    /// Each change takes a new one, so two with the same edition have the same cells.
    pub edition: u64,
}

impl PartialEq for Chunks {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.chunks == other.chunks
    }
}

fn next_edition() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

fn chunk_count(size: UVec2) -> UVec2 {
    (size + (SIDE - 1)) / SIDE
}

impl Chunks {
    pub fn new(size: UVec2) -> Self {
        thread_local!(static BLANK: Rc<Chunk> = Rc::new([Cell::EMPTY; _]));
        let (blank, count) = (BLANK.with(Rc::clone), chunk_count(size).element_product());
        let written = Written {
            least_gid: u32::MAX,
            greatest_gid: 0,
            flags: Cell::EMPTY,
            places: CellRange::EMPTY,
        };
        Self {
            size,
            chunks: vec![blank.clone(); count as usize],
            blank,
            written,
            edition: next_edition(),
        }
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The index of a cell's chunk, and its index within that.
    fn locate(&self, place: IVec2) -> Option<(usize, usize)> {
        let place = place.as_uvec2();
        let (chunk, within) = (place / SIDE, place % SIDE);
        place.cmplt(self.size).all().then(|| {
            (
                (chunk.y * chunk_count(self.size).x + chunk.x) as usize,
                (within.y * SIDE + within.x) as usize,
            )
        })
    }

    pub fn get(&self, place: IVec2) -> Cell {
        self.locate(place).map_or(Cell::EMPTY, |(chunk, index)| self.chunks[chunk][index])
    }

    /// Copies out the cells from `start` on. All of them must lie inside.
    pub fn get_row(&self, start: IVec2, values: &mut [Cell]) {
        let mut done = 0;
        while let Some((chunk, index)) =
            self.locate(start + IVec2::X * done as i32).filter(|_| done < values.len())
        {
            let count = (SIDE as usize - index % SIDE as usize).min(values.len() - done);
            values[done..][..count].copy_from_slice(&self.chunks[chunk][index..][..count]);
            done += count;
        }
    }

    pub fn set(&mut self, place: IVec2, value: Cell) {
        self.set_row(place, &[value]);
    }

    pub fn set_row(&mut self, start: IVec2, values: &[Cell]) {
        let end = (start.x + values.len() as i32).min(self.size.x as i32);
        let mut x = start.x.max(0);
        while let Some((chunk, index)) = self.locate(start.with_x(x)).filter(|_| x < end) {
            let count = (SIDE as i32 - x % SIDE as i32).min(end - x) as usize;
            let part = &values[(x - start.x) as usize..][..count];
            if self.chunks[chunk][index..][..count] != *part {
                Rc::make_mut(&mut self.chunks[chunk])[index..][..count].copy_from_slice(part);
                self.note(start.with_x(x), part);
            }
            x += count as i32;
        }
    }

    fn note(&mut self, start: IVec2, values: &[Cell]) {
        let Written { mut least_gid, mut greatest_gid, mut flags, places } = self.written;
        let (mut first, mut last) = (i32::MAX, i32::MIN);
        for (value, x) in values.iter().zip(start.x..) {
            if value.gid() != 0 {
                least_gid = value.gid().min(least_gid);
                greatest_gid = value.gid().max(greatest_gid);
                flags.0 |= value.0;
                (first, last) = (first.min(x), x);
            }
        }
        let run = CellRange { first: start.with_x(first), last: start.with_x(last) };
        let places = if run.is_empty() { places } else { places.with(run) };
        self.written = Written { least_gid, greatest_gid, flags, places };
        self.edition = next_edition();
    }

    fn is_blank(&self, chunk: &Rc<Chunk>) -> bool {
        Rc::ptr_eq(chunk, &self.blank)
    }

    pub fn each_run(&self, visit: &mut dyn FnMut(IVec2, &[Cell])) {
        let across = chunk_count(self.size).x;
        for (chunk, number) in self.chunks.iter().zip(0..).filter(|(it, _)| !self.is_blank(it)) {
            let corner = uvec2(number % across, number / across) * SIDE;
            let width = SIDE.min(self.size.x - corner.x) as usize;
            for (row, y) in chunk.chunks(SIDE as usize).zip(corner.y..self.size.y) {
                visit(corner.with_y(y).as_ivec2(), &row[..width]);
            }
        }
    }

    pub fn repeated(&self, size: UVec2) -> Self {
        let (own, wanted) = (chunk_count(self.size), chunk_count(size));
        let source =
            |index: u32| (index / wanted.x % own.y * own.x + index % wanted.x % own.x) as usize;
        let chunks = (0..wanted.element_product()).map(|index| self.chunks[source(index)].clone());
        let written = Written { places: CellRange::at(IVec2::ZERO, size), ..self.written };
        Self { size, written, chunks: chunks.collect(), edition: next_edition(), ..self.clone() }
    }
}

impl Marshal for Chunks {
    fn put(&self, out: &mut impl Sink) {
        self.size.put(out);
        self.written.put(out);
        for chunk in &self.chunks {
            self.is_blank(chunk).put(out);
            Cell::put_all(if self.is_blank(chunk) { &[] } else { &chunk[..] }, out);
        }
    }

    fn take(from: &mut Inflow) -> Self {
        let mut cells = Self::new(UVec2::take(from));
        cells.written = Marshal::take(from);
        for chunk in &mut cells.chunks {
            if !bool::take(from) {
                from(bytemuck::cast_slice_mut::<Cell, u8>(&mut Rc::make_mut(chunk)[..]));
            }
        }
        cells
    }
}
