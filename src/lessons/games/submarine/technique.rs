//! A game is one loop: clear, input, logic, render, wait. What the logic does in a frame depends
//! on one variable, the state.

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Init,
    Menu,
    Starting,
    Run,
    Restart,
    Exit,
}

/// What the player has done since the loop last looked. To the left, `steer` is −1.
#[derive(Clone, Copy, Default)]
pub struct Events {
    pub any: bool,
    pub fire: bool,
    pub steer: f32,
}

pub trait Game {
    fn state(&self) -> Mode;
    fn frame_is_due(&self) -> bool;
    fn input(&mut self) -> Option<Events>;
    fn logic(&mut self, events: Events);
    fn clean_up(&mut self);
}

/// A page must never block, so this runs the frames that are due and returns. The page then clears,
/// renders the latest of them, and waits.
pub fn game_loop(game: &mut impl Game) {
    while game.state() != Mode::Exit && game.frame_is_due() {
        let Some(events) = game.input() else { return };
        game.logic(events);
    }
    // Clean-up comes after the loop, because no frame ever runs in the state EXIT.
    if game.state() == Mode::Exit {
        game.clean_up();
    }
}

/// Input comes back at once, even if nothing has happened, so that the world keeps moving.
pub fn poll(events: Events) -> Option<Events> {
    Some(events)
}

/// The state machine. `seconds` have passed in this state, and `quit` is what the menu is on.
#[exercise(adapted)]
pub fn next_state(state: Mode, seconds: f32, fire: bool, quit: bool, lives: u32) -> Mode {
    match state {
        Mode::Init if seconds > 0.6 => Mode::Menu,
        Mode::Menu if fire && quit => Mode::Exit,
        Mode::Menu if fire => Mode::Starting,
        Mode::Starting if seconds > 1.5 => Mode::Run,
        Mode::Run if lives == 0 => Mode::Restart,
        Mode::Restart if seconds > 3.0 => Mode::Menu,
        _ => state,
    }
}

/// The milliseconds that a frame has left over after its `work`. A late one does not wait at all.
#[exercise(adapted)]
pub fn wait(frame_rate: f32, work: f32) -> f32 {
    (1000.0 / frame_rate - work).max(0.0)
}

/// The logic moves the game on by as long as the frame really took. Every speed is in pixels a
/// second and is multiplied by this, so the game keeps its pace on any machine.
#[exercise(adapted)]
pub fn time_step(frame_seconds: f32) -> f32 {
    frame_seconds
}
