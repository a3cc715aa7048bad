//! GLSL cut into words and signs: just enough to find its declarations. The browser judges the rest.

pub struct Token<'a> {
    pub text: &'a str,
    /// Counted from 1.
    pub line: u32,
    /// The `//` comment that comes straight after it, on its line.
    pub comment: &'a str,
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let (mut found, mut in_block) = (Vec::<Token>::new(), false);
    for (line, mut rest) in (1..).zip(source.lines()) {
        while let Some(first) = rest.chars().next() {
            if in_block {
                let after = rest.split_once("*/").map(|(_, after)| after);
                (in_block, rest) = (after.is_none(), after.unwrap_or_default());
            } else if let Some(after) = rest.strip_prefix("/*") {
                (in_block, rest) = (true, after);
            } else if let Some(comment) = rest.strip_prefix("//") {
                if let Some(last) = found.last_mut().filter(|last| last.line == line) {
                    last.comment = comment;
                }
                break;
            } else {
                let word = rest.len() - rest.trim_start_matches(is_word).len();
                let (text, after) = rest.split_at(word.max(first.len_utf8()));
                if first > ' ' {
                    found.push(Token { text, line, comment: "" });
                }
                rest = after;
            }
        }
    }
    found
}
