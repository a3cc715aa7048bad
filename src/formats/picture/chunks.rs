//! The chunks of a PNG. Only a flaw in one that the pixels need is a reason to refuse the file.

use flate2::Crc;

use super::{Diagnostic, bytes_at, cut_short};

pub const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub struct Chunk<'a> {
    pub name: [u8; 4],
    pub data: &'a [u8],
    /// With its length, name and checksum.
    pub whole: &'a [u8],
}

#[derive(Default)]
pub struct Chunks<'a> {
    pub sound: Vec<Chunk<'a>>,
    /// The first that was passed over for its checksum.
    pub skipped: Option<Diagnostic>,
    /// The file ends before its last chunk.
    pub cut: Option<Diagnostic>,
}

impl<'a> Chunks<'a> {
    pub fn of(file: &'a [u8]) -> Result<Self, Diagnostic> {
        let (mut chunks, mut at) = (Self::default(), SIGNATURE.len());
        loop {
            let chunk = match Chunk::at(file, at) {
                Ok(chunk) if &chunk.name == b"IEND" => return Ok(chunks),
                Ok(chunk) => chunk,
                Err(cut) if cut.place == "IDAT" => return Err(cut),
                Err(cut) => return Ok(Self { cut: Some(cut), ..chunks }),
            };
            at += chunk.whole.len();
            let place = chunk.name.escape_ascii().to_string();
            if chunk.has_right_checksum() {
                chunks.sound.push(chunk);
            } else if matches!(&chunk.name, b"IHDR" | b"PLTE" | b"IDAT") {
                return Err(Diagnostic::new(&place, "picture.png.checksum", &[]));
            } else {
                chunks.skipped.get_or_insert(Diagnostic::new(&place, "picture.png.skipped", &[]));
            }
        }
    }

    pub fn named(&self, name: &[u8; 4]) -> impl Iterator<Item = &Chunk<'a>> {
        self.sound.iter().filter(move |chunk| chunk.name == *name)
    }

    /// Of what comes before the pixels, only what they need. Nothing else can trouble the decoder.
    pub fn head(&self) -> Vec<u8> {
        let head = [b"IHDR", b"PLTE", b"tRNS"].into_iter().filter_map(|it| self.named(it).next());
        Vec::from_iter([SIGNATURE].into_iter().chain(head.map(|chunk| chunk.whole))).concat()
    }
}

impl<'a> Chunk<'a> {
    pub fn at(file: &'a [u8], at: usize) -> Result<Self, Diagnostic> {
        let (length, name) = (u32::from_be_bytes(bytes_at(file, at)?), bytes_at(file, at + 4)?);
        let whole = file[at..].get(..(length as usize).saturating_add(12));
        let whole = whole.ok_or_else(|| cut_short(file).at(&name.escape_ascii().to_string()))?;
        Ok(Self { name, data: &whole[8..whole.len() - 4], whole })
    }

    fn has_right_checksum(&self) -> bool {
        let (summed, stated) = self.whole[4..].split_at(4 + self.data.len());
        let mut crc = Crc::new();
        crc.update(summed);
        crc.sum().to_be_bytes() == stated
    }
}
