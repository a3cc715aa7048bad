//! A PNG's pixel data is unpacked here, on its way to the decoder, which then has only to copy it.
//! The decoder alone could not say by how much the data falls short, nor that more follows.

use std::io::{self, BufRead, Read, Seek, SeekFrom};

use flate2::bufread::DeflateDecoder;

/// Deflate packs at best this many bytes into one.
const BEST_RATIO: u64 = 1032;
/// What one stored block of deflate is given.
const BLOCK: u16 = 32_768;

/// Reads as a PNG whose one `IDAT` has no end and no compression.
pub struct Unpacking<'a> {
    /// Never more than is declared.
    data: io::Take<DeflateDecoder<&'a [u8]>>,
    declared: u64,
    piece: Vec<u8>,
    /// Of `piece`.
    consumed: usize,
    /// Whether the packed data is long enough, at best, for what is declared.
    pub may_suffice: bool,
}

pub enum Length {
    /// This many bytes were found.
    TooLittle(u64),
    Exact,
    Surplus,
}

impl<'a> Unpacking<'a> {
    /// `head` is the file up to its pixels, and `packed` is their zlib stream.
    pub fn new(head: &[u8], packed: &'a [u8], declared: u64) -> Self {
        let past_zlib_header = packed.get(2..).unwrap_or_default();
        Self {
            data: DeflateDecoder::new(past_zlib_header).take(declared),
            declared,
            piece: [head, b"\x7F\xFF\xFF\xFFIDAT\x78\x01"].concat(),
            consumed: 0,
            may_suffice: declared <= BEST_RATIO * packed.len() as u64,
        }
    }

    /// Unpacks what the decoder has left of the declared bytes, and one more.
    pub fn length(mut self) -> io::Result<Length> {
        io::copy(&mut self.data, &mut io::sink())?;
        Ok(match self.data.limit() {
            0 if matches!(self.data.into_inner().read(&mut [0]), Ok(1)) => Length::Surplus,
            0 => Length::Exact,
            missing => Length::TooLittle(self.declared - missing),
        })
    }
}

impl BufRead for Unpacking<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.piece.len() {
            self.piece.resize(5 + usize::from(BLOCK), 0);
            self.consumed = self.piece.len();
            let count = self.data.read(&mut self.piece[5..])?;
            let [low, high] = (count as u16).to_le_bytes();
            self.piece[..5].copy_from_slice(&[0, low, high, !low, !high]);
            self.piece.truncate(if count == 0 { 0 } else { 5 + count });
            self.consumed = 0;
        }
        Ok(&self.piece[self.consumed..])
    }

    fn consume(&mut self, count: usize) {
        self.consumed += count;
    }
}

impl Read for Unpacking<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.consume(count);
        Ok(count)
    }
}

/// The decoder asks for this, but never seeks.
impl Seek for Unpacking<'_> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
