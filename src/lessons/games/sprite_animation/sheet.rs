//! The sheet, built in or the reader's own: how it is cut, which of its runs play, and its numbers.

use super::technique::{ROWS, column};
use super::{Params, SpriteAnimation};
use crate::lessons::prelude::*;

pub fn cut(setup: &Setup, params: &Params) -> SpriteSheet {
    let built_in = || {
        let grid = SheetGrid { cell_size: tile_art::WALKER_SIZE, margin: 0, spacing: 0 };
        SpriteSheet::from_grid(setup.art(tile_art::WALKER).clone(), grid)
    };
    let Params { cell_size, margin, spacing, color_key, key_color, .. } = *params;
    let mut sheet = setup
        .file::<SpriteSheet>()
        .cloned()
        .unwrap_or_else(built_in)
        .adjusted(SheetGrid { cell_size, margin, spacing }, color_key.then_some(key_color));
    // Four rows of three, and the run of them all, are taken to be laid out as the walker's are.
    if let (Some(_), [rows @ .., _]) = (sheet.grid, &mut sheet.runs[..])
        && rows.len() == ROWS.len()
        && rows.iter().all(|row| row.frames.len() == 3)
    {
        for (row, (key, _)) in rows.iter_mut().zip(ROWS) {
            row.frames = (0..4).map(|beat| row.frames[0] + column(beat)).collect();
            row.name = key.name().into();
        }
    }
    sheet
}

/// The run named for each direction, if there are all four. One that walks is preferred.
fn directions(sheet: &SpriteSheet) -> Option<[usize; 4]> {
    let names = || sheet.runs.iter().map(|run| run.name.to_ascii_lowercase());
    let named = |way, gait| names().position(|name| name.contains(way) && name.contains(gait));
    let [up, right, down, left] =
        ROWS.map(|(key, _)| ["walk", "run", ""].iter().find_map(|gait| named(key.name(), *gait)));
    Some([up?, right?, down?, left?])
}

/// The run for each of [`ROWS`].
pub fn runs_to_play(sheet: &SpriteSheet, params: &Params) -> [usize; 4] {
    let moves = |run: &FrameRun| run.frames.len() > 1 && run.last_beat.is_none();
    let first_to_move = sheet.runs.iter().position(moves).unwrap_or(0);
    match usize::try_from(params.animation) {
        Ok(chosen) => [chosen.min(sheet.runs.len() - 1); 4],
        Err(_) => directions(sheet).unwrap_or([first_to_move; 4]),
    }
}

/// Sets the parameters so that a sheet which has just been opened plays as its artist meant.
pub fn suit(setup: &Setup, params: &mut Params) {
    let (file, usual) = (setup.file::<SpriteSheet>(), Params::default());
    if file.is_none_or(|sheet| sheet.grid.is_none()) {
        (params.cell_size, params.margin, params.spacing) = (Vec2::ZERO, 0, 0);
    }
    if [0, usual.rate].contains(&params.rate) {
        params.rate = if file.is_some_and(|sheet| sheet.timed) { 0 } else { usual.rate };
    }
    let needs_a_walk = params.clamp_to_screen || params.key_repeat;
    params.in_place = file.is_some() && !needs_a_walk && directions(&cut(setup, params)).is_none();
}

pub fn report(frame: &mut Frame, lesson: &SpriteAnimation, params: &Params) {
    let (sheet, run, index) = (&lesson.sheet, lesson.run(), lesson.current_frame());
    let (shown, playing) = (&sheet.frames[index], lesson.runs[lesson.row]);
    frame.readout("frame", index);
    frame.readout("frames", sheet.frames.len());
    frame.readout("milliseconds", 1000.0 * lesson.seconds_shown(params));
    frame.readout("animation", playing);
    frame.readout("animations", sheet.runs.len());
    frame.readout("source", shown.source.min);
    frame.readout("cell", shown.cell_size);
    frame.readout("pace", if params.rate == 0 { "own" } else { "rate" });
    for (key, name) in [("name", &shown.name), ("tag", &run.name)] {
        if !name.is_empty() {
            frame.readout(key, name.clone());
        }
    }
    if params.color_key {
        frame.readout("key", params.key_color.vec3());
    }
    if let Some(grid) = sheet.grid {
        let place = grid.place_of(shown).as_uvec2();
        frame.readout("layout", if grid.margin + grid.spacing == 0 { "grid" } else { "spaced" });
        frame.readout("column", place.x);
        frame.readout("row", place.y);
        frame.readout("margin", grid.margin);
        frame.readout("spacing", grid.spacing);
    } else {
        frame.readout("layout", "packed");
        frame.readout("row", playing);
        frame.readout("offset", shown.offset);
        frame.readout("kept", shown.size());
        frame.readout("pivot", shown.pivot);
    }

    if sheet.frames.len() == SpriteSheet::MOST_FRAMES && sheet.grid.is_some() {
        frame.message("most_frames");
    }
    if params.animation >= sheet.runs.len() as i32 {
        frame.message("last_animation");
    }
    if params.in_place && run.last_beat == Some(lesson.beat) {
        frame.message("ended");
    }
}
