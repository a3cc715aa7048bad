//! The reader's shader edits. They belong to the player, so they outlive a context.

use super::Player;
use crate::frame::Frame;
use crate::gl::{Command, Edits, Gl, Program, ShaderError};
use crate::input::Input;
use crate::json::Named;
use crate::lessons::{AnyLesson, Setup, Shaders};
use crate::math::{Orbit, Screen};
use crate::params::Value;
use crate::reports::{RefusedShader, ShaderFault};

/// Wide enough for every lesson to draw all its diagrams.
const SURVEYED: Screen = Screen { pixels: glam::uvec2(960, 600), scale: 1.0 };

/// The values of some parameters, by their positions.
type Setting<'a> = Vec<(usize, &'a str)>;

impl Player {
    /// The files of the programs drawn with so far or, with `all`, under any setting.
    pub fn shaders(&mut self, all: bool) -> Named<&'static str> {
        let sources = self.programs(all).into_iter().flat_map(|program| program.sources);
        sources.map(|source| (source.path, source.text)).collect()
    }

    pub fn shaders_in_frame(&self) -> Vec<&'static str> {
        let calls = self.frame.commands.list.iter().filter_map(Command::call);
        calls.flat_map(|call| call.program.sources).map(|source| source.path).collect()
    }

    /// Makes the sandbox a course's lesson. It comes before all else that is asked of a player.
    pub fn author(&mut self, id: &str, scene: &str, source: &str) -> Option<ShaderFault> {
        self.declare(Shaders::Authored { id, scene, source }).err().as_ref().map(describe)
    }

    /// With `all`, they must also compile for the settings that have not been drawn yet.
    pub fn set_edits(&mut self, edits: Edits, all: bool) -> Option<ShaderFault> {
        let programs = self.programs(all);
        let shaders = Shaders::Edited(&edits);
        let taken = self.check_declarations(shaders).and_then(|()| {
            if let Some(display) = &mut self.display {
                display.renderer.programs.edit(&edits, &programs)?;
            }
            self.declare(shaders)
        });
        if let Err(error) = taken {
            return Some(describe(&error));
        }
        (self.edits, self.stale) = (edits, true);
        self.frame.progress.edition += 1;
        None
    }

    /// Why a draw of the last frame used the original shaders in place of the edited ones.
    pub fn shader_error(&self) -> Option<ShaderFault> {
        let programs = &self.display.as_ref()?.renderer.programs;
        let mut calls = self.frame.commands.list.iter().filter_map(Command::call);
        calls.find_map(|call| programs.error(&call.program)).map(describe)
    }

    fn programs(&mut self, all: bool) -> Vec<Program> {
        let mut programs = self.programs.clone();
        if let Some(display) = self.display.as_ref().filter(|_| all) {
            let spare = self.spare();
            let surveyed = self.surveyed.get_or_insert_with(|| {
                // A reader's file may be too large to upload a second time.
                let file = self.setup.file.take();
                let found = survey(spare, &self.setup, &display.renderer.gl);
                self.setup.file = file;
                found
            });
            programs.extend(surveyed.iter().filter(|program| !self.programs.contains(program)));
        }
        programs
    }
}

fn describe(error: &ShaderError) -> ShaderFault {
    let ShaderError { path, line, .. } = *error;
    let refused = error.refused.clone().map(|(stage, source, files)| RefusedShader {
        stage,
        source,
        paths: files.iter().map(|file| file.path).collect(),
    });
    let (message, defines) = (error.message.clone(), error.defines.clone());
    ShaderFault { path, line, message, defines, refused }
}

/// Every program that some setting draws with. A spare copy of the lesson records a frame, which is
/// never run, for each value of each switch and choice, and with the camera low enough to see the
/// sky. Those that bring up a new program are then tried together, as an engine is with an effect.
fn survey(mut lesson: Box<dyn AnyLesson>, setup: &Setup, gl: &Gl) -> Vec<Program> {
    let params = lesson.params();
    let specs = params.specs();
    let defaults = Vec::from_iter((0..specs.len()).map(|index| params.value(index).text()));
    let lowered = Vec::from_iter(specs.iter().map(|spec| {
        let mut camera = Orbit { yaw: 0.0, pitch: -90.0, distance: 0.0 };
        camera.tidy(&spec.control);
        camera.text()
    }));
    let mut options = Setting::new();
    for (index, default) in defaults.iter().enumerate() {
        let value = params.value(index);
        let texts = match value.kind() {
            "bool" => &["0", "1"],
            "choice" => value.choices(),
            "camera" => &[lowered[index].as_str()][..],
            _ => &[],
        };
        options.extend(texts.iter().filter(|text| *text != default).map(|&text| (index, text)));
    }

    let (mut found, mut frame, mut is_fresh) = (Vec::new(), Frame::default(), false);
    let input = Input { screen: SURVEYED, ..Input::default() };
    let mut finds_more = |setting: &[(usize, &str)]| {
        let all = defaults.iter().map(String::as_str).enumerate().chain(setting.iter().copied());
        for (index, text) in all {
            let value = lesson.params().value(index);
            value.read(text, &specs[index].control).expect("one of its own values");
        }
        let restarts = setting.iter().any(|(index, _)| specs[*index].control.restarts);
        if !std::mem::replace(&mut is_fresh, !restarts) || restarts {
            lesson.restart(setup);
        }
        lesson.input(&input);
        frame.begin(SURVEYED, 0.0);
        lesson.draw(gl, &mut frame);
        let count = found.len();
        note_programs(&frame, &mut found);
        found.len() > count
    };
    finds_more(&[]);
    options.retain(|&option| finds_more(&[option]));
    for (place, &first) in options.iter().enumerate() {
        for &second in options[..place].iter().filter(|second| second.0 != first.0) {
            finds_more(&[first, second]);
        }
    }
    found
}

pub(super) fn note_programs(frame: &Frame, known: &mut Vec<Program>) {
    for call in frame.commands.list.iter().filter_map(Command::call) {
        if !known.contains(&call.program) {
            known.push(call.program);
        }
    }
}
