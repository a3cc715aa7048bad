//! What holds for every lesson. These walk the list, so a new lesson is tested by default.

use std::collections::HashMap;

use serde_json::Value;
use wasm_bindgen_test::console_log;

use crate::support::*;

/// Half a second in, so that the simulation is in the picture too.
const REFERENCE_TICK: u32 = 60;
const SMALL: (u32, u32) = (160, 120);

/// The pitfalls whose very symptom is a read-out that is not a number.
const MEANT_TO_BE_NAN: &[&str] = &["normalise_zero=1"];
/// How far a frame may be from its reference. `tests/engines` keeps to the same.
const TOLERANCE: &str = include_str!("../reference/tolerance.json");

/// Shaders that only a reader's own file calls for.
const ONLY_FOR_FILES: &[&str] = &[
    "shaders/draw/backdrop.frag",
    "shaders/draw/tile_tinted.frag",
    "shaders/draw/tint.glsl",
    "shaders/stage/pictured.frag",
];

/// Gathers failures, so that one run reports on every lesson.
#[derive(Default)]
struct Failures(Vec<String>);

impl Failures {
    fn check(&mut self, holds: bool, otherwise: impl FnOnce() -> String) {
        if !holds {
            self.0.push(otherwise());
        }
    }

    fn check_same(&mut self, actual: &Picture, expected: &Picture, name: &str) {
        if actual != expected {
            actual.print_against(expected, name);
            self.0.push(format!("{name}: the pictures differ"));
        }
    }

    /// No GL error, no NaN or infinity, and nothing that real devices refuse.
    fn check_sound(&mut self, lab: &mut Lab, name: &str) {
        let notes = lab.notes().to_string();
        let is_finite = !notes.contains("\"NaN\"") && !notes.contains("Infinity\"");
        let is_meant = MEANT_TO_BE_NAN.iter().any(|pitfall| name.contains(pitfall));
        self.check(is_finite || is_meant, || format!("{name}: not finite in {notes}"));
        self.0.extend(lab.player.faults().iter().map(|fault| format!("{name}: {fault}")));
    }

    fn finish(self) {
        assert!(self.0.is_empty(), "\n{}\n", self.0.join("\n"));
    }
}

async fn open_small(lesson: &Lesson) -> Lab {
    let mut lab = Lab::open(&lesson.id).await;
    lab.resize(SMALL.0, SMALL.1);
    lab
}

/// All that a reader can see of a state.
fn appearance(lab: &mut Lab) -> (Picture, String, String) {
    (lab.capture(), lab.notes().to_string(), lab.player.outline())
}

#[wasm_bindgen_test]
#[ignore = "not a test: `npm run frames` runs it and saves what it prints"]
async fn print_reference_frames() {
    for lesson in lessons() {
        Lab::open(&lesson.id)
            .await
            .step(REFERENCE_TICK)
            .capture()
            .print(&format!("{}.png", lesson.id));
    }
}

#[wasm_bindgen_test]
async fn each_lesson_draws_its_reference_frame_twice_alike_on_the_canvas_too_and_after_a_lost_context()
 {
    let mut failures = Failures::default();
    let tolerance: serde_json::Value = serde_json::from_str(TOLERANCE).unwrap();
    let limit = |name: &str| tolerance[name].as_f64().unwrap() as f32;
    for Lesson { id, .. } in lessons() {
        let mut lab = Lab::open(&id).await;
        let first = lab.step(REFERENCE_TICK).capture();
        failures.check_sound(&mut lab, &id);

        // Two renderers round differently, and disagree on a few pixels along edges.
        let reference = Picture::load(&format!("tests/reference/{id}.png")).await;
        let (far_off, a_little_off) =
            (first.share_differing(&reference, 24), first.share_differing(&reference, 4));
        let stray = first.stray_pixels(&reference, 24);
        let more = tolerance["more"][&id]["stray"].as_f64();
        let most = more.map_or(limit("stray"), |most| most as f32);
        let is_close = far_off < limit("farOff") && a_little_off < limit("aLittleOff");
        failures.check(stray as f32 <= most && is_close, || {
            first.print_against(&reference, &id);
            format!(
                "{id}: {stray} stray pixels; {far_off} are far from the reference, {a_little_off} a little"
            )
        });

        failures.check_same(&lab.capture(), &first, &format!("{id}-drawn-twice"));
        failures.check_same(&lab.canvas(false), &first, &format!("{id}-on-the-canvas"));
        // Multisampling changes only the pixels along edges.
        let smoothed = lab.canvas(true).share_differing(&first, 24);
        failures.check(smoothed < 0.1, || format!("{id}: multisampling changes {smoothed}"));
        failures.check_sound(&mut lab, &format!("{id}, multisampled"));
        lab.lose_context();
        failures.check_same(&lab.capture(), &first, &format!("{id}-after-loss"));
    }
    failures.finish();
}

#[wasm_bindgen_test]
async fn a_frame_drawn_offscreen_is_the_one_drawn_on_the_canvas() {
    let mut failures = Failures::default();
    let mut lab = Lab::open("fog").await;
    for multisample in [true, false] {
        let (direct, name) = (lab.canvas(multisample), format!("fog-offscreen-{multisample}"));
        failures.check_same(&lab.canvas_by_way_of_offscreen(multisample, 1.0), &direct, &name);
        let off = lab.canvas_by_way_of_offscreen(multisample, 0.5).share_differing(&direct, 24);
        failures.check(off > 0.0 && off < 0.1, || format!("{name}: {off} differs at half size"));
        failures.check_sound(&mut lab, &name);
    }
    failures.finish();
}

#[wasm_bindgen_test]
async fn the_state_is_the_same_at_30_60_and_144_hertz() {
    let mut failures = Failures::default();
    for lesson in lessons() {
        let mut lab = open_small(&lesson).await;
        let stepped = appearance(lab.step(120));
        for hertz in [30.0, 60.0, 144.0] {
            let (played, name) = (
                appearance(lab.restart().play(1.0, hertz)),
                format!("{}-at-{hertz}-hertz", lesson.id),
            );
            failures.check_same(&played.0, &stepped.0, &name);
            failures.check(played.1 == stepped.1, || {
                format!("{name}: {} is not {}", played.1, stepped.1)
            });
        }
    }
    failures.finish();
}

#[wasm_bindgen_test]
async fn a_frame_that_runs_out_of_time_slows_the_simulation_and_owes_nothing() {
    let mut lab = Lab::open("fog").await;
    let already_spent = -1000.0;
    lab.player.advance(0.1, already_spent);
    assert_eq!(lab.player.tick(), 1);
    assert_eq!(lab.play(0.1, 10.0).player.tick(), 13);
}

#[wasm_bindgen_test]
async fn each_parameter_draws_soundly_at_its_limits() {
    let mut failures = Failures::default();
    for lesson in lessons() {
        let mut lab = open_small(&lesson).await;
        let defaults = lab.query();
        for param in &lesson.params {
            for limit in &param.limits {
                let query = format!("{}&{}={limit}", param.needs, param.name);
                let name = format!("{}?{query:.90}", lesson.id);
                // A panic ends the test, so this is what tells where.
                console_log!("{name}");
                lab.set(&query).restart().step(if param.pitfall { 120 } else { 1 });
                failures.check_sound(&mut lab, &name);
                lab.set(&defaults);
            }
            lab.breathe().await;
        }
        for (width, height) in [(1, 1), (600, 40), (40, 600)] {
            console_log!("{} at {width} × {height}", lesson.id);
            lab.restart().resize(width, height);
            failures.check_sound(&mut lab, &format!("{} at {width} × {height}", lesson.id));
        }
    }
    failures.finish();
}

/// Blanks each read-out and label's value that only repeats a parameter's own value.
fn without_echoes(notes: Value, value: &str) -> Value {
    let echoes = |found: &Value| {
        let parts = found.as_array().map_or(std::slice::from_ref(found), Vec::as_slice);
        let is_same = |(part, text): (&Value, &str)| {
            part == text || part.as_f64().is_some_and(|part| text.parse() == Ok(part as f32))
        };
        parts.len() == value.split(',').count() && parts.iter().zip(value.split(',')).all(is_same)
    };
    match notes {
        found if echoes(&found) => Value::Null,
        Value::Array(items) => items.into_iter().map(|it| without_echoes(it, value)).collect(),
        Value::Object(fields) => {
            // A label's key chooses its words.
            let blank = |(name, it)| match name == "key" {
                true => (name, it),
                false => (name, without_echoes(it, value)),
            };
            fields.into_iter().map(blank).collect()
        }
        other => other,
    }
}

/// A blank, on either side, is no difference.
fn differs(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Null, _) | (_, Value::Null) => false,
        (Value::Array(a), Value::Array(b)) => {
            a.len() != b.len() || a.iter().zip(b).any(|(a, b)| differs(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            !a.keys().eq(b.keys()) || a.values().zip(b.values()).any(|(a, b)| differs(a, b))
        }
        _ => a != b,
    }
}

#[wasm_bindgen_test]
async fn each_parameter_changes_the_picture_the_readouts_the_draws_or_the_sound() {
    let mut failures = Failures::default();
    for lesson in lessons() {
        let mut lab = open_small(&lesson).await;
        let defaults = lab.query();
        let mut usuals = HashMap::new();
        // The end-to-end tests of files try those that need one.
        for param in lesson.params.iter().filter(|param| !param.needs_a_file) {
            let mut seen = |setting: &str, ticks| {
                let lab = lab.set(&defaults).set(&param.needs).set(setting).restart();
                let (picture, notes, draws) = appearance(lab.step(ticks));
                (picture, notes, (draws, lab.asked.contains(&"sound".into())))
            };
            // Some take a while to show: restitution needs a bounce.
            let matters = [1, 120, 720].into_iter().any(|ticks| {
                let usual = usuals.entry((&param.needs, ticks)).or_insert_with(|| seen("", ticks));
                let usual_notes = without_echoes(usual.1.parse().unwrap(), &param.default);
                param.limits.iter().any(|value| {
                    let (picture, notes, draws) = seen(&format!("{}={value}", param.name), ticks);
                    let notes = without_echoes(notes.parse().unwrap(), value);
                    picture != usual.0 || draws != usual.2 || differs(&notes, &usual_notes)
                })
            });
            failures.check(matters, || format!("{}: {} changes nothing", lesson.id, param.name));
            failures.check(!param.pitfall || param.default == "0", || {
                format!("{}: {} starts on", lesson.id, param.name)
            });
            lab.breathe().await;
        }
    }
    failures.finish();
}

#[wasm_bindgen_test]
async fn a_link_restores_the_state_after_every_handle_has_been_dragged() {
    let mut failures = Failures::default();
    for lesson in lessons() {
        let mut lab = open_small(&lesson).await;
        let handles = lab.notes()["handles"].take();
        for handle in handles.as_array().unwrap() {
            let (key, index) = (handle["key"].as_str().unwrap(), handle["index"].as_u64().unwrap());
            lab.player.nudge(key, index as u32, 5.0, -3.0, 0.0);
            lab.step(0);
        }
        let query = lab.query();
        let mut received = Lab::open(&format!("{}?{query}", lesson.id)).await;
        let opened = received.resize(SMALL.0, SMALL.1).step(REFERENCE_TICK).capture();

        // Before a restart, which would forget whatever a drag has left outside the link.
        let replay = lab.step(REFERENCE_TICK).player.replay().unwrap();
        received.set(&lab.query()).restart();
        assert!(replay.is_empty() || received.player.begin_replay(&replay), "{replay}");
        received.step(lab.player.tick()).player.end_replay();
        let name = format!("{}-from-a-paused-link", lesson.id);
        failures.check_same(&received.capture(), &lab.capture(), &name);

        let sent = lab.set(&query).restart().step(REFERENCE_TICK).capture();
        failures.check_same(&opened, &sent, &format!("{}-from-a-link", lesson.id));
    }
    failures.finish();
}

/// Half-way to a limit where that is a number, since an extreme often hides what went before.
fn changed_value(param: &Param) -> Option<String> {
    let limit = param.limits.last()?;
    let (from, to) = (param.default.parse::<f32>(), limit.parse::<f32>());
    Some(match (from, to) {
        (Ok(from), Ok(to)) if !param.is_a_switch && (to - from).abs() > 1.0 => {
            ((from + (to - from).min(200.0) / 2.0).round()).to_string()
        }
        _ => limit.clone(),
    })
}

#[wasm_bindgen_test]
async fn a_paused_link_replays_the_changes_and_keys_on_the_way() {
    let mut failures = Failures::default();
    for lesson in lessons() {
        let (mut sent, mut received) = (open_small(&lesson).await, open_small(&lesson).await);
        let defaults = sent.query();
        let changes = lesson.params.iter().filter(|param| !param.needs_a_file);
        let changes: Vec<_> =
            changes.filter_map(|it| Some(format!("{}={}", it.name, changed_value(it)?))).collect();
        // Every third change at once, from the start and on the way, keeps this quick.
        for first in 0..3 {
            sent.set(&defaults).restart();
            for (turn, change) in changes.iter().skip(first).step_by(3).enumerate() {
                sent.set(change).step(3);
                for key in lesson
                    .keys
                    .iter()
                    .filter(|key| *key != "space" || lesson.id != "tile-map")
                    .skip(turn % 4)
                    .step_by(4)
                {
                    sent.hold(key, 5);
                }
            }
            sent.step(4);
            let (query, replay) = (sent.query(), sent.player.replay().unwrap());
            received.set(&query).restart();
            assert!(replay.is_empty() || received.player.begin_replay(&replay), "{replay}");
            received.step(sent.player.tick()).player.end_replay();
            let name = format!("{}-replayed-{first}", lesson.id);
            failures.check_same(&received.capture(), &sent.capture(), &name);
            failures.check(received.query() == query, || format!("{name}: other parameters"));
            sent.breathe().await;
        }
    }
    failures.finish();
}

#[wasm_bindgen_test]
async fn edits_are_checked_against_every_shader_that_any_setting_draws_with() {
    let mut failures = Failures::default();
    let paths = |lab: &mut Lab, all| -> Vec<String> {
        let sources: serde_json::Map<_, _> =
            serde_json::from_str(&lab.player.shaders(all)).unwrap();
        sources.into_iter().map(|(path, _)| path).collect()
    };
    for lesson in lessons() {
        let mut lab = open_small(&lesson).await;
        let defaults = lab.query();
        lab.notes();
        let surveyed = paths(&mut lab, true);
        for param in lesson.params.iter().filter(|param| param.is_a_switch) {
            for value in &param.limits {
                lab.set(&format!("{defaults}{}{}={value}", param.needs, param.name)).step(0);
                lab.player.draws(false).unwrap();
            }
        }
        let missed =
            Vec::from_iter(paths(&mut lab, false).into_iter().filter(|it| !surveyed.contains(it)));
        failures.check(missed.is_empty(), || format!("{}: {missed:?}", lesson.id));
    }
    failures.finish();
}

#[wasm_bindgen_test]
async fn each_shader_of_release_a239a0a_given_as_an_edit_still_draws_its_picture() {
    let released: serde_json::Map<String, Value> =
        serde_json::from_str(include_str!("../released/shaders.json")).unwrap();
    let (mut failures, mut met) = (Failures::default(), Vec::new());
    let all = lessons();
    for lesson in &all {
        let mut lab = open_small(lesson).await;
        let defaults = lab.query();
        let switches = lesson.params.iter().filter(|param| param.is_a_switch);
        let settings = switches.flat_map(|param| {
            param
                .limits
                .iter()
                .map(|value| (format!("{}{}={value}", param.needs, param.name), param.pitfall))
        });
        lab.notes();
        let sources: Value = serde_json::from_str(&lab.player.shaders(true)).unwrap();
        met.extend(sources.as_object().unwrap().keys().cloned());
        let mut tried = Vec::new();
        for (setting, is_pitfall) in [(String::new(), false)].into_iter().chain(settings) {
            lab.set(&defaults).set(&setting).step(1).player.draws(false).unwrap();
            let used: Vec<String> = serde_json::from_str(&lab.player.shaders_in_frame()).unwrap();
            // A file that has not changed since would be no edit at all.
            let changed = released
                .iter()
                .filter(|(path, text)| used.contains(path) && sources[path] != **text);
            let changed = Vec::from_iter(
                changed.map(|(path, text)| (path.clone(), text.as_str().unwrap().to_owned())),
            );
            let alone = changed
                .iter()
                .filter(|(path, _)| !tried.contains(path))
                .map(|edit| vec![edit.clone()]);
            let mut sets = Vec::from_iter(alone);
            if !changed.is_empty() && (is_pitfall || !sets.is_empty()) {
                sets.push(changed.clone());
            }
            sets.dedup();
            let original = (!sets.is_empty()).then(|| lab.capture());
            for edits in sets {
                let (paths, texts): (Vec<_>, Vec<_>) = edits.into_iter().unzip();
                let name = format!("{}?{setting} with {paths:?}", lesson.id);
                tried.extend(paths.clone());
                let error = lab.player.set_edits(paths, texts, true);
                let off = lab.capture().share_differing(original.as_ref().unwrap(), 2);
                failures.check(error.is_none() && off < 0.001, || {
                    format!("{name}: {error:?}, {off} differs")
                });
                lab.player.set_edits(Vec::new(), Vec::new(), false);
            }
            lab.breathe().await;
        }
    }
    if option_env!("FRAMELAB_ONLY").unwrap_or_default().is_empty() {
        let unmet = Vec::from_iter(
            released
                .keys()
                .filter(|path| !met.contains(path) && !ONLY_FOR_FILES.contains(&path.as_str())),
        );
        failures.check(unmet.is_empty(), || format!("no lesson draws with {unmet:?} any more"));
    }
    failures.finish();
}
