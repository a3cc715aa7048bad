//! One attempt to open a file, from the choice among those given to the answer for the shell.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::{Diagnostic, File, Files, KINDS, Output, paths, wrong_kind};

#[derive(Default)]
pub struct Opening {
    pub files: Files,
    /// The zips that could not be listed, by path.
    unlisted: Vec<(String, Diagnostic)>,
    /// The file for the lesson, or the next picture for the browser to decode.
    pub output: Vec<Output>,
}

impl Opening {
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        if let Err(refusal) = self.files.add(path, bytes) {
            self.unlisted.push((path.into(), refusal));
        }
    }

    /// Reads the file `chosen`; if that is a zip or is not given, the likeliest within it or of all.
    pub fn run(&mut self, kind: &str, chosen: Option<&str>) -> Value {
        let kind = KINDS.iter().find(|known| known.name == kind).expect("no reader of this kind");
        let candidates = likeliest(self.files.iter(), kind.rank);
        // A broken zip that merely lies beside the file is no reason to refuse that.
        let matters = |(path, refusal): &&(String, Diagnostic)| {
            refusal.cause.starts_with("limit.")
                || chosen.map_or(candidates.is_empty(), |chosen| chosen == path)
        };
        if let Some((_, refusal)) = self.unlisted.iter().find(matters) {
            return json!({ "refusal": refusal.to_json() });
        }
        // To be ranked is not to be used.
        self.files.pass.take();
        let file = choose(&self.files, &candidates, chosen);
        let result = file.clone().and_then(|file| file.blame((kind.read)(file)));

        let pass = self.files.pass.take();
        if pass.needs_codecs {
            return json!({ "needsCodecs": true });
        }
        if !pass.to_download.is_empty() || !pass.to_decode.is_empty() {
            self.output = pass.to_decode.into_iter().map(Output::bytes).collect();
            return json!({ "download": pass.to_download, "decode": self.output.len() });
        }
        let mut answer = json!({
            "path": file.clone().map(File::path).ok(),
            "candidates": Vec::from_iter(candidates.iter().map(|file| file.path())),
            "used": pass.used,
            "notes": Vec::from_iter(pass.notes.iter().map(Diagnostic::to_json)),
        });
        match result {
            Ok(data) => self.output = vec![data],
            Err(refusal) => {
                answer["refusal"] = wrong_kind::explain(refusal, file.ok(), kind).to_json()
            }
        }
        answer
    }
}

/// The files of the highest rank, those nearest the top first.
pub fn likeliest<'a>(
    files: impl Iterator<Item = File<'a>>,
    rank: fn(File) -> Option<u8>,
) -> Vec<File<'a>> {
    let listed = files.filter(|file| !paths::is_litter(file.path()));
    let mut ranked = Vec::from_iter(listed.filter_map(|file| Some((rank(file)?, file))));
    ranked
        .sort_by_key(|(rank, file)| (Reverse(*rank), file.path().split('/').count(), file.path()));
    let best = ranked.chunk_by(|a, b| a.0 == b.0).next().unwrap_or_default();
    best.iter().map(|(_, file)| *file).collect()
}

fn choose<'a>(
    files: &'a Files,
    candidates: &[File<'a>],
    chosen: Option<&str>,
) -> Result<File<'a>, Diagnostic> {
    let chosen = chosen.map(paths::normalise);
    let is_chosen = |file: File| chosen.as_deref().is_none_or(|path| file.path() == path);
    let is_zip = |zip: File| {
        files.iter().any(|file| file.path() != zip.path() && file.outermost().path() == zip.path())
    };
    let likeliest = candidates.iter().copied().find(|file| is_chosen(file.outermost()));
    let named: Vec<File> = files.iter().filter(|file| is_chosen(*file)).collect();
    match (likeliest, &named[..]) {
        (Some(file), _) => Ok(file),
        // Its reader knows best what is wrong with it.
        (None, &[file]) if !is_zip(file) => Ok(file),
        _ => Err(Diagnostic::new("", "nothing_to_open", &[])
            .within(named.first().map_or("", |file| file.path()))),
    }
}
