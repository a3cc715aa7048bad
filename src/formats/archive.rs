//! Zip files. Their directory is checked against the limits before anything is inflated.

use std::io::Read;

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder};

use super::limits::{DROP_FILES, DROP_MEGABYTES, FILE_MEGABYTES, MEGABYTE};
use super::paths::{is_litter, normalise};
use super::{Diagnostic, text};

pub struct Member {
    pub path: String,
    pub size: u64,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// The libraries' own words for it would tell a reader nothing.
fn damaged<Error>(_: Error) -> Diagnostic {
    Diagnostic::new("", "zip.damaged", &[])
}

pub fn list(zip: &[u8]) -> Result<Vec<Member>, Diagnostic> {
    let archive =
        ZipArchive::from_slice(zip).map_err(|_| Diagnostic::new("", "zip.cut_short", &[]))?;
    let (mut members, mut total) = (Vec::new(), 0);
    for entry in archive.entries() {
        let entry = entry.map_err(damaged)?;
        let path = normalise(&text::of_zipped_name(entry.file_path().as_ref()));
        if entry.is_dir() || is_litter(&path) {
            continue;
        }
        let size = entry.uncompressed_size_hint();
        if size > FILE_MEGABYTES * MEGABYTE {
            return Err(Diagnostic::new(&path, "limit.file", &[&FILE_MEGABYTES]));
        }
        total += size;
        check_drop(members.len() + 1, total)?;
        let (method, place) = (entry.compression_method(), entry.wayfinder());
        members.push(Member { path, size, method, place });
    }
    Ok(members)
}

pub fn check_drop(files: usize, bytes: u64) -> Result<(), Diagnostic> {
    if files > DROP_FILES {
        return Err(Diagnostic::new("", "limit.files", &[&DROP_FILES]));
    }
    if bytes > DROP_MEGABYTES * MEGABYTE {
        return Err(Diagnostic::new("", "limit.drop", &[&DROP_MEGABYTES]));
    }
    Ok(())
}

pub fn extract(zip: &[u8], member: &Member) -> Result<Vec<u8>, Diagnostic> {
    let archive = ZipArchive::from_slice(zip).map_err(damaged)?;
    let entry = archive.get_entry(member.place).map_err(damaged)?;
    let packed = entry.data();
    let reader: Box<dyn Read> = match member.method {
        CompressionMethod::STORE => Box::new(packed),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
        other => return Err(Diagnostic::new("", "zip.method", &[&other.name().unwrap_or("?")])),
    };
    let mut bytes = Vec::new();
    reader.take(member.size + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 > member.size {
        return Err(Diagnostic::new("", "inflates", &[&member.size]));
    }
    if rawzip::crc32(&bytes) != entry.claim_verifier().crc {
        return Err(Diagnostic::new("", "zip.checksum", &[]));
    }
    Ok(bytes)
}
