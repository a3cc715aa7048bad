//! What the reader did on the way to this tick, so that a paused link can do it again.
//!
//! A link's `replay` is `1~START~MOMENT~MOMENT…`, where 1 is its version. START has the first value
//! of each parameter that changed later. A MOMENT is the ticks since the one before, and then what
//! happened: `!stiffness:90`, `!Keys:2,0,2`, `!Press:drop` or `!Steer:40,-12,1`.

use std::fmt::Write;

use crate::decimal;
use crate::input::Keys;
use crate::params::Spec;

const VERSION: &str = "1";
/// In bytes. A longer link would not survive being pasted.
const LONGEST_REPLAY: usize = 64 << 10;
/// A moment takes at least eight of those.
const MOST_MOMENTS: usize = LONGEST_REPLAY / 8;

/// A parameter's position, and its value as a link writes it.
pub type Change = (usize, String);

/// What happened between two ticks: first the events, and then the changes of parameters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    pub tick: u32,
    pub keys: Option<Keys>,
    pub actions: Vec<String>,
    pub steering: Vec<f32>,
    pub changes: Vec<Change>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Journal {
    pub start: Vec<Change>,
    pub moments: Vec<Moment>,
}

impl Journal {
    fn is_full(&self) -> bool {
        self.moments.len() > MOST_MOMENTS
    }

    pub fn add(&mut self, moment: Moment) {
        if !self.is_full() {
            self.moments.push(moment);
        }
    }

    /// The moment that leads up to `tick`.
    pub fn moment(&mut self, tick: u32) -> &mut Moment {
        if self.moments.last().is_none_or(|last| last.tick != tick) {
            self.add(Moment { tick, ..Moment::default() });
        }
        self.moments.last_mut().expect("one has just been added")
    }

    pub fn change(&mut self, tick: u32, index: usize, from: &str, to: &str) {
        if self.start.iter().all(|(known, _)| *known != index) {
            self.start.push((index, from.into()));
        }
        let changes = &mut self.moment(tick).changes;
        changes.retain(|(known, _)| *known != index);
        changes.push((index, to.into()));
    }

    /// Empty if nothing has happened, and `None` if more has than a link can hold.
    pub fn write(&self, specs: &[Spec], now: u32) -> Option<String> {
        if self.moments.is_empty() {
            return Some(String::new());
        }
        let mut text = format!("{VERSION}~0");
        let write_changes = |text: &mut String, changes: &[Change]| {
            for (index, value) in changes {
                text.extend(["!", specs[*index].name, ":", value]);
            }
        };
        write_changes(&mut text, &self.start);
        let mut before = 0;
        for (index, moment) in self.moments.iter().enumerate() {
            let (mut events, Moment { tick, keys, actions, steering, changes }) =
                (String::new(), moment);
            if let Some([held, pressed, typed]) = keys.map(Keys::to_bits) {
                let _ = write!(events, "!Keys:{held},{pressed},{typed}");
            }
            actions.iter().for_each(|action| events.extend(["!Press:", action]));
            for (place, &number) in steering.iter().enumerate() {
                events.push_str(if place == 0 { "!Steer:" } else { "," });
                decimal::write(&mut events, number);
            }
            // The very last values are the link's own.
            if *tick != now || index + 1 < self.moments.len() {
                write_changes(&mut events, changes);
            }
            if !events.is_empty() {
                let _ = write!(text, "~{}{events}", tick - std::mem::replace(&mut before, *tick));
            }
        }
        (!self.is_full() && text.len() <= LONGEST_REPLAY).then_some(text)
    }

    /// The values of parameters are left for the caller to check.
    pub fn read(text: &str, specs: &[Spec]) -> Option<Self> {
        let mut parts = text.split('~');
        if text.len() > LONGEST_REPLAY || parts.next()? != VERSION {
            return None;
        }
        let start = read_moment(parts.next()?, 0, specs)?.changes;
        let mut moments: Vec<Moment> = Vec::new();
        for part in parts {
            moments.push(read_moment(part, moments.last().map_or(0, |last| last.tick), specs)?);
        }
        Some(Self { start, moments })
    }
}

fn read_moment(text: &str, before: u32, specs: &[Spec]) -> Option<Moment> {
    let mut events = text.split('!');
    let tick = before.checked_add(events.next()?.parse().ok()?)?;
    let mut moment = Moment { tick, ..Moment::default() };
    for event in events {
        let (name, value) = event.split_once(':')?;
        let numbers = || value.split(',').map(decimal::parse).collect::<Option<Vec<f32>>>();
        match name {
            "Keys" => {
                let bits: [f32; 3] = numbers()?.try_into().ok()?;
                moment.keys = Some(Keys::from_bits(bits.map(|bits| bits as u16)));
            }
            "Press" => moment.actions.push(value.into()),
            "Steer" => moment.steering = numbers()?,
            _ => {
                let index = specs.iter().position(|spec| spec.name == name)?;
                moment.changes.push((index, value.into()));
            }
        }
    }
    Some(moment)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::params::toggle;
    use crate::testing::for_seeds;

    const SPECS: &[Spec] =
        &[Spec { name: "speed", control: toggle() }, Spec { name: "steps", control: toggle() }];

    fn random(rng: &mut fastrand::Rng) -> Journal {
        let (mut journal, mut tick) = (Journal::default(), 0);
        for _ in 0..rng.u32(1..30) {
            tick += rng.u32(..3) * rng.u32(..500);
            let moment = Moment { tick, ..Moment::default() };
            match rng.u32(..4) {
                0 => journal.change(tick, rng.usize(..2), "-1.5", "turn:1:2,move:3"),
                1 => journal.moment(tick).keys = Some(Keys::from_bits([rng.u16(..); 3])),
                2 => journal.add(Moment { actions: vec!["drop".into()], ..moment }),
                _ => journal.add(Moment { steering: vec![rng.f32(), -3.0], ..moment }),
            }
        }
        journal
    }

    #[test]
    fn a_journal_comes_back_from_its_text() {
        for_seeds(|rng| {
            let journal = random(rng);
            let text = journal.write(SPECS, u32::MAX).unwrap();
            assert_eq!(Journal::read(&text, SPECS), Some(journal), "{text}");
        });
    }

    #[test]
    fn version_1_stays_readable_and_nonsense_is_refused() {
        let journal =
            Journal::read("1~0!speed:2~30!Keys:2,2,2~5!Press:drop!speed:3", SPECS).unwrap();
        assert_eq!(journal.start, [(0, "2".into())]);
        assert_eq!(Vec::from_iter(journal.moments.iter().map(|moment| moment.tick)), [30, 35]);
        for text in ["", "2~0", "1", "1~0~x", "1~0~1!pace:2", "1~0~1!Keys:1", "1~0~4294967295~1"] {
            assert_eq!(Journal::read(text, SPECS), None, "{text}");
        }
    }

    #[test]
    fn too_long_a_way_is_not_written_and_takes_no_more_memory() {
        let mut journal = Journal::default();
        (0..50_000).for_each(|tick| journal.change(tick, 0, "1", "2"));
        assert_eq!((journal.write(SPECS, 0), journal.moments.len()), (None, MOST_MOMENTS + 1));
    }
}
