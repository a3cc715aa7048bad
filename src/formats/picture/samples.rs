//! Files for tests, put together byte by byte so that they owe nothing to the readers.

use std::io::Write;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use glam::{UVec2, uvec2};

/// Every colour type, with its samples a pixel and the depths that it may have.
pub const PNG_TYPES: [(u8, usize, &[u8]); 5] = [
    (0, 1, &[1, 2, 4, 8, 16]),
    (2, 3, &[8, 16]),
    (3, 1, &[1, 2, 4, 8]),
    (4, 2, &[8, 16]),
    (6, 4, &[8, 16]),
];

/// The pass in which each pixel of a block of 8 × 8 is sent.
const PASSES: [&[u8; 8]; 8] = [
    b"16462646",
    b"77777777",
    b"56565656",
    b"77777777",
    b"36463646",
    b"77777777",
    b"56565656",
    b"77777777",
];

#[derive(Clone)]
pub struct Png {
    pub size: UVec2,
    pub color_type: u8,
    pub depth: u8,
    pub interlaced: bool,
    /// These go between the header and the pixels.
    pub chunks: Vec<(&'static [u8; 4], Vec<u8>)>,
}

impl Png {
    pub fn new(size: UVec2, color_type: u8, depth: u8) -> Self {
        Self { size, color_type, depth, interlaced: false, chunks: Vec::new() }
    }

    pub fn with(mut self, name: &'static [u8; 4], data: &[u8]) -> Self {
        self.chunks.push((name, data.to_vec()));
        self
    }

    pub fn of(&self, samples: impl Fn(UVec2) -> Vec<u16>) -> Vec<u8> {
        let mut rows = Vec::new();
        for pass in b'1'..=if self.interlaced { b'7' } else { b'1' } {
            for y in 0..self.size.y {
                let is_sent =
                    |x: &u32| !self.interlaced || PASSES[y as usize % 8][*x as usize % 8] == pass;
                let bits: Vec<u8> = (0..self.size.x)
                    .filter(is_sent)
                    .flat_map(|x| samples(uvec2(x, y)))
                    .flat_map(|sample| (0..self.depth).rev().map(move |bit| sample >> bit & 1))
                    .map(|bit| bit as u8)
                    .collect();
                let byte =
                    |bits: &[u8]| (0..).zip(bits).map(|(at, bit)| bit << (7 - at)).sum::<u8>();
                rows.extend((!bits.is_empty()).then_some(0));
                rows.extend(bits.chunks(8).map(byte));
            }
        }
        self.of_rows(&rows)
    }

    pub fn of_rows(&self, rows: &[u8]) -> Vec<u8> {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(rows).unwrap();
        let packed = packer.finish().unwrap();
        let (first, second) = packed.split_at(packed.len() / 2);
        let kind = [self.depth, self.color_type, 0, 0, self.interlaced.into()];
        let header = [&self.size.x.to_be_bytes()[..], &self.size.y.to_be_bytes(), &kind].concat();

        let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
        let extra = self.chunks.iter().map(|(name, data)| (*name, &data[..]));
        let last = [(b"IDAT", first), (b"IDAT", second), (b"IEND", &[])];
        for (name, data) in [(b"IHDR", &header[..])].into_iter().chain(extra).chain(last) {
            let mut crc = Crc::new();
            crc.update(&[name, data].concat());
            let length = (data.len() as u32).to_be_bytes();
            file.extend([&length, name, data, &crc.sum().to_be_bytes()].concat());
        }
        file
    }
}

// The rest have the structure of their formats, around pixels that mean nothing.

/// With a thumbnail, padding before a marker, and two scans.
pub fn jpeg(width: u16, height: u16) -> Vec<u8> {
    let thumbnail = b"\xFF\xE1\x00\x0CExif\0\0\xFF\xD8\xFF\xD9";
    let scan = b"\xFF\xDA\x00\x08\x01\x01\0\0\0\0\x12\xFF\x00\x34\xFF\xD0\x56";
    let (height, width) = (height.to_be_bytes(), width.to_be_bytes());
    let frame = [&b"\xFF\xFF\xC2\x00\x0B\x08"[..], &height, &width, b"\x01\x01\x11\0"].concat();
    [&b"\xFF\xD8"[..], thumbnail, &frame, scan, scan, b"\xFF\xD9"].concat()
}

/// With 24 bytes of pixels, at 24 bits each unless they are run-length coded.
pub fn bmp(width: i32, height: i32, run_lengths: bool) -> Vec<u8> {
    let (bits, compression, length) = if run_lengths { (8, 1, 24) } else { (24, 0, 0) };
    let header = [78, 0, 54, 40, width, height, 1 | bits << 16, compression, length, 0, 0, 0, 0];
    [b"BM", header.map(i32::to_le_bytes).as_flattened(), &[0; 24]].concat()
}

/// The header of OS/2, which has two bytes for each side.
pub fn old_bmp(width: u16, height: u16) -> Vec<u8> {
    let header = [50, 0, 0, 0, 26, 0, 12, 0, width, height, 1, 24];
    [b"BM", header.map(u16::to_le_bytes).as_flattened(), &[0; 24]].concat()
}

/// Lossy, lossless and extended.
pub fn webps(width: u32, height: u32) -> [Vec<u8>; 3] {
    let [x, y] = [width - 1, height - 1];
    [
        (b"VP8 ", [&b"\0\0\0\x9D\x01\x2A"[..], &(width | height << 16).to_le_bytes()].concat()),
        (b"VP8L", [&b"\x2F"[..], &(x | y << 14).to_le_bytes(), &[0; 5]].concat()),
        (b"VP8X", [&[0; 4], &x.to_le_bytes()[..3], &y.to_le_bytes()[..3]].concat()),
    ]
    .map(|(name, data)| [&b"RIFF\x16\0\0\0WEBP"[..], name, b"\x0A\0\0\0", &data].concat())
}

pub fn gif(width: u16, height: u16) -> Vec<u8> {
    let size = [width.to_le_bytes(), height.to_le_bytes()].concat();
    let palette_and_extension = b"\x80\0\0\0\0\0\xFF\xFF\xFF!\xF9\x04\0\0\0\0\0";
    [b"GIF89a", &size[..], palette_and_extension, b",\0\0\0\0", &size, b"\0\x02\x02\x44\x01\0"]
        .concat()
}

fn boxed(path: &str, content: &[u8]) -> Vec<u8> {
    path.rsplit('/').fold(content.into(), |content, name| {
        [&(8 + content.len() as u32).to_be_bytes(), name.as_bytes(), &content].concat()
    })
}

fn longs(longs: &[u32]) -> Vec<u8> {
    longs.iter().flat_map(|long| long.to_be_bytes()).collect()
}

pub fn avif(width: u32, height: u32) -> Vec<u8> {
    let about = [vec![0; 4], boxed("iprp/ipco/ispe", &longs(&[0, width, height]))].concat();
    [boxed("ftyp", b"avif"), boxed("meta", &about), boxed("mdat", b"pixels")].concat()
}

/// Two frames of a twentieth of a second, and one of half a second.
pub fn animated_avif() -> Vec<u8> {
    let tables = [boxed("stts", &longs(&[0, 2, 2, 1, 1, 10])), boxed("stsz", &longs(&[0, 2, 3]))];
    let media = [boxed("mdhd", &longs(&[0, 0, 0, 20])), boxed("minf/stbl", &tables.concat())];
    [avif(1, 1), boxed("moov/trak/mdia", &media.concat())].concat()
}
