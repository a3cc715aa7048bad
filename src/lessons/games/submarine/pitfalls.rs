use super::technique::{Events, Game, Mode};

/// The mistake `lost_clean_up`, in place of `game_loop`: clean-up is made the work of the state
/// EXIT. It looks right, but the loop ends as soon as the state is EXIT.
pub fn loop_with_clean_up_inside(game: &mut impl Game) {
    while game.state() != Mode::Exit && game.frame_is_due() {
        let Some(events) = game.input() else { return };
        match game.state() {
            Mode::Exit => game.clean_up(),
            _ => game.logic(events),
        }
    }
}

/// The mistake `blocking_input`, in place of `poll`: a call such as `getchar`, which does not come
/// back without a key. Until it does, the loop gets no further.
pub fn wait_for_a_key(events: Events) -> Option<Events> {
    if events.any { Some(events) } else { None }
}

/// The mistake `fixed_step`, in place of `time_step`: the same step in every frame, tuned on a
/// machine that managed 30 a second.
pub fn same_step_always(_frame_seconds: f32) -> f32 {
    1.0 / 30.0
}
