//! The draw after which the frame stops. Its number changes with the view, so it also has a name.

use super::Player;
use crate::gl::Command;
use crate::reports::Stop;

/// `the-pond`, from the label. Draws in a row with one label are a run, which is named for its last
/// draw; `the-pond.2` ends the second such run, and `the-pond.2.0` is that run's first draw.
fn names(commands: &[Command]) -> impl Iterator<Item = String> {
    let mut seen: Vec<&str> = Vec::new();
    commands.chunk_by(|a, b| a.label == b.label).flat_map(move |run| {
        let label = run[0].label;
        seen.push(label);
        let number = seen.iter().filter(|known| **known == label).count();
        let words = label.split(|letter: char| !letter.is_ascii_alphanumeric());
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        (0..run.len()).map(move |place| match (number, place + 1 == run.len()) {
            (1, true) => name.clone(),
            (_, true) => format!("{name}.{number}"),
            (_, false) => format!("{name}.{number}.{place}"),
        })
    })
}

impl Player {
    pub fn name_stop(&mut self, name: Option<String>) {
        (self.stop_name, self.stale) = (name, true);
    }

    /// After a recording. Where this view lacks the named draw, the number stands.
    pub(super) fn find_stop(&mut self) {
        let (Some(number), commands) = (&mut self.viewing.last_draw, &self.frame.commands.list)
        else {
            return;
        };
        match &self.stop_name {
            Some(name) => *number = names(commands).position(|it| it == *name).unwrap_or(*number),
            None => self.stop_name = names(commands).nth(*number),
        }
    }

    pub fn stop(&self) -> Option<Stop> {
        let number = self.viewing.last_draw?;
        Some(Stop { number, name: names(&self.frame.commands.list).nth(number) })
    }
}
