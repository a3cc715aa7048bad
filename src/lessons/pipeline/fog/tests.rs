use super::diagram::fog_factor;
use super::{Mode, Params};
use crate::testing::cases;

#[test]
fn the_factor_matches_the_reference_cases() {
    for case in cases("fog") {
        for mode in [Mode::Linear, Mode::Smoothstep] {
            let (start, end) = (case.number("start"), case.number("end"));
            let params = Params { mode, start, end, ..Params::default() };
            case.expect(mode.name(), &[fog_factor(&params, case.number("dist"))]);
        }
    }
}
