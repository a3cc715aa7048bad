//! A parameter that is an ordered list, such as `translate:1:0:0,rotate-y:45`. Commas separate the
//! items; each is a kind and that kind's numbers, separated by colons.

use super::{Control, Problem, Value, whole};
use crate::decimal;

/// No number of an item is larger than this. It lets an angle be a full turn.
const LARGEST: f32 = 360.0;

/// A [`List`] of at most this many items.
pub const fn list(items: i32) -> Control {
    whole(0, items)
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// One item of each kind, as a link writes it. These are what a reader can add.
    kinds: &'static [&'static str],
    pub items: Vec<ListItem>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListItem {
    pub kind: &'static str,
    /// Those that its kind does not take are 0.
    pub numbers: [f32; 4],
    count: usize,
}

impl List {
    pub fn new(kinds: &'static [&'static str], text: &str) -> Self {
        let mut parsed = Self { kinds, items: Vec::new() };
        assert!(parsed.read(text, &Control::default()).is_ok(), "not a list of these kinds");
        parsed
    }

    fn read_item(&self, text: &str) -> Result<ListItem, Problem> {
        let mut parts = text.split(':');
        let name = parts.next().unwrap_or_default().trim_ascii();
        let mut kinds = self.kinds.iter().map(|example| {
            let mut parts = example.split(':');
            (parts.next().unwrap_or_default(), parts.count())
        });
        let (kind, count) =
            kinds.find(|(kind, _)| kind.eq_ignore_ascii_case(name)).ok_or(Problem::Form)?;
        let mut numbers = [0.0; 4];
        for number in &mut numbers[..count] {
            *number = parts.next().and_then(decimal::parse).ok_or(Problem::Form)?;
            if number.abs() > LARGEST {
                return Err(Problem::Range);
            }
        }
        if parts.next().is_some() {
            Err(Problem::Form)
        } else {
            Ok(ListItem { kind, numbers, count })
        }
    }
}

impl Value for List {
    fn kind(&self) -> &'static str {
        "list"
    }

    fn choices(&self) -> &'static [&'static str] {
        self.kinds
    }

    fn write(&self, out: &mut String) {
        for (index, item) in self.items.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            out.push_str(item.kind);
            for &number in &item.numbers[..item.count] {
                out.push(':');
                decimal::write(out, number);
            }
        }
    }

    fn read(&mut self, text: &str, control: &Control) -> Result<(), Problem> {
        let mut items = Vec::new();
        if !text.trim_ascii().is_empty() {
            for item in text.split(',') {
                if items.len() as f32 >= control.limits().1 {
                    return Err(Problem::Range);
                }
                items.push(self.read_item(item)?);
            }
        }
        self.items = items;
        Ok(())
    }

    fn tidy(&mut self, control: &Control) {
        self.items.truncate(control.limits().1 as usize);
        for number in self.items.iter_mut().flat_map(|item| &mut item.numbers) {
            let rounded = decimal::round(*number, 2);
            *number = if rounded.is_nan() { 0.0 } else { rounded.clamp(-LARGEST, LARGEST) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::between;
    use crate::testing::for_seeds;

    const KINDS: &[&str] = &["stop", "turn:90", "move:1:0:0", "spin:0:1:0:45"];

    fn text(value: &List) -> String {
        let mut out = String::new();
        value.write(&mut out);
        out
    }

    #[test]
    fn any_tidied_list_survives_a_link() {
        for_seeds(|rng| {
            let kinds: Vec<_> = (0..rng.usize(0..8)).map(|_| KINDS[rng.usize(0..4)]).collect();
            let mut sent = List::new(KINDS, &kinds.join(","));
            for item in &mut sent.items {
                let wild =
                    [between(rng, -500.0, 500.0), between(rng, -1.0, 1.0), f32::NAN, f32::INFINITY];
                item.numbers[..item.count].fill_with(|| wild[rng.usize(0..4)]);
            }
            sent.tidy(&list(5));
            let mut received = List::new(KINDS, "stop");
            assert_eq!(received.read(&text(&sent), &list(5)), Ok(()));
            assert_eq!(received, sent);
        });
    }

    #[test]
    fn case_and_spaces_are_forgiven_and_no_text_is_no_items() {
        assert_eq!(text(&List::new(KINDS, " MOVE: 1 :+2:-.5 , Stop ")), "move:1:2:-0.5,stop");
        assert_eq!(List::new(KINDS, "").items, []);
        assert_eq!(List::new(KINDS, "  ").items, []);
    }

    #[test]
    fn a_refused_text_changes_nothing() {
        let malformed = [
            "jump:1", "turn", "turn:", "turn:1:2", "turn:x", "turn:NaN", "stop,", ",stop", ":",
            "stop:0",
        ];
        let too_much = ["turn:361", "stop,move:0:-1e9:0", "stop,stop,stop"];
        for (texts, problem) in [(&malformed[..], Problem::Form), (&too_much[..], Problem::Range)] {
            for bad in texts {
                let mut value = List::new(KINDS, "turn:5");
                assert_eq!(value.read(bad, &list(2)), Err(problem), "{bad}");
                assert_eq!(text(&value), "turn:5");
            }
        }
    }

    #[test]
    fn a_jumble_of_pieces_is_refused_or_written_back_readably() {
        let pieces = ["stop", "turn:", "move:", ":", ",", "1", "-2.5", "e", " ", "é"];
        for_seeds(|rng| {
            let jumble: String = (0..rng.usize(0..6)).map(|_| pieces[rng.usize(0..10)]).collect();
            let mut value = List::new(KINDS, "stop");
            let accepted = value.read(&jumble, &list(3)).is_ok();
            assert_eq!(
                value,
                List::new(KINDS, &if accepted { text(&value) } else { "stop".into() })
            );
        });
    }
}
