//! Paths as files of any system write them.

/// With `/` between the parts and no `.`, `..` only at the start, and accents [`composed`].
pub fn normalise(path: &str) -> String {
    composed(&tidy(path))
}

fn tidy(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// macOS keeps an accent apart from its letter, both in a file's name and in what refers to it.
fn composed(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(target_arch = "wasm32"))]
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// Where `reference` leads from the file `holder`.
pub fn resolve(holder: &str, reference: &str) -> String {
    composed(&join(holder, reference))
}

/// As [`resolve`], with the accents as they were written. A saved file needs those.
pub fn join(holder: &str, reference: &str) -> String {
    if is_absolute(reference) { tidy(reference) } else { tidy(&format!("{holder}/../{reference}")) }
}

/// From a root, a drive or a host.
pub fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.split(['/', '\\']).next().unwrap_or("").ends_with(':')
}

pub fn name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// In lower case, without the dot.
pub fn extension(path: &str) -> String {
    name(path).rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

/// What archivers and file managers leave beside the real files.
pub fn is_litter(path: &str) -> bool {
    path.split('/').any(|part| part == "__MACOSX" || (part.starts_with('.') && part != ".."))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn a_reference_starts_from_the_folder_of_its_holder() {
        assert_eq!(resolve("maps/a.tmx", "../sets/t.tsx"), "sets/t.tsx");
        assert_eq!(resolve("sets/t.tsx", r".\img\t.png"), "sets/img/t.png");
        assert_eq!(resolve("a.tmx", "../../t.png"), "../../t.png");
        assert_eq!(resolve("maps/a.tmx", r"C:\My Art\Wood.PNG"), "C:/My Art/Wood.PNG");
    }

    #[test]
    fn a_normal_path_stays_as_it_is() {
        for_seeds(|rng| {
            let parts = ["a", "b", ".", "..", "/", "\\"];
            let once = normalise(&(0..9).map(|_| parts[rng.usize(..6)]).collect::<String>());
            assert_eq!(normalise(&once), once);
            assert!(!once.trim_start_matches("../").split('/').skip(1).any(|part| part == ".."));
        });
    }
}
