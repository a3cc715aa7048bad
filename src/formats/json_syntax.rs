//! Why a text is not JSON, in terms of the mistakes that people make when they edit it.

use serde_json::Error;

use super::{Diagnostic, text};

pub fn explain(json: &str, error: &Error) -> Diagnostic {
    let lines_before: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let byte = (lines_before + error.column()).saturating_sub(1).min(json.len());
    let offset = (0..=byte).rfind(|&at| json.is_char_boundary(at)).unwrap_or(0);
    let at = |offset, cause, values: &[&dyn ToString]| {
        Diagnostic::new(&text::place(json, offset), cause, values)
    };
    if error.is_eof() {
        return at(offset, "cut_short", &[]);
    }

    // The parser tells its faults apart only by their text.
    let message = error.to_string();
    let says = |start| message.starts_with(start);
    let (before, rest) = json.split_at(offset);
    let is_in_word = |letter: char| letter.is_alphanumeric() || "+-._".contains(letter);
    let start = before.trim_end_matches(is_in_word).len();
    let word = json[start..].split(|letter| !is_in_word(letter)).next().unwrap_or("");
    let found = rest.chars().next().unwrap_or(' ');
    match found {
        _ if says("control character") => at(offset, "json.line_break", &[]),
        _ if message.contains("escape") || says("invalid unicode") => {
            at(offset, "json.escape", &[])
        }
        _ if message.contains("number") => at(start, "json.number", &[&word]),
        '/' | '#' => at(offset, "json.comment", &[]),
        '\'' | '‘' | '’' | '“' | '”' => at(offset, "json.quote", &[&found]),
        _ if says("trailing characters") => at(offset, "json.surplus", &[]),
        ']' | '}' if before.trim_end().ends_with(',') => {
            at(before.trim_end().len() - 1, "json.last_comma", &[])
        }
        _ if says("key must be") => at(offset, "json.key", &[&found]),
        _ if says("expected `:`") => at(offset, "json.colon", &[&found]),
        _ if says("expected `,`") => at(offset, "json.comma", &[&found]),
        _ if word.is_empty() => at(offset, "json.value", &[&found]),
        _ => at(start, "json.value", &[&word]),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::value::RawValue;
    use serde_json::{Value, from_str};

    use super::*;
    use crate::testing::{for_seeds, mutate};

    /// A map's JSON is skimmed, and the parser's faults are then not quite the same.
    fn explained(json: &str) -> [Option<Diagnostic>; 2] {
        [from_str::<Value>(json).err(), from_str::<&RawValue>(json).err()]
            .map(|error| Some(explain(json, &error?)))
    }

    #[test]
    fn each_common_mistake_has_its_cause_and_its_place() {
        for (json, expected) in [
            ("[1, 2,\n]", "1:6 json.last_comma"),
            (r#"{"a": 1, }"#, "1:8 json.last_comma"),
            ("{\n  // size\n}", "2:3 json.comment"),
            ("{'a': 1}", "1:2 json.quote '"),
            ("{\"é\": “b”}", "1:7 json.quote “"),
            ("{a: 1}", "1:2 json.key a"),
            (r#"{"a" 1}"#, "1:6 json.colon 1"),
            ("{\"a\": 1\n \"b\": 2}", "2:2 json.comma \""),
            ("[1，2]", "1:3 json.comma ，"),
            ("[1}", "1:3 json.comma }"),
            ("[NaN]", "1:2 json.value NaN"),
            ("[nan]", "1:2 json.value nan"),
            ("[True]", "1:2 json.value True"),
            ("[1,,2]", "1:4 json.value ,"),
            ("[007]", "1:2 json.number 007"),
            ("[-Infinity]", "1:2 json.number -Infinity"),
            (r#"["C:\maps"]"#, "1:6 json.escape"),
            ("{} {}", "1:4 json.surplus"),
            ("[1,", "1:3 cut_short"),
        ] {
            for Diagnostic { place, cause, values, .. } in explained(json).map(Option::unwrap) {
                assert_eq!(format!("{place} {cause} {}", values.concat()).trim_end(), expected);
            }
        }
        for diagnostic in explained("[\"a\nb\"]") {
            assert_eq!(diagnostic.unwrap().cause, "json.line_break");
        }
    }

    #[test]
    fn a_fault_anywhere_is_placed_on_a_line_of_the_file() {
        let good = "{\"名\": [1.5e3, true, null],\n\"é\\u00e9\": {\"a\": \"草\"}\r\n}";
        for_seeds(|rng| {
            let json = String::from_utf8_lossy(&mutate(rng, good.as_bytes())).into_owned();
            for diagnostic in explained(&json).into_iter().flatten() {
                let line: usize = diagnostic.place.split(':').next().unwrap().parse().unwrap();
                assert!((1..=json.split('\n').count()).contains(&line));
            }
        });
    }
}
