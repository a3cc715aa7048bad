//! Sculpting is painting: the brush only makes pixels lighter or darker.

use std::rc::Rc;

use super::Params;
use super::land::{self, Land};
use super::stretch::Stretch;
use crate::lessons::prelude::*;

choices! {
    Tool { Raise = "raise", Lower = "lower", Smooth = "smooth", Measure = "measure" }
}

/// What one dab adds at its centre, as a share of white.
const STRENGTH: f32 = 0.035;

#[derive(Default)]
pub struct Brush {
    /// The pointer went down on the picture, and is still down.
    painting: bool,
    /// The place of this stroke's latest dab.
    last_dab: Option<Vec2>,
}

impl Brush {
    pub fn is_painting(&self) -> bool {
        self.painting
    }

    /// Moves the brush and applies it. Returns how many dabs it made.
    pub fn sculpt(
        &mut self,
        field: &mut Rc<HeightField>,
        stretch: Stretch,
        picture: Rect,
        params: &mut Params,
        input: &Input,
    ) -> u32 {
        let (pointer, mut dabs) = (input.pointer, Vec::new());
        let place_at = |canvas: Vec2| (canvas - picture.min) / picture.size();
        if let Some(pressed) = pointer.pressed {
            self.painting = picture.contains(pressed);
        }
        self.painting &= pointer.down || pointer.released;

        let (on_picture, on_land) = (input.drag("brush"), input.drag("vertex"));
        let pushed = on_picture.or(on_land).map_or(0.0, |drag| drag.pushed);
        if pushed != 0.0 && !input.holding {
            // Page Up and Page Down sculpt on the spot.
            let tool = if pushed > 0.0 { Tool::Raise } else { Tool::Lower };
            dabs.resize(pushed.abs() as usize, (tool, params.brush));
        } else if let Some(place) = None
            .or(pointer.position.filter(|_| self.painting).map(place_at))
            .or(on_picture.map(|drag| place_at(drag.to)))
            .or(on_land.and_then(|drag| follow(&Land::new(field, stretch, params), drag)))
        {
            params.brush = place.clamp(Vec2::ZERO, Vec2::ONE);
            if self.painting || input.holding {
                self.stroke(params, land::extent(field), &mut dabs);
            }
        }
        if !input.holding && !pointer.down {
            self.last_dab = None;
        }
        if input.action("apply") {
            dabs.push((params.tool, params.brush));
        }

        dabs.retain(|&(tool, _)| tool != Tool::Measure);
        let lift = (STRENGTH * f32::from(field.max()) / stretch.gain).max(1.0);
        for &(tool, place) in &dabs {
            dab(Rc::make_mut(field), tool, place, params.radius, lift);
        }
        dabs.len() as u32
    }

    /// Spaces dabs evenly along the pointer's path, so a stroke is the same at any frame rate.
    fn stroke(&mut self, params: &Params, extent: Vec2, dabs: &mut Vec<(Tool, Vec2)>) {
        let spacing = params.radius / 3.0;
        loop {
            let next = match self.last_dab {
                None => params.brush,
                Some(last) => match ((params.brush - last) * extent).length() {
                    gap if gap < spacing => return,
                    gap => last.lerp(params.brush, spacing / gap),
                },
            };
            self.last_dab = Some(next);
            dabs.push((params.tool, next));
        }
    }
}

/// The place under a handle that is dragged over the land, or past its edge.
fn follow(land: &Land, drag: crate::input::Drag) -> Option<Vec2> {
    land.hit(drag.handle.camera.ray(drag.to))
        .or(drag.on_plane(Vec3::Y).map(|point| land.place_under(point)))
}

pub fn dab(field: &mut HeightField, tool: Tool, place: Vec2, radius: f32, lift: f32) {
    let cells = land::cells(field);
    let (centre, reach) = (place * cells, (radius / land::BREADTH * cells.max_element()).max(1.0));
    let (first, last) = ((centre - reach).as_uvec2(), (centre + reach).as_uvec2());

    // Smoothing reads its neighbours, so nothing is written until everything has been read.
    let mut changes = Vec::new();
    for y in first.y..=last.y.min(field.size().y - 1) {
        for x in first.x..=last.x.min(field.size().x - 1) {
            let (at, grey) = (vec2(x as f32, y as f32), f32::from(field.grey(uvec2(x, y))));
            let nearby = |side: Vec2| field.sample((at + side * reach / 6.0) / cells);
            let goal = match tool {
                Tool::Raise => grey + lift,
                Tool::Lower => grey - lift,
                _ => {
                    [Vec2::X, Vec2::Y].map(|s| nearby(s) + nearby(-s) + grey).iter().sum::<f32>()
                        / 6.0
                }
            };
            let weight = 1.0 - smoothstep(0.0, reach, at.distance(centre));
            changes.push((uvec2(x, y), grey.lerp(goal, weight).round() as u16));
        }
    }
    changes.into_iter().for_each(|(pixel, grey)| field.set(pixel, grey));
}
