//! The axolotl's clips. Each is a loop of four keys, evenly spaced.

use super::skeleton::*;
use crate::lessons::prelude::*;

/// Degrees about x, y and z at each key. The turn about z comes first, and that about y last.
type Turns = [[i8; 3]; 4];

struct Drawing {
    seconds: f32,
    /// How far the hips shift at each key, in hundredths.
    sway: [[i8; 3]; 4],
    turns: &'static [(usize, Turns)],
    /// Whether the right side does what the left did half a loop before.
    alternates: bool,
}

const GILL_BOUNCE: Turns = [[0, 0, 10], [0, 0, -6], [0, 0, 10], [0, 0, -6]];
const TAIL_SWINGS: [Turns; 3] = [
    [[0, -35, 0], [0, 0, 0], [0, 35, 0], [0, 0, 0]],
    [[8, -15, 0], [8, -25, 0], [8, 15, 0], [8, 25, 0]],
    [[14, 0, 0], [14, -30, 0], [14, 0, 0], [14, 30, 0]],
];

const WALK: Drawing = Drawing {
    seconds: 1.2,
    sway: [[0, -7, 0], [2, 0, 0], [0, -7, 0], [-2, 0, 0]],
    turns: &[
        (THIGH, [[-34, 0, 0], [-3, 0, 0], [26, 0, 0], [-26, 0, 0]]),
        (KNEE, [[8, 0, 0], [6, 0, 0], [18, 0, 0], [72, 0, 0]]),
        (ANKLE, [[8, 0, 0], [-3, 0, 0], [-18, 0, 0], [-18, 0, 0]]),
        (SHOULDER, [[35, 0, -56], [0, 0, -58], [-35, 0, -56], [0, 0, -58]]),
        (ELBOW, [[0, -35, 0], [0, -50, 0], [0, -75, 0], [0, -50, 0]]),
        (HIPS, [[0, -8, 0], [0, 0, 2], [0, 8, 0], [0, 0, -2]]),
        (CHEST, [[4, 16, 0], [2, 0, -2], [4, -16, 0], [2, 0, 2]]),
        (HEAD, [[-4, -8, 3], [0, 0, 0], [-4, 8, -3], [0, 0, 0]]),
    ],
    alternates: true,
};

const WAVE: Drawing = Drawing {
    seconds: 1.6,
    sway: [[2, 0, 0], [3, -1, 0], [2, 0, 0], [1, -1, 0]],
    turns: &[
        (mirrored(ELBOW), [[0, 0, -80], [0, 0, -30], [0, 0, -80], [0, 0, -30]]),
        (mirrored(SHOULDER), [[0, 30, 4], [0, 25, -4], [0, 30, 4], [0, 25, -4]]),
        (mirrored(WRIST), [[0, 0, -12], [0, 0, 20], [0, 0, -12], [0, 0, 20]]),
        (SHOULDER, [[0, 0, -55], [0, 0, -52], [0, 0, -55], [0, 0, -58]]),
        (ELBOW, [[0, -25, -12], [0, -30, -12], [0, -25, -12], [0, -20, -12]]),
        (CHEST, [[0, 0, -5], [0, 0, -7], [0, 0, -5], [0, 0, -3]]),
        (HEAD, [[0, 0, -7], [-3, 0, -11], [0, 0, -7], [2, 0, -2]]),
    ],
    alternates: false,
};

const DANCE: Drawing = Drawing {
    seconds: 2.0,
    sway: [[9, 0, 0], [0, -11, 0], [-9, 0, 0], [0, -11, 0]],
    turns: &[
        (ELBOW, [[0, -15, -70], [0, -50, 10], [0, -15, 55], [0, -50, 10]]),
        (SHOULDER, [[0, -15, -25], [0, -10, -35], [0, -30, 5], [0, -10, -35]]),
        (THIGH, [[0, 0, -12], [-36, 15, 3], [-45, 25, 14], [-36, 15, 3]]),
        (KNEE, [[0, 0, 0], [70, 0, 0], [75, 0, 0], [70, 0, 0]]),
        (ANKLE, [[0, 0, 4], [-34, 0, 0], [-5, 0, 0], [-34, 0, 0]]),
        (HIPS, [[0, 0, 8], [0, 0, 0], [0, 0, -8], [0, 0, 0]]),
        (CHEST, [[0, 8, -16], [6, 0, 0], [0, -8, 16], [6, 0, 0]]),
        (HEAD, [[-4, 0, -4], [0, 0, -7], [-4, 0, 4], [0, 0, 7]]),
    ],
    alternates: true,
};

/// The last has no tracks, and so leaves every joint as it was bound.
pub fn all() -> Vec<Clip> {
    let bind_pose = Clip { name: String::new(), seconds: 1.0, tracks: Vec::new() };
    vec![clip(&WALK), clip(&WAVE), clip(&DANCE), bind_pose]
}

fn clip(&Drawing { seconds, sway, turns, alternates }: &Drawing) -> Clip {
    let rotation = |degrees: [i8; 3]| {
        let [x, y, z] = degrees.map(|it| f32::from(it).to_radians());
        Vec4::from(Quat::from_rotation_y(y) * Quat::from_rotation_x(x) * Quat::from_rotation_z(z))
    };
    let mut tracks = Vec::new();
    let shared = [0, 1, 2].map(|at| (TAIL[at], TAIL_SWINGS[at]));
    for &(joint, keys) in turns.iter().chain(&shared).chain(&[(GILLS, GILL_BOUNCE)]) {
        tracks.push(looped(joint, Property::Rotation, keys.map(rotation), seconds));
        if joint == GILLS || (alternates && joint >= SHOULDER) {
            let opposite = [2, 3, 0, 1].map(|key| rotation(keys[key]) * vec4(1.0, -1.0, -1.0, 1.0));
            tracks.push(looped(mirrored(joint), Property::Rotation, opposite, seconds));
        }
    }
    let places = sway.map(|by| (place(HIPS) + Vec3::from(by.map(f32::from)) / 100.0).extend(0.0));
    tracks.push(looped(HIPS, Property::Translation, places, seconds));
    Clip { name: String::new(), seconds, tracks }
}

/// The slope at a key is that of the line between its neighbours, as in a Catmull-Rom spline.
fn looped(joint: usize, property: Property, keys: [Vec4; 4], seconds: f32) -> Track {
    let slope = |key: usize| (keys[(key + 1) % 4] - keys[(key + 3) % 4]) / (seconds / 2.0);
    let slopes = [0, 1, 2, 3, 0].map(slope);
    Track {
        node: joint as u32,
        property,
        interpolation: Interpolation::Cubic,
        times: [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| share * seconds).into(),
        values: [0, 1, 2, 3, 0].map(|key| keys[key]).into(),
        arriving: slopes.into(),
        leaving: slopes.into(),
    }
}
