//! The files that the reader gave, and how one finds another.
//!
//! A reader never waits. When it needs a download, or a picture that only the browser can decode,
//! that is noted here and the reader gets an error. The shell then supplies it and calls again. So
//! ask for a whole list before using `?` on any of it, or each item costs a pass; see [`all`].

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use super::archive::{self, Member};
use super::limits::TEXTURE_SIDE;
use super::{Diagnostic, paths, picture, text};
use crate::world::Image;

#[derive(Default)]
pub struct Files {
    entries: Vec<Entry>,
    /// Indices of `entries`, by name in lower case.
    by_name: BTreeMap<String, Vec<usize>>,
    /// On a server, where files are not listed but tried. Holds the paths tried so far.
    pub tried: Option<BTreeSet<String>>,
    /// What the browser made of each picture that it was shown.
    pub decoded: BTreeMap<Vec<u8>, Option<Image>>,
    /// The longest side that the device's textures may have, if it has said.
    pub texture_side: Option<u32>,
    pub pass: RefCell<Pass>,
}

/// What one run of a reader gave rise to.
#[derive(Default)]
pub struct Pass {
    pub to_download: BTreeSet<String>,
    pub to_decode: BTreeSet<Vec<u8>>,
    pub needs_codecs: bool,
    pub notes: Vec<Diagnostic>,
    /// The path of each given file that was read.
    pub used: BTreeSet<String>,
    /// For each file found by its name alone, the folder that the reference named.
    guesses: BTreeMap<usize, String>,
}

struct Entry {
    path: String,
    size: u64,
    /// A zip's member is inflated when it is first read.
    bytes: OnceCell<Vec<u8>>,
    zipped: Option<(usize, Member)>,
}

#[derive(Clone, Copy)]
pub struct File<'a> {
    files: &'a Files,
    index: usize,
}

/// Runs every step, so that all they need is asked for at once, and then gives the first error.
pub fn all<T>(
    steps: impl IntoIterator<Item = Result<T, Diagnostic>>,
) -> Result<Vec<T>, Diagnostic> {
    Vec::from_iter(steps).into_iter().collect()
}

impl Files {
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), Diagnostic> {
        // Spreadsheets and paintings are zips too, but what they hold is not for us.
        let extension = paths::extension(path);
        let is_zip = extension == "zip" || (extension.is_empty() && archive::is_zip(&bytes));
        let members = if is_zip { archive::list(&bytes) } else { Ok(Vec::new()) };
        let (zip, size) = (self.entries.len(), if is_zip { 0 } else { bytes.len() as u64 });
        self.push(Entry { path: paths::normalise(path), size, bytes: bytes.into(), zipped: None });
        for member in members.map_err(|diagnostic| diagnostic.within(path))? {
            let (path, size) = (format!("{}/{}", self.entries[zip].path, member.path), member.size);
            self.push(Entry { path, size, bytes: OnceCell::new(), zipped: Some((zip, member)) });
        }
        let total = self.entries.iter().map(|entry| entry.size).sum();
        let count = self.entries.len() - usize::from(is_zip);
        archive::check_drop(count, total).map_err(|diagnostic| diagnostic.within(path))
    }

    fn push(&mut self, entry: Entry) {
        let name = paths::name(&entry.path).to_lowercase();
        self.by_name.entry(name).or_default().push(self.entries.len());
        self.entries.push(entry);
    }

    pub fn iter(&self) -> impl Iterator<Item = File<'_>> {
        (0..self.entries.len()).map(|index| File { files: self, index })
    }

    /// For tests: the first is the one to open.
    #[cfg(test)]
    pub fn of(given: &[(&str, &[u8])]) -> Self {
        let mut files = Self::default();
        given.iter().for_each(|(path, bytes)| files.add(path, bytes.to_vec()).unwrap());
        files
    }

    #[cfg(test)]
    pub fn first(&self) -> File<'_> {
        File { files: self, index: 0 }
    }
}

impl<'a> File<'a> {
    fn entry(self) -> &'a Entry {
        &self.files.entries[self.index]
    }

    pub fn path(self) -> &'a str {
        &self.entry().path
    }

    /// In lower case, without the dot.
    pub fn extension(self) -> String {
        paths::extension(self.path())
    }

    /// Everything that was given together with this file, itself included.
    pub fn company(self) -> impl Iterator<Item = File<'a>> {
        self.files.iter()
    }

    /// The zip that holds this file, or else the file itself.
    pub fn outermost(self) -> Self {
        Self { index: self.entry().zipped.as_ref().map_or(self.index, |(zip, _)| *zip), ..self }
    }

    pub fn bytes(self) -> Result<&'a [u8], Diagnostic> {
        let entry = self.entry();
        self.files.pass.borrow_mut().used.insert(self.outermost().path().into());
        match (entry.bytes.get(), &entry.zipped) {
            (None, Some((_, member))) => {
                let bytes = self.blame(archive::extract(self.outermost().bytes()?, member))?;
                Ok(entry.bytes.get_or_init(|| bytes))
            }
            (bytes, _) => Ok(bytes.map_or(&[], Vec::as_slice)),
        }
    }

    pub fn text(self) -> Result<Cow<'a, str>, Diagnostic> {
        self.blame(text::of_file(self.bytes()?))
    }

    pub fn picture(self) -> Result<Image, Diagnostic> {
        self.blame(self.embedded_picture(self.bytes()?))
    }

    /// A picture whose bytes this file holds in some other way.
    pub fn embedded_picture(self, bytes: &[u8]) -> Result<Image, Diagnostic> {
        picture::decode(self, bytes)
    }

    /// `None` if it could make nothing of the picture, or has yet to be shown it.
    pub fn ask_browser(self, bytes: &[u8]) -> Option<Image> {
        self.files.decoded.get(bytes).cloned().unwrap_or_else(|| {
            self.files.pass.borrow_mut().to_decode.insert(bytes.to_vec());
            None
        })
    }

    #[cfg(not(feature = "codecs"))]
    pub fn ask_for_codecs(self) -> Diagnostic {
        self.files.pass.borrow_mut().needs_codecs = true;
        Diagnostic::new("", "picture.unknown", &[])
    }

    pub fn texture_side(self) -> u32 {
        self.files.texture_side.unwrap_or(TEXTURE_SIDE)
    }

    /// Names this file in an error that names none yet.
    pub fn blame<T>(self, result: Result<T, Diagnostic>) -> Result<T, Diagnostic> {
        result.map_err(|diagnostic| diagnostic.within(self.path()))
    }

    /// Tells the reader of something that was left out or changed. The file still opens.
    pub fn note(self, diagnostic: Diagnostic) {
        self.files.pass.borrow_mut().notes.push(diagnostic.within(self.path()));
    }

    /// An error if the shell has yet to supply something, so that long work is done only once.
    pub fn wait_for_companions(self) -> Result<(), Diagnostic> {
        let pass = self.files.pass.borrow();
        let has_all =
            pass.to_download.is_empty() && pass.to_decode.is_empty() && !pass.needs_codecs;
        has_all.then_some(()).ok_or_else(|| Diagnostic::new("", "cut_short", &[]))
    }

    /// The file that a path written in this one means. Give the error its place with [`Diagnostic::at`].
    pub fn follow(self, reference: &str) -> Result<Self, Diagnostic> {
        let missing = || Diagnostic::new("", "companion.missing", &[&reference]);
        let path = paths::resolve(self.path(), reference);
        let name = paths::name(&path);
        let namesakes = self.files.by_name.get(&name.to_lowercase()).map_or(&[][..], Vec::as_slice);
        let namesakes = || namesakes.iter().map(|&index| Self { index, ..self });
        if let Some(exact) = namesakes().find(|file| file.path() == path) {
            return Ok(exact);
        }
        if let (Some(tried), None) = (&self.files.tried, &self.entry().zipped) {
            let places = [path.clone(), paths::resolve(self.path(), name)];
            for place in places.into_iter().skip(usize::from(paths::is_absolute(reference))) {
                if let Some(file) = namesakes().find(|file| file.path() == place) {
                    return Ok(file);
                }
                if !tried.contains(&place) && !place.starts_with("../") {
                    self.files.pass.borrow_mut().to_download.insert(place);
                    break;
                }
            }
            return Err(missing());
        }
        let lower = path.to_lowercase();
        if let Some(file) = namesakes().find(|file| file.path().to_lowercase() == lower) {
            return Ok(file);
        }
        match namesakes().collect::<Vec<_>>()[..] {
            [only] if only.may_stand_for(reference) => Ok(only),
            [one, other, ..] => Err(Diagnostic::new(
                "",
                "companion.ambiguous",
                &[&reference, &one.path(), &other.path()],
            )),
            _ => Err(missing()),
        }
    }

    /// One `t.png` cannot be both `grass/t.png` and `snow/t.png`.
    fn may_stand_for(self, reference: &str) -> bool {
        let reference = paths::normalise(reference).to_lowercase();
        let folder = reference.rsplit('/').nth(1).filter(|folder| *folder != "..");
        let guesses = &mut self.files.pass.borrow_mut().guesses;
        folder.is_none_or(|folder| guesses.entry(self.index).or_insert(folder.into()) == folder)
    }
}

#[cfg(test)]
mod tests;
