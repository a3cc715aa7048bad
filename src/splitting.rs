//! Splitting a text at a short mark. The standard library's search for a string, with the panics
//! that it may raise, adds 4 KB to every download.

/// As `str::split_once`, for a mark that is not empty.
pub fn split_once<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    (0..text.len()).find_map(|at| {
        let (before, rest) = text.split_at_checked(at)?;
        Some((before, rest.strip_prefix(mark)?))
    })
}

/// As `str::split`.
pub fn split<'a>(text: &'a str, mark: &str) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some((piece, after)) = split_once(text, mark) else { return Some(text) };
        rest = Some(after);
        Some(piece)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_are_those_of_the_standard_library() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = |length| -> String {
            (0..random.usize(length)).map(|_| ['a', '/', '*', '雾'][random.usize(..4)]).collect()
        };
        for _ in 0..500 {
            let (text, mark) = (text(0..12), text(1..3));
            assert!(split(&text, &mark).eq(text.split(&mark)), "{text} at {mark}");
        }
    }
}
