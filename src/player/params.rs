//! The rules for setting parameters, whose values come and go as a link writes them.

use super::Player;
use crate::json::Json;
use crate::params::{Clause, ParamSet, Problem, Spec};

/// Sets one parameter, and says whether that calls for a restart.
fn read(params: &mut dyn ParamSet, name: &str, text: &str) -> Result<bool, &'static str> {
    let mut specs = params.specs().iter().enumerate();
    let (index, spec) =
        specs.find(|(_, spec)| spec.name.eq_ignore_ascii_case(name)).ok_or("name")?;
    let value = params.value(index);
    let before = value.text();
    match value.read(text, &spec.control) {
        Ok(()) => Ok(spec.control.restarts && value.text() != before),
        Err(Problem::Form) => Err("form"),
        Err(Problem::Range) => Err("range"),
    }
}

impl Player {
    pub fn params(&self) -> String {
        let mut json = Json::default();
        json.object(|json| {
            for (spec, text) in self.specs.iter().zip(&self.param_texts) {
                json.key(spec.name).text(text);
            }
        });
        json.finish()
    }

    pub fn check_param(&self, name: &str, text: &str) -> Result<(), &'static str> {
        read((self.entry.create)().params(), name, text).map(drop)
    }

    pub fn set_param(&mut self, name: &str, text: &str) -> Result<(), &'static str> {
        let restarts = read(self.lesson.params(), name, text)?;
        self.note_params();
        if restarts && self.started {
            self.restart(self.setup.seed);
        }
        self.record_params();
        self.stale = true;
        Ok(())
    }

    /// Sets values that have been checked. A pitfall must show at once, so one that is switched on
    /// brings the settings that it needs, unless those are given too. Returns their old values.
    pub fn apply(&mut self, given: &[(String, String)]) -> Result<String, &'static str> {
        let (specs, before) = (self.specs, self.param_texts.clone());
        for (name, text) in given {
            self.set_param(name, text)?;
        }
        let mut needed: Vec<Clause> = Vec::new();
        for (index, spec) in specs.iter().enumerate() {
            if self.is_mistaken(index) && before[index] != "1" {
                needed.extend(self.lacked_by(spec));
            }
        }
        needed
            .retain(|clause| !given.iter().any(|(name, _)| name.eq_ignore_ascii_case(clause.name)));
        let mut json = Json::default();
        json.object(|json| {
            for clause in &needed {
                json.key(clause.name).text(self.text_of(clause.name));
            }
        });
        for clause in needed {
            self.set_param(clause.name, clause.values().next().unwrap_or_default())?;
        }
        Ok(json.finish())
    }

    /// What the values mean for the controls and the link. `idle` parameters have no effect under
    /// the others, `overridden` ones are replaced by a pitfall's own values, and `pinned` ones must
    /// be in a link even at their defaults, or opening it would change them.
    pub fn standing(&self) -> String {
        let specs = self.specs;
        let pitfalls = || specs.iter().enumerate().filter(|(index, _)| self.is_mistaken(*index));
        let mut json = Json::default();
        json.object(|json| {
            let idle = specs.iter().filter(|spec| !self.holds(spec.control.when));
            json.key("idle").array(idle, |json, spec| json.text(spec.name));
            json.key("overridden").object(|json| {
                for (_, spec) in pitfalls().filter(|(_, spec)| self.holds(spec.control.when)) {
                    for (name, _) in spec.control.overrides.iter().filter(|it| self.holds(it.1)) {
                        json.key(name).text(spec.name);
                    }
                }
            });
            let pinned = pitfalls().flat_map(|(_, spec)| self.lacked_by(spec));
            json.key("pinned").array(pinned, |json, clause| json.text(clause.name));
        });
        json.finish()
    }

    fn is_mistaken(&self, index: usize) -> bool {
        self.specs[index].control.pitfall && self.param_texts[index] == "1"
    }

    fn lacked_by(&self, Spec { control, .. }: &Spec) -> impl Iterator<Item = Clause> {
        let clauses = Clause::all(control.when).chain(Clause::all(control.staged_with));
        clauses.filter(|&clause| !self.meets(clause))
    }

    fn holds(&self, condition: &'static str) -> bool {
        Clause::all(condition).all(|clause| self.meets(clause))
    }

    fn meets(&self, clause: Clause) -> bool {
        clause.values().any(|value| value == self.text_of(clause.name))
    }

    fn text_of(&self, name: &str) -> &str {
        match self.specs.iter().position(|spec| spec.name == name) {
            Some(index) => &self.param_texts[index],
            // `file` is the one name of a condition that is no parameter.
            None => ["0", "1"][usize::from(self.setup.has_file())],
        }
    }

    pub(super) fn note_params(&mut self) {
        let params = self.lesson.params();
        self.param_texts =
            (0..params.specs().len()).map(|index| params.value(index).text()).collect();
    }

    /// After the lesson's `input`. Only what it changed is tidied: typed values keep their digits.
    pub(super) fn adopt_changed_params(&mut self) {
        let params = self.lesson.params();
        for (index, spec) in params.specs().iter().enumerate() {
            let (value, known) = (params.value(index), &mut self.param_texts[index]);
            if value.text() != *known {
                value.tidy(&spec.control);
                *known = value.text();
                (self.params_changed, self.stale) = (true, true);
            }
        }
        self.record_params();
    }
}
