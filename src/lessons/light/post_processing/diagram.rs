//! What each pass drew, and a kernel's sum at one pixel.

use super::{Effect, Params, Passes};
use crate::lessons::prelude::*;

pub fn draw(frame: &mut Frame, fair: &ModelAsset, passes: &Passes, params: &Params) {
    let radius = if params.effect == Effect::Bloom { params.spread } else { params.radius };
    frame.readout("taps", 2 * radius + 1);
    frame.readout("two_passes", 2 * (2 * radius + 1));
    frame.readout("one_pass", (2 * radius + 1).pow(2));
    frame.readout("sigma", radius as f32 / 3.0);
    let kept = |light: f32| if params.clamp_first { light.min(1.0) } else { light };
    frame.readout("bulb", kept(16.0));
    frame.readout("above", (kept(16.0) - params.threshold).max(0.0));
    match params.effect {
        Effect::Kernel => sum_at_a_pixel(frame, fair, passes, &kept, params),
        _ if params.guides => strip(frame, passes),
        _ => {}
    }
}

fn strip(frame: &mut Frame, passes: &Passes) {
    let area = frame.area();
    let row = Preview::row(area, passes.len(), area.aspect(), 0.14);
    let places = Vec::from_iter(passes.iter().map(|(key, _)| *key).zip(row));
    Preview::mount(frame, &places);
    for ((_, target), (_, place)) in passes.iter().zip(places) {
        Preview::of(target.color(), Shown::Color(1.0)).draw(frame, "what each pass drew", place);
    }
}

/// The numbers are the green light of each pixel. Nothing is read back for them: the scene's light is
/// in its vertices, so a ray through a pixel's centre finds it.
fn sum_at_a_pixel(
    frame: &mut Frame,
    fair: &ModelAsset,
    passes: &Passes,
    kept: &dyn Fn(f32) -> f32,
    params: &Params,
) {
    let area = frame.area();
    let (camera, size) = (params.camera(area), params.size(area).as_vec2());
    let inside = |pixel: Vec2| pixel.min(size - 1.0).max(Vec2::ZERO);
    let pixel = inside((params.probe * size).floor());
    let step = |index: usize| vec2((index / 3) as f32, (index % 3) as f32) - 1.0;
    let greens: [f32; 9] = std::array::from_fn(|index| {
        let centre = (inside(pixel + step(index)) + 0.5) / size;
        let spot = fair.spot_along(camera.ray(area.point(centre.x, centre.y)), &|_| true);
        kept(spot.map_or(0.0, |spot| spot.mean(|corner| corner.color).y))
    });
    let weights = params.kernel().to_cols_array();
    let sum: f32 = greens.iter().zip(weights).map(|(green, weight)| green * weight).sum();
    let total: f32 = weights.iter().sum();
    let divisor = if total.abs() < 0.001 || params.not_normalised { 1.0 } else { total };
    frame.readout("sum", sum);
    frame.readout("divisor", divisor);
    frame.readout("result", sum / divisor);
    if !params.guides {
        return;
    }

    frame.handle("probe", area.point(params.probe.x, params.probe.y), PAPER);
    let cell = (area.size().x / 10.5).min(area.size().y / 11.0).floor().max(1.0);
    let corner = area.point(0.0, 1.0) + vec2(12.0, -24.0 - 3.0 * cell);
    let block = |column: f32, width: f32| {
        Rect::at(corner + Vec2::X * column * cell, vec2(width, 3.0) * cell)
    };
    let places =
        [("pixels", block(0.0, 3.0)), ("weights", block(3.6, 3.0)), ("result", block(7.2, 1.8))];
    Preview::mount(frame, &places);
    let around = |reach: f32| {
        let centre = vec2(pixel.x + 0.5, size.y - pixel.y - 0.5);
        Rect::around(centre / size, reach / size)
    };
    for ((_, target), reach, place) in
        [(&passes[0], 3.0, places[0].1), (&passes[1], 1.0, places[2].1)]
    {
        let texels =
            Preview { part: around(reach), ..Preview::of(target.color(), Shown::Color(1.0)) };
        texels.draw(frame, "the pixels, magnified", place);
    }

    let mut sketch = Sketch::new(frame);
    let mut number = |key, at: Vec2, value: f32, color| {
        sketch.panel(Rect::around(at, vec2(cell - 3.0, 15.0)), 4.0, INK.alpha(0.85));
        frame.label(key, at, color).value(value).plain().side(Side::Centre);
    };
    // In a small cell, two decimals would run into the neighbours'.
    let light = if cell < 25.0 { "short" } else { "light" };
    for index in 0..9 {
        number(light, places[0].1.centre() + step(index) * cell, greens[index], LIME);
        number("number", places[1].1.centre() + step(index) * cell, weights[index], AMBER);
    }
    number("light", places[2].1.centre(), sum / divisor, LIME);
    for (key, column) in [("times", 3.3), ("gives", 6.9)] {
        frame.label(key, corner + vec2(column, 1.5) * cell, PAPER).plain().side(Side::Centre);
    }
    sketch.draw(frame, "the numbers");
}
