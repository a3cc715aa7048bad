//! The buffers as pictures: whole, magnified, or as a thumbnail after each draw.

use glam::{Mat4, UVec2, uvec2, vec4};

use super::readback::NOTHING;
use super::{ATTACHMENTS, Buffer, Inspector};
use crate::gl::{Clear, Command, Count, Program, Sampler, State, Target, Texture, program};
use crate::math::{Camera, PixelRect, Rect};
use crate::reports::LegendRow;
use crate::world::Image;

const VIEW: Program =
    program!("inspector/view.vert", "inspector/view.frag", "inspector/distance.glsl");
const SHRINK: Program = program!("inspector/cover.vert", "inspector/shrink.frag");

impl Inspector<'_> {
    /// Replays the frame, and returns the buffer that the reader has chosen. With `outline`, what
    /// the chosen draw did is traced on it.
    pub fn show(&mut self, outline: bool) -> Target {
        let Some((last, earlier)) = self.shown().split_last() else { return self.picture.clone() };
        let source = self.target_of(last);
        let outline = outline && self.viewing.last_draw.is_some() && last.call().is_some();
        self.run(earlier);
        if outline {
            self.trace_footprint(last, &source);
        }
        self.run(std::slice::from_ref(last));
        let buffer = match self.viewing.buffer {
            other if !ATTACHMENTS.contains(&other) => other,
            _ if source.colors.is_empty() => Buffer::Depth,
            _ => Buffer::Color,
        };
        if buffer == Buffer::Color && !outline && source == self.picture {
            return source;
        }

        let scratch = self.scratch(source.size());
        match buffer {
            Buffer::Stencil => {
                drop(self.expose_stencil(&source, PixelRect::covering(source.size())))
            }
            Buffer::Overdraw => self.count_overdraw(&source, &scratch.values),
            _ => {}
        }
        let (color, projection, screen) =
            (self.color_of(&source), self.depth_projection(&source), self.screen_target());
        self.paint(&screen, &|frame| {
            frame.clear("wipe", Clear::color(NOTHING));
            frame
                .program(&VIEW)
                .uniform("u_buffer", buffer as i32)
                .uniform("u_outline", outline)
                .uniform("u_canvas", screen.size().as_ivec2())
                .uniform(
                    "u_projection",
                    vec4(
                        projection.z_axis.z,
                        projection.w_axis.z,
                        projection.z_axis.w,
                        projection.w_axis.w,
                    ),
                )
                .texture("u_color", &color, Sampler::NEAREST)
                .texture("u_depth", &source.depth_stencil, Sampler::NEAREST)
                .texture("u_values", scratch.values.color(), Sampler::NEAREST)
                .texture("u_footprint", scratch.probe.color(), Sampler::NEAREST)
                .draw("view", &scratch.cover, State::GL_DEFAULT);
        });
        screen
    }

    /// The colour on show, as a flat texture. A target with no colour gives its depth.
    fn color_of(&self, target: &Target) -> Texture {
        if target.face.is_some() {
            let copy = self.renderer.gl.target("face", target.size());
            target.as_ref().copy_color(copy.as_ref());
            return copy.color().clone();
        }
        target.colors.get(self.attachment_of(target)).unwrap_or(&target.depth_stencil).clone()
    }

    fn screen_target(&mut self) -> Target {
        let size = self.picture.size();
        self.screen.take_if(|screen| screen.size() != size);
        self.screen.get_or_insert_with(|| self.renderer.gl.target("inspector", size)).clone()
    }

    /// Into the probe: red where a draw writes, green where it tries to.
    fn trace_footprint(&mut self, command: &Command, source: &Target) {
        let probe = self.scratch(source.size()).probe;
        source.copy_depth_stencil(&probe, PixelRect::covering(source.size()));
        self.wipe(&probe, Clear::color(NOTHING));
        let written = State { color_mask: [true, false, false, false], ..command.state };
        self.count(command, &probe, Count::Kept, written);
        let tried = State { color_mask: [false, true, false, false], ..State::GL_DEFAULT };
        self.count(command, &probe, Count::Kept, tried);
    }

    /// How many fragments have passed every test at each pixel of `source`.
    pub(super) fn count_overdraw(&mut self, source: &Target, counts: &Target) {
        self.wipe(counts, Clear::all(NOTHING));
        for command in self.shown() {
            if self.target_of(command) == *source {
                self.count(
                    command,
                    counts,
                    Count::Kept,
                    State { color_mask: [true; 4], ..command.state },
                );
            }
        }
    }

    /// Depths mean distances only under a projection: that of the largest view that writes any.
    fn depth_projection(&self, source: &Target) -> Mat4 {
        let writes_depth = |command: &&Command| {
            let State { depth_func, depth_mask, .. } = command.state;
            depth_func.is_some() && depth_mask && self.target_of(command) == *source
        };
        let calls = self.shown().iter().filter(writes_depth).filter_map(Command::call);
        calls
            .max_by_key(|call| call.viewport.width * call.viewport.height)
            .map_or(Mat4::IDENTITY, |call| self.commands.projections[call.projection])
    }

    /// For stencil and overdraw, whose values are whole numbers.
    pub fn legend(&mut self) -> Vec<LegendRow> {
        let screen = self.show(false);
        let mut seen = [(0u32, [0u8; 4]); 256];
        let subject = self.subject();
        let values = self.scratch(subject.size()).values.read(PixelRect::covering(subject.size()));
        let colors = screen.read(PixelRect::covering(screen.size()));
        for at in (0..colors.pixels.len() as u32)
            .map(|index| uvec2(index % colors.size.x, index / colors.size.x))
        {
            let (pixels, color) =
                &mut seen[usize::from(values.pixel(texel_under(at, colors.size, values.size))[0])];
            (*pixels, *color) = (*pixels + 1, colors.pixel(at));
        }
        let all = screen.size().element_product() as f32;
        let found = (0..=u8::MAX).zip(seen).filter(|(_, (pixels, _))| *pixels > 0);
        found
            .map(|(value, (pixels, color))| LegendRow { value, color, share: pixels as f32 / all })
            .collect()
    }

    /// What lies beyond the canvas comes back transparent.
    pub fn magnify(&mut self, pixel: UVec2, reach: u32) -> Image {
        let (screen, side) = (self.show(false), 2 * reach as i32 + 1);
        let centre = self.texel_at(&screen, pixel);
        screen.read(PixelRect {
            x: centre.x - reach as i32,
            y: centre.y - reach as i32,
            width: side,
            height: side,
        })
    }

    /// The pixel of `target` that shows at this one of the canvas, counted from the top left.
    pub(super) fn texel_at(&self, target: &Target, pixel: UVec2) -> PixelRect {
        let texel = texel_under(pixel, self.picture.size(), target.size()).as_ivec2();
        PixelRect { x: texel.x, y: target.size().y as i32 - 1 - texel.y, width: 1, height: 1 }
    }

    pub fn thumbnails(&mut self, draws: &[u32], size: UVec2) -> Image {
        let strip = self.renderer.gl.target("thumbnails", size * uvec2(1, draws.len() as u32));
        let (cover, list) = (self.scratch(self.picture.size()).cover, &self.commands.list);
        let mut done = 0;
        for (row, last) in draws.iter().map(|&draw| draw as usize).enumerate() {
            let Some(stretch @ [.., command]) = list.get(done..=last) else { continue };
            self.run(stretch);
            done = last + 1;
            let source = self.target_of(command);
            let (color, is_depth) = (self.color_of(&source), source.colors.is_empty());
            let sampler = if is_depth { Sampler::NEAREST } else { Sampler::LINEAR };
            self.paint(&strip, &|frame| {
                frame.view(&Camera::pixels(Rect::at(
                    (size * uvec2(0, row as u32)).as_vec2(),
                    size.as_vec2(),
                )));
                frame
                    .program(&SHRINK)
                    .texture("u_color", &color, sampler)
                    .uniform("u_is_depth", is_depth)
                    .draw("thumbnail", &cover, State::GL_DEFAULT);
            });
        }
        strip.read(PixelRect::covering(strip.size()))
    }
}

/// A target of another size is stretched over the canvas. This counts from the bottom, as GL does,
/// so that both break a tie the same way.
fn texel_under(pixel: UVec2, canvas: UVec2, target: UVec2) -> UVec2 {
    let from_bottom = uvec2(pixel.x, canvas.y - 1 - pixel.y);
    let texel = (2 * from_bottom + 1) * target / (2 * canvas);
    uvec2(texel.x, target.y - 1 - texel.y)
}
