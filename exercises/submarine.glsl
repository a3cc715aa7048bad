// The state machine. The states are 0 INIT, 1 MENU, 2 STARTING, 3 RUN, 4 RESTART and 5 EXIT.
// `seconds` have passed in this one, and `quit` is what the menu is on.
int next_state(int state, float seconds, bool fire, bool quit, int lives) {
    if (state == 0 && seconds > 0.6) return 1;
    if (state == 1 && fire) return quit ? 5 : 2;
    if (state == 2 && seconds > 1.5) return 3;
    if (state == 3 && lives == 0) return 4;
    if (state == 4 && seconds > 3.0) return 1;
    return state;
}

// The milliseconds that a frame has left over after its `work`. A late one does not wait at all.
float wait(float frame_rate, float work) {
    return max(1000.0 / frame_rate - work, 0.0);
}

// The seconds by which the logic moves the game on, after a frame that took `frame_seconds`.
float time_step(float frame_seconds) {
    return frame_seconds;
}
