//! Why a pixel has its colour. The frame is replayed for that one pixel, and before each draw
//! trial runs switch on its tests one at a time and count the fragments that get through.

use glam::{Mat4, UVec2};

use super::Inspector;
use super::describe::state_of;
use super::readback::NOTHING;
use crate::gl::{Action, Clear, Command, Compare, Count, State, StencilOp, Target};
use crate::math::PixelRect;
use crate::reports::{PixelEvent, PixelHistory};

/// What the buffers hold at a pixel.
#[derive(Clone, Copy)]
struct Contents {
    color: [u8; 4],
    depth: f32,
    stencil: u8,
}

/// The ways in which a fragment can end, in the order in which it meets them.
const FATES: [&str; 6] = ["culled", "scissor", "discarded", "stencil", "depth", "written"];

/// What one draw's fragments did at the pixel.
struct Fragments {
    /// How many met each of the [`FATES`].
    fates: [u8; 6],
    /// The depth of the nearest that reached the depth test.
    nearest: Option<f32>,
    /// The shader's colour, if exactly one was written.
    source: Option<[u8; 4]>,
}

impl Inspector<'_> {
    pub fn explain(&mut self, at: UVec2) -> PixelHistory {
        let subject = self.subject();
        let pixel = self.texel_at(&subject, at);
        self.wipe(&subject, Clear::all(NOTHING).within(pixel));
        let mut contents = self.contents(pixel);
        let mut events = Vec::new();
        for (index, command) in self.shown().iter().enumerate() {
            let on_subject = self.target_of(command) == subject;
            let fragments = command
                .call()
                .filter(|_| on_subject)
                .and_then(|_| self.follow_fragments(command, pixel));
            let touches = on_subject && (command.call().is_none() || fragments.is_some());
            // Later draws may read a lesson's own target anywhere, but never the picture.
            if command.target.is_some() {
                self.run(std::slice::from_ref(command));
            } else if touches {
                self.trial(command, &subject, confined(command.state, pixel));
            }
            if !touches {
                continue;
            }
            let before = std::mem::replace(&mut contents, self.contents(pixel));
            events.push((index, command, fragments, before, contents));
        }

        let since_clear =
            events.iter().rev().take_while(|(_, command, ..)| !clears_color(command, pixel));
        let overdraw: u32 = since_clear
            .filter_map(|event| event.2.as_ref())
            .map(|fragments| u32::from(fragments.fates[5]))
            .sum();

        let [red, green, blue, _] = contents.color;
        let last_depth = events.iter().rfind(|(.., before, after)| before.depth != after.depth);
        let last_call = last_depth.and_then(|(_, command, ..)| command.call());
        let projection = last_call.map(|call| self.commands.projections[call.projection]);
        let events = events.into_iter().map(|(draw, command, fragments, before, after)| {
            let fates = fragments
                .as_ref()
                .map(|it| FATES.into_iter().zip(it.fates).filter(|fate| fate.1 > 0));
            let cleared = if reaches(command, pixel) { "cleared" } else { "scissor" };
            PixelEvent {
                draw,
                label: command.label,
                // A draw's outcome is the fate of the fragment that got furthest.
                outcome: fates
                    .clone()
                    .map_or(cleared, |mut fates| fates.next_back().map_or(FATES[0], |it| it.0)),
                before: before.color,
                after: after.color,
                depth: [before.depth, after.depth],
                stencil: [before.stencil, after.stencil],
                state: state_of(command),
                fragments: fates.map(Iterator::collect),
                nearest: fragments.as_ref().and_then(|it| it.nearest),
                source: fragments.and_then(|it| it.source),
            }
        });
        PixelHistory {
            color: [red, green, blue, 255],
            depth: contents.depth,
            distance: projection.map(|projection| distance(contents.depth, projection)),
            stencil: contents.stencil,
            overdraw,
            first_stencil_draw: self.shown().iter().position(|it| it.state.stencil_func.is_some()),
            events: events.collect(),
        }
    }

    fn contents(&mut self, pixel: PixelRect) -> Contents {
        let subject = self.subject();
        let (depth, stencil) =
            (self.read_depth(&subject, pixel), self.read_stencil(&subject, pixel));
        let color = subject.read_attachment(self.attachment_of(&subject), pixel).pixels[0];
        Contents { color, depth, stencil }
    }

    /// The probe, blank, with the depth and stencil that the picture has now.
    pub(super) fn fresh_probe(&mut self, pixel: PixelRect) -> Target {
        let subject = self.subject();
        let probe = self.scratch(subject.size()).probe;
        subject.copy_depth_stencil(&probe, pixel);
        self.wipe(&probe, Clear::color(NOTHING).within(pixel));
        probe
    }

    pub(super) fn survivors(
        &mut self,
        command: &Command,
        count: Count,
        state: State,
        pixel: PixelRect,
    ) -> u8 {
        let probe = self.fresh_probe(pixel);
        self.count(
            command,
            &probe,
            count,
            confined(State { color_mask: [true; 4], ..state }, pixel),
        );
        probe.read(pixel).pixels[0][0]
    }

    /// The colour, before blending, of the last fragment that gets through `state`.
    pub(super) fn shade_pixel(
        &mut self,
        command: &Command,
        state: State,
        pixel: PixelRect,
    ) -> [u8; 4] {
        let probe = self.fresh_probe(pixel);
        self.trial(
            command,
            &probe,
            confined(State { blend: None, color_mask: [true; 4], ..state }, pixel),
        );
        probe.read(pixel).pixels[0]
    }

    /// `None` if the draw does not cover the pixel.
    fn follow_fragments(&mut self, command: &Command, pixel: PixelRect) -> Option<Fragments> {
        let real = command.state;
        let culling =
            State { cull_face: real.cull_face, front_face: real.front_face, ..State::GL_DEFAULT };
        let scissoring = State { scissor: real.scissor, ..culling };
        let mut alive = [0; 7];
        for (stage, (count, state)) in [
            (Count::Rasterised, State::GL_DEFAULT),
            (Count::Rasterised, culling),
            (Count::Rasterised, scissoring),
            (Count::Kept, scissoring),
            (Count::Kept, real),
        ]
        .into_iter()
        .enumerate()
        {
            alive[stage] = self.survivors(command, count, state, pixel);
            if alive[stage] == 0 {
                break;
            }
        }
        let [covering, _, _, kept, written, ..] = alive;
        if covering == 0 {
            return None;
        }

        // Fragments change the stencil for those that follow. Without the depth test to choose
        // between two operations, use the one that the real run mostly did.
        let pass = if written == 0 { real.stencil_op.depth_fail } else { real.stencil_op.pass };
        let stencil_only =
            State { depth_func: None, stencil_op: StencilOp { pass, ..real.stencil_op }, ..real };
        let past_stencil = if kept == written {
            kept
        } else {
            self.survivors(command, Count::Kept, stencil_only, pixel).max(written)
        };
        (alive[4], alive[5]) = (past_stencil, written);

        let nearest = (past_stencil > 0 && real.depth_func.is_some()).then(|| {
            let probe = self.fresh_probe(pixel);
            self.wipe(&probe, Clear::default().depth(1.0).within(pixel));
            let state =
                State { depth_func: Some(Compare::LessEqual), depth_mask: true, ..stencil_only };
            self.trial(command, &probe, confined(state, pixel));
            self.read_depth(&probe, pixel)
        });
        // The probe has one attachment, so it catches a shader's first output alone.
        let subject = self.subject();
        let is_caught = !subject.colors.is_empty() && self.attachment_of(&subject) == 0;
        let source = (written == 1 && is_caught).then(|| self.shade_pixel(command, real, pixel));
        let fates = std::array::from_fn(|fate| alive[fate].saturating_sub(alive[fate + 1]));
        Some(Fragments { fates, nearest, source })
    }
}

pub fn confined(state: State, pixel: PixelRect) -> State {
    State { scissor: Some(state.scissor.map_or(pixel, |scissor| scissor.within(pixel))), ..state }
}

fn reaches(command: &Command, pixel: PixelRect) -> bool {
    confined(command.state, pixel).scissor == Some(pixel)
}

fn clears_color(command: &Command, pixel: PixelRect) -> bool {
    matches!(command.action, Action::Clear(Clear { color: Some(_), .. })) && reaches(command, pixel)
}

/// How far in front of the eye a stored depth lies. The twin of `distance.glsl`.
fn distance(depth: f32, projection: Mat4) -> f32 {
    let ndc = 2.0 * depth - 1.0;
    (projection.w_axis.z - ndc * projection.w_axis.w)
        / (projection.z_axis.z - ndc * projection.z_axis.w)
}
