//! What OBJ and MTL share: a keyword and its words on each line.

use std::borrow::Cow;

use crate::formats::Diagnostic;
use crate::formats::limits::LARGEST_NUMBER;

pub struct Statement<'a> {
    /// Where it starts, counted from 1.
    pub line: u32,
    pub keyword: &'a str,
    /// With any comment, since a name may have a `#` in it.
    pub rest: &'a str,
    /// Nothing follows, so the file may have been cut here.
    pub is_last: bool,
}

pub struct Numbers {
    /// NaN where one is unusable, or is needed and not there. The rest are zeros.
    pub values: [f64; 7],
    pub count: usize,
    pub flaw: Option<Diagnostic>,
}

/// Visits all but blank lines and comments. A line that ends in a backslash goes on in the next.
pub fn each(
    mut text: &str,
    mut visit: impl FnMut(Statement) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut lines_read = 0;
    while !text.is_empty() {
        lines_read += 1;
        let (line, mut whole) = (lines_read, Cow::Borrowed(take_line(&mut text)));
        // A comment may well end in a Windows folder.
        let mut goes_on = whole.ends_with('\\') && !whole.contains('#');
        while goes_on {
            let (joined, next) = (whole.to_mut(), take_line(&mut text));
            joined.pop();
            joined.extend([" ", next]);
            (goes_on, lines_read) = (next.ends_with('\\'), lines_read + 1);
        }
        let (keyword, rest) = whole.split_once(char::is_whitespace).unwrap_or((&whole, ""));
        if !keyword.is_empty() && !keyword.starts_with('#') {
            visit(Statement { line, keyword, rest: rest.trim(), is_last: text.is_empty() })?;
        }
    }
    Ok(())
}

fn take_line<'a>(text: &mut &'a str) -> &'a str {
    let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
    let (line, rest) = text.split_at(end);
    *text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
    // Some exporters pad with zeros, or end with the end-of-file mark of DOS.
    line.trim_matches(|letter: char| letter <= ' ' || letter.is_whitespace())
}

/// Programs that follow their user's locale write a decimal comma, and scripts one after a number.
pub fn number(word: &str) -> Option<f64> {
    word.parse().ok().or_else(|| word.trim_end_matches(',').replacen(',', ".", 1).parse().ok())
}

pub fn place(line: u32) -> String {
    format!("{line}:1")
}

/// A name without the comment that may follow it.
pub fn uncommented(text: &str) -> &str {
    let comment = [" #", "\t#"].iter().filter_map(|start| text.find(start)).min();
    text[..comment.unwrap_or(text.len())].trim_end()
}

impl<'a> Statement<'a> {
    pub fn diagnostic(&self, cause: &'static str, values: &[&dyn ToString]) -> Diagnostic {
        Diagnostic::new(&place(self.line), cause, values)
    }

    /// Up to a comment. A `#` within a word starts none: `1.#IND` is how Windows prints NaN.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.rest.split_whitespace().take_while(|word| !word.starts_with('#'))
    }

    pub fn number(&self, word: &str) -> Result<f64, Diagnostic> {
        match number(word) {
            Some(number) if number.abs() <= LARGEST_NUMBER => Ok(number),
            Some(number) if !number.is_nan() => Err(self.diagnostic("model.too_large", &[&word])),
            _ => Err(self.diagnostic("model.number", &[&word])),
        }
    }

    /// All its words as numbers. There should be one of `counts`, and the first is the least.
    pub fn numbers(&self, counts: &[usize]) -> Numbers {
        let (mut values, mut count, mut flaw) = ([0.0; 7], 0, None);
        values[..counts[0]].fill(f64::NAN);
        for word in self.words() {
            values[count.min(6)] = self.number(word).unwrap_or_else(|unusable| {
                flaw.get_or_insert(unusable);
                f64::NAN
            });
            count += 1;
        }
        let flaw = flaw.or_else(|| match counts.contains(&count) {
            true => None,
            false if self.is_last && count < counts[0] => Some(self.diagnostic("cut_short", &[])),
            false => Some(self.diagnostic("model.count", &[&self.keyword, &count, &counts[0]])),
        });
        Numbers { values, count, flaw }
    }
}
