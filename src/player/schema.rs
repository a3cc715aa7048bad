//! What the shell is told of each lesson before it runs.

use crate::json::Json;
use crate::lessons::CHAPTERS;
use crate::params::{Clause, ParamSet};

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
            json.key("keepsWork").flag(entry.keeps_work);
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
            json.key("default").text(&value.text()).key("choices").texts(value.choices());
            if let Some((min, max)) = control.range {
                json.key("min").number(min).key("max").number(max);
            }
            json.key("pitch").numbers(&[control.pitch.0, control.pitch.1]);
            json.key("pitfall").flag(control.pitfall);
            write_condition(json.key("when"), control.when);
            write_condition(json.key("stagedWith"), control.staged_with);
            json.key("logarithmic").flag(control.logarithmic);
        })
    });
}

fn write_condition(json: &mut Json, condition: &'static str) {
    json.object(|json| {
        for clause in Clause::all(condition) {
            json.key(clause.name).array(clause.values(), Json::text);
        }
    });
}
