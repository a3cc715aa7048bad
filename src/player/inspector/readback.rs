//! The inspector's instruments. WebGL reads back colours only, so depth, stencil and counts of
//! fragments are each first turned into a colour.

use super::Inspector;
use crate::frame::Frame;
use crate::gl::{Action, Blend, Clear, Command, Compare, Count, Factor, Program};
use crate::gl::{Sampler, State, StencilFunc, Target, program};
use crate::math::{Color, PixelRect, Screen};
use crate::player::scratch::Scratch;

const FILL: Program = program!("inspector/cover.vert", "inspector/fill.frag");
const PACK_DEPTH: Program = program!("inspector/cover.vert", "inspector/pack_depth.frag");

pub const NOTHING: Color = Color::hex(0).alpha(0.0);
pub const SUM: Blend = Blend { alpha: (Factor::One, Factor::One), ..Blend::ADDITIVE };

impl Inspector<'_> {
    /// Records and runs some draws of the inspector's own.
    pub(super) fn paint(&mut self, target: &Target, record: &dyn Fn(&mut Frame)) {
        let mut frame = Frame::default();
        frame.begin(Screen { pixels: target.size(), scale: 1.0 }, 0.0);
        record(&mut frame);
        self.renderer.run(&frame.commands, &frame.commands.list, target);
    }

    pub(super) fn wipe(&mut self, target: &Target, clear: Clear) {
        self.paint(target, &|frame| frame.clear("wipe", clear));
    }

    /// Runs a lesson's command on another target, under another state.
    pub(super) fn trial(&mut self, command: &Command, target: &Target, state: State) {
        self.renderer.run(
            self.commands,
            &[Command { target: None, state, ..command.clone() }],
            target,
        );
    }

    /// Adds 1 to `target` for each fragment of a draw that gets through `state`. A clear of the
    /// colour starts the count again.
    pub(super) fn count(&mut self, command: &Command, target: &Target, count: Count, state: State) {
        if let Action::Clear(clear) = command.action {
            return self.wipe(target, Clear { color: clear.color.map(|_| NOTHING), ..clear });
        }
        self.renderer.counting = Some(count);
        self.trial(command, target, State { blend: Some(SUM), ..state });
        self.renderer.counting = None;
    }

    /// Turns the stencil of `source` into the red of `scratch.values`: one pass a bit, each adding
    /// that bit's value where the stencil has it.
    pub(super) fn expose_stencil(&mut self, source: &Target, area: PixelRect) -> Target {
        let Scratch { values, cover, .. } = self.scratch(source.size());
        source.copy_depth_stencil(&values, area);
        self.paint(&values, &|frame| {
            frame.clear("wipe", Clear::color(NOTHING).within(area));
            for bit in (0..8).map(|place| 1u8 << place) {
                let stencil_func =
                    Some(StencilFunc { test: Compare::Equal, reference: bit, mask: bit });
                let state = State {
                    stencil_func,
                    blend: Some(SUM),
                    scissor: Some(area),
                    ..State::GL_DEFAULT
                };
                frame
                    .program(&FILL)
                    .uniform("u_color", Color::from_bytes([bit; 4]))
                    .draw("bit", &cover, state);
            }
        });
        values
    }

    pub(super) fn read_stencil(&mut self, source: &Target, pixel: PixelRect) -> u8 {
        self.expose_stencil(source, pixel).read(pixel).pixels[0][0]
    }

    /// Exact: the four bytes of the float come back as a colour.
    pub(super) fn read_depth(&mut self, source: &Target, pixel: PixelRect) -> f32 {
        let Scratch { values, cover, .. } = self.scratch(source.size());
        self.paint(&values, &|frame| {
            let state = State { scissor: Some(pixel), ..State::GL_DEFAULT };
            frame
                .program(&PACK_DEPTH)
                .texture("u_depth", &source.depth_stencil, Sampler::NEAREST)
                .draw("depth", &cover, state);
        });
        f32::from_le_bytes(values.read(pixel).pixels[0])
    }
}
