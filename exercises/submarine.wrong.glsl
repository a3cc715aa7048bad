// The mistake `whole_wait`, in place of `wait`: it waits for a whole frame on top of the work.
float wait_a_whole_frame(float frame_rate, float work) {
    return 1000.0 / frame_rate;
}

// The mistake `fixed_step`, in place of `time_step`: the same step in every frame, tuned on a
// machine that managed 30 a second.
float same_step_always(float frame_seconds) {
    return 1.0 / 30.0;
}
