//! What the shell is told of each lesson before it runs.

use crate::json::Named;
use crate::lessons::{CHAPTERS, Entry};
use crate::params::{Clause, ParamSet, Spec, Value};
use crate::reports::{ParamSpec, Schema};

pub fn catalog() -> Vec<Schema> {
    let chapters = CHAPTERS.iter();
    chapters.flat_map(|(name, entries)| entries.iter().map(|entry| schema(name, entry))).collect()
}

fn schema(chapter: &'static str, entry: &Entry) -> Schema {
    Schema {
        id: entry.id,
        chapter,
        art: entry.art,
        keys: entry.keys.iter().map(|key| key.name()).collect(),
        actions: entry.actions,
        opens: entry.opening.map_or("", |opening| opening.opens.kind),
        exports: entry.editing.map_or(&[], |editing| editing.exports),
        pixel_art: !entry.multisample,
        keeps_work: entry.editing.is_some(),
        params: param_specs((entry.create)().params()),
    }
}

/// Their values are taken as the defaults.
pub(super) fn param_specs(params: &mut dyn ParamSet) -> Vec<ParamSpec> {
    let specs = params.specs().iter().enumerate();
    specs.map(|(index, spec)| param_spec(spec, params.value(index))).collect()
}

fn param_spec(&Spec { name, control }: &Spec, value: &dyn Value) -> ParamSpec {
    let (min, max) = control.range.unzip();
    ParamSpec {
        name,
        kind: value.kind(),
        default: value.text(),
        choices: value.choices(),
        min,
        max,
        pitch: control.pitch.into(),
        pitfall: control.pitfall,
        logarithmic: control.logarithmic,
        when: clauses(control.when),
        staged_with: clauses(control.staged_with),
    }
}

fn clauses(condition: &'static str) -> Named<Vec<&'static str>> {
    Clause::all(condition).map(|clause| (clause.name, clause.values().collect())).collect()
}
