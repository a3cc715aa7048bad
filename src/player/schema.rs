//! Parameters as the shell sees them: a schema, and values in the text that links use.

use super::Player;
use crate::json::Json;
use crate::lessons::CHAPTERS;
use crate::params::{ParamSet, Problem, Value};

pub fn catalog() -> String {
    let lessons = CHAPTERS
        .iter()
        .flat_map(|(chapter, entries)| entries.iter().map(move |entry| (chapter, entry)));
    let mut json = Json::default();
    json.array(lessons, |json, (chapter, entry)| {
        json.object(|json| {
            json.key("id").text(entry.id).key("chapter").text(chapter);
            json.key("art").texts(entry.art).key("actions").texts(entry.actions);
            json.key("opens").text(entry.opens.map_or("", |opens| opens.kind));
            json.key("exports").texts(entry.exports).key("pixelArt").flag(!entry.multisample);
            json.key("keys").array(entry.keys, |json, key| json.text(key.name()));
            write_schema(json.key("params"), (entry.create)().params());
        })
    });
    json.finish()
}

fn write_schema(json: &mut Json, params: &mut dyn ParamSet) {
    json.array(params.specs().iter().enumerate(), |json, (index, spec)| {
        let (value, control) = (params.value(index), spec.control);
        json.object(|json| {
            json.key("name").text(spec.name).key("kind").text(value.kind());
            json.key("default").text(&text_of(value)).key("choices").texts(value.choices());
            if let Some((min, max)) = control.range {
                json.key("min").number(min).key("max").number(max);
            }
            json.key("pitch").numbers(&[control.pitch.0, control.pitch.1]);
            json.key("pitfall").flag(control.pitfall).key("when").text(control.when);
            json.key("logarithmic").flag(control.logarithmic);
        })
    });
}

fn text_of(value: &dyn Value) -> String {
    let mut text = String::new();
    value.write(&mut text);
    text
}

/// Sets one parameter, and says whether that calls for a restart.
fn read(params: &mut dyn ParamSet, name: &str, text: &str) -> Result<bool, &'static str> {
    let mut specs = params.specs().iter().enumerate();
    let (index, spec) =
        specs.find(|(_, spec)| spec.name.eq_ignore_ascii_case(name)).ok_or("name")?;
    let value = params.value(index);
    let before = text_of(value);
    match value.read(text, &spec.control) {
        Ok(()) => Ok(spec.control.restarts && text_of(value) != before),
        Err(Problem::Form) => Err("form"),
        Err(Problem::Range) => Err("range"),
    }
}

impl Player {
    pub fn params(&mut self) -> String {
        let mut json = Json::default();
        json.object(|json| {
            for (spec, text) in self.lesson.params().specs().iter().zip(&self.param_texts) {
                json.key(spec.name).text(text);
            }
        });
        json.finish()
    }

    pub fn check_param(&self, name: &str, text: &str) -> Result<(), &'static str> {
        read((self.entry.create)().params(), name, text).map(drop)
    }

    pub fn set_param(&mut self, name: &str, text: &str) -> Result<(), &'static str> {
        if read(self.lesson.params(), name, text)? && self.started {
            self.restart(self.setup.seed);
        }
        self.note_params();
        self.stale = true;
        Ok(())
    }

    pub(super) fn note_params(&mut self) {
        let params = self.lesson.params();
        self.param_texts =
            (0..params.specs().len()).map(|index| text_of(params.value(index))).collect();
    }

    /// After the lesson's `input`. Only what it changed is tidied: typed values keep their digits.
    pub(super) fn adopt_changed_params(&mut self) {
        let params = self.lesson.params();
        for (index, spec) in params.specs().iter().enumerate() {
            let (value, known) = (params.value(index), &mut self.param_texts[index]);
            if text_of(value) != *known {
                value.tidy(&spec.control);
                *known = text_of(value);
                (self.params_changed, self.stale) = (true, true);
            }
        }
    }
}
