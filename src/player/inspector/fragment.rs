//! Finds one fragment of a draw for the debugger.
//!
//! The GPU does not say which triangle covers a pixel. So the draw is tried with more and with
//! fewer of its vertices, until the one is found that completes the last fragment.

use std::ops::Range;

use glam::{UVec2, ivec2, ivec4};

use super::Inspector;
use super::explain::confined;
use crate::gl::{Action, Clear, Command, Count, DrawCall, Face, Primitive, RESTART, State};
use crate::math::{Color, PixelRect};
use crate::world::{Corner, Fragment, Image};

/// The way that a draw's fragments at one pixel are counted.
#[derive(Clone, Copy)]
struct Counting {
    count: Count,
    state: State,
    pixel: PixelRect,
}

/// The draw with only some of its vertices. A loop is left open, since its closing line would
/// move with its end.
fn part_of(command: &Command, call: &DrawCall, range: Range<u32>, primitive: Primitive) -> Command {
    let is_open = primitive == Primitive::LineLoop;
    let primitive = Some(if is_open { Primitive::LineStrip } else { primitive });
    Command {
        action: Action::Draw(DrawCall { range, primitive, ..call.clone() }),
        ..command.clone()
    }
}

impl<'a> Inspector<'a> {
    pub(super) fn draw_call(&self, draw: usize) -> Option<(&'a Command, &'a DrawCall)> {
        let command = self.commands.list.get(draw)?;
        Some((command, command.call()?))
    }

    /// Replays the frame up to a draw, and makes that draw's target the subject. Of the picture
    /// itself only `area` is needed.
    fn run_up_to(&mut self, draw: usize, area: PixelRect) {
        self.viewing.last_draw = Some(draw);
        let earlier = self.commands.list[..draw].iter().map(|command| match command.target {
            Some(_) => command.clone(),
            None => Command { state: confined(command.state, area), ..command.clone() },
        });
        self.run(&Vec::from_iter(earlier));
    }

    /// The draw's last fragment on a pixel of the canvas, among those that got furthest.
    pub fn fragment(&mut self, at: UVec2, draw: usize) -> Option<Fragment> {
        let (command, call) = self.draw_call(draw)?;
        let pixel = self.texel_at(&self.target_of(command), at);
        self.run_up_to(draw, pixel);

        let real = command.state;
        let unculled = State { front_face: real.front_face, ..State::GL_DEFAULT };
        let untested = State { cull_face: real.cull_face, ..unculled };
        let ways = [
            (Count::Kept, real),
            (Count::Kept, untested),
            (Count::Rasterised, untested),
            (Count::Rasterised, unculled),
        ];
        let (way, counting, total) = (0..).zip(ways).find_map(|(way, (count, state))| {
            let counting = Counting { count, state, pixel };
            Some((way, counting, self.tally(command, counting))).filter(|found| found.2 > 0)
        })?;
        let (ids, range, up_to_it) = self.last_primitive(command, call, counting, total)?;

        // With the primitive alone the strip's turn is lost, so faces are told apart by counting.
        let primitive = call.primitive.unwrap_or(call.geometry.primitive());
        let fronts = Counting {
            count: Count::Rasterised,
            state: State { cull_face: Some(Face::Back), ..unculled },
            pixel,
        };
        let is_front_facing = ids.len() < 3 || {
            let before = part_of(command, call, range.start..range.end - 1, primitive);
            self.tally(&up_to_it, fronts) > self.tally(&before, fronts)
        };
        let has_color = !self.target_of(command).colors.is_empty();
        let color = (has_color && (counting.count == Count::Kept || way == 3))
            .then(|| self.shade_pixel(&up_to_it, counting.state, pixel));

        let (gl, viewport) = (&self.renderer.gl, call.viewport);
        let corner =
            |id| Corner { id, attributes: call.geometry.read_vertex(gl, self.commands, id) };
        Some(Fragment {
            paths: call.program.sources.iter().map(|source| source.path.into()).collect(),
            corners: ids.into_iter().map(corner).collect(),
            uniforms: self.bound_uniforms(draw, call),
            pixel: ivec2(pixel.x, pixel.y),
            viewport: ivec4(viewport.x, viewport.y, viewport.width, viewport.height),
            sources: self.renderer.programs.running_sources(&call.program),
            is_front_facing,
            was_written: way == 0,
            has_color,
            color,
        })
    }

    fn tally(&mut self, command: &Command, Counting { count, state, pixel }: Counting) -> u8 {
        self.survivors(command, count, state, pixel)
    }

    /// The primitive's vertices, and the range and the draw that end with it.
    fn last_primitive(
        &mut self,
        command: &Command,
        call: &DrawCall,
        counting: Counting,
        mut total: u8,
    ) -> Option<(Vec<u32>, Range<u32>, Command)> {
        use Primitive::*;
        let primitive = call.primitive.unwrap_or(call.geometry.primitive());
        let corners = match primitive {
            Points => 1,
            Lines | LineStrip | LineLoop => 2,
            Triangles | TriangleStrip | TriangleFan => 3,
        };
        let mut tally = |range| self.tally(&part_of(command, call, range, primitive), counting);
        let Range { mut start, mut end } = call.range;
        // A count stops at 255. Of a list with so many, keep the later half that has any.
        while total == u8::MAX && matches!(primitive, Points | Lines | Triangles) {
            let middle = start + (end - start) / corners / 2 * corners;
            match tally(middle..end) {
                0 => end = middle,
                later => (start, total) = (middle, later),
            }
        }
        let closes_loop = primitive == LineLoop && tally(start..end) < total;
        let mut too_few = if closes_loop { end - 1 } else { start };
        while too_few + 1 < end {
            let middle = too_few.midpoint(end);
            if tally(start..middle) < total { too_few = middle } else { end = middle }
        }

        let reaches_back = matches!(primitive, TriangleFan | LineLoop);
        let from = if reaches_back { start } else { end.checked_sub(corners)? };
        let indices = call.geometry.read_indices(&self.renderer.gl, from..end);
        let run = indices.rsplit(|&index| index == RESTART).next()?;
        let mut ids = run.get(run.len().checked_sub(corners as usize)?..)?.to_vec();
        if closes_loop {
            return Some((vec![ids[1], run[0]], start..end, command.clone()));
        } else if primitive == TriangleFan {
            ids[0] = run[0];
        }
        Some((ids, start..end, part_of(command, call, start..end, primitive)))
    }

    /// A draw as another fragment shader would make it, with no blending, on white. Unless it is
    /// `tested`, the depth and the stencil hide none of it.
    pub fn redraw(&mut self, draw: usize, source: String, tested: bool) -> Result<Image, String> {
        let (command, call) = self.draw_call(draw).ok_or("there is no such draw")?;
        let all = PixelRect::covering(self.target_of(command).size());
        self.run_up_to(draw, PixelRect::covering(self.picture.size()));
        let probe = self.fresh_probe(all);
        self.wipe(&probe, Clear::color(Color::hex(0xffffff)));
        let State { cull_face, front_face, .. } = command.state;
        let state = if tested {
            command.state
        } else {
            State { cull_face, front_face, ..State::GL_DEFAULT }
        };

        let other = self
            .renderer
            .programs
            .with_fragment_shader(&call.program, source)
            .map_err(|error| error.message)?;
        let own = std::mem::replace(&mut self.renderer.programs, other);
        self.trial(command, &probe, State { blend: None, color_mask: [true; 4], ..state });
        self.renderer.programs = own;
        Ok(probe.read(all))
    }
}
