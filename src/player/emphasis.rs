//! What a lesson's text does to its picture: a section leaves parts out, and a word lights one up.
//! Both work on the recorded frame, so no lesson has to know of them.

use super::Player;
use crate::draw::Sketch;
use crate::gl::{Action, Command, Compare, StencilOp};
use crate::math::Color;
use crate::math::palette::*;

const ACCENTS: [(&str, Color); 6] = [
    ("coral", CORAL),
    ("amber", AMBER),
    ("lime", LIME),
    ("teal", TEAL),
    ("blue", BLUE),
    ("violet", VIOLET),
];
const VEIL: Color = INK.alpha(0.62);

/// Parts of a picture, one on each line: the label of a draw, the key of a label or a handle, or an
/// accent, which stands for all that the diagrams have in that colour.
#[derive(Default)]
pub struct Parts(String);

impl Parts {
    pub fn names(&self, name: &str) -> bool {
        self.0.as_bytes().split(|&byte| byte == b'\n').any(|line| line == name.as_bytes())
    }

    fn has_color(&self, color: Color) -> bool {
        ACCENTS.iter().any(|(name, accent)| accent.vec3() == color.vec3() && self.names(name))
    }

    pub fn includes(&self, key: &str, color: Color) -> bool {
        !self.0.is_empty() && (self.names(key) || self.has_color(color))
    }
}

impl Player {
    pub fn omit(&mut self, parts: String) {
        (self.omitted, self.stale) = (Parts(parts), true);
    }

    pub fn light_up(&mut self, parts: String) {
        (self.lit, self.stale) = (Parts(parts), true);
    }

    /// Each command is complete in itself, so the others do not miss these.
    pub(super) fn drop_omitted(&mut self) {
        let (omitted, commands) = (&self.omitted, &mut self.frame.commands);
        if omitted.0.is_empty() {
            return;
        }
        commands.list.retain_mut(|command| {
            let is_kept = |color| !omitted.has_color(color);
            !omitted.names(command.label)
                && Sketch::filter(command, &mut commands.stream, &is_kept).unwrap_or(true)
        });
    }

    /// Dims the whole picture, and draws the lit parts again on top.
    pub(super) fn draw_spotlight(&mut self) {
        let (lit, frame) = (&self.lit, &mut self.frame);
        if lit.0.is_empty() {
            return;
        }
        let mut again = frame.commands.list.clone();
        again.retain_mut(|command| {
            let (stream, is_lit) = (&mut frame.commands.stream, |color| lit.has_color(color));
            command.target.is_none()
                && command.call().is_some()
                && (lit.names(command.label)
                    || Sketch::filter(command, stream, &is_lit).unwrap_or(false))
        });
        if again.is_empty() {
            return;
        }
        let rehearsal: Vec<Command> =
            frame.commands.list.iter().filter_map(without_color).collect();
        frame.view_pixels();
        let mut veil = Sketch::new(frame);
        veil.fill(&frame.area().corners(), VEIL);
        veil.draw(frame, "a veil over all but what the text points at");
        frame.commands.list.extend(rehearsal);
        frame.commands.list.extend(again.into_iter().map(over_itself));
    }
}

/// Running the frame again like this leaves the depth of only what cannot be seen through. A
/// mirror's own depth would otherwise hide the reflection in it.
fn without_color(command: &Command) -> Option<Command> {
    let mut command = Some(command).filter(|it| it.target.is_none())?.clone();
    match &mut command.action {
        Action::Clear(clear) => clear.color = None,
        Action::Draw(_) => {
            command.state.color_mask = [false; 4];
            command.state.depth_mask &= command.state.blend.is_none();
        }
    }
    Some(command)
}

/// The second time, a draw meets its own depth, and must leave the stencil as it is.
fn over_itself(mut command: Command) -> Command {
    if command.state.depth_func == Some(Compare::Less) {
        command.state.depth_func = Some(Compare::LessEqual);
    }
    command.state.stencil_op = StencilOp::KEEP;
    command
}
