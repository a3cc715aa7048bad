use super::*;
use crate::testing::for_seeds;

fn standing(rate: u32) -> (SpriteAnimation, Params) {
    let mut setup = Setup::default();
    for path in SpriteAnimation::ART {
        setup.add_art(path.to_string(), Image::from_fn(uvec2(48, 96), |_| [255; 4]));
    }
    let params = Params { rate, demo: false, ..Params::default() };
    (SpriteAnimation::new(&setup, &params), params)
}

#[test]
fn a_held_key_gives_the_frame_rate_whatever_the_key_repeat_does() {
    for rate in 1..=30 {
        let ((mut lesson, params), mut keys) = (standing(rate), Keys::default());
        for tick in 0..10 * Tick::RATE {
            if tick % 7 == 0 {
                keys.set(Key::Right, true);
            }
            lesson.walk(&params, keys);
            keys.forget_presses();
        }
        assert_eq!(lesson.beat, 10 * rate);
    }
}

#[test]
fn the_walker_moves_a_stride_at_a_time_the_way_it_faces_and_stays_on_the_screen() {
    for_seeds(|rng| {
        let ((mut lesson, params), mut keys) = (standing(rng.u32(1..=30)), Keys::default());
        for _ in 0..600 {
            if rng.u32(0..30) == 0 {
                keys.set(Key::ARROWS[rng.u32(0..4) as usize], rng.bool());
            }
            let before = lesson.position(&params);
            lesson.walk(&params, keys);
            keys.forget_presses();
            let after = lesson.position(&params);
            assert!(after == before || after - before == ROWS[lesson.row].1 * 4.0);
            assert!(after.cmpge(Vec2::ZERO).all() && after.cmple(vec2(104.0, 56.0)).all());
            assert_eq!(lesson.current_frame() / 3, lesson.row);
            assert_eq!(lesson.source(), lesson.sheet.frames[lesson.current_frame()].source);
        }
    });
}

/// A sheet of one-pixel frames with these durations, and a tag of each name on its own frame.
fn opened(milliseconds: &[u32], tags: &[&str]) -> (SpriteAnimation, Params) {
    let pixel = SpriteFrame::untrimmed(Rect::new(0.0, 0.0, 1.0, 1.0));
    let frames =
        milliseconds.iter().map(|&milliseconds| SpriteFrame { milliseconds, ..pixel.clone() });
    let mut sheet = SpriteSheet::new(Image::blank(UVec2::ONE), frames.collect());
    let runs = (0..).zip(tags).map(|(index, tag)| FrameRun::new(tag, vec![index], &sheet.frames));
    sheet.set_runs(runs.collect());
    sheet.timed = true;
    let (mut setup, mut params) = (Setup::default(), Params::default());
    setup.add_art(tile_art::TILES.into(), Image::blank(UVec2::ONE));
    setup.file = Some(Box::new(sheet));
    sheet::suit(&setup, &mut params);
    (SpriteAnimation::new(&setup, &params), params)
}

#[test]
fn a_sheet_with_durations_plays_in_place_at_its_own_pace() {
    let (mut lesson, params) = opened(&[100, 299, 1, 50], &[]);
    let mut ticks = [0; 4];
    for index in 0..540 {
        ticks[lesson.current_frame()] += 1;
        lesson.update(&params, &Tick::new(index, Keys::default()));
    }
    assert_eq!(ticks, [120, 360, 0, 60]);
}

#[test]
fn tags_named_for_the_four_directions_are_walked_with() {
    let tags = ["IdleLeft", "WalkLeft", "walk_up", "Down", "run right"];
    let (lesson, params) = opened(&[100; 5], &tags);
    assert_eq!((lesson.runs, params.in_place), ([2, 4, 3, 1], false));
    let (lesson, params) = opened(&[100; 5], &tags[..4]);
    assert_eq!((lesson.runs, params.in_place), ([4; 4], true));
}
