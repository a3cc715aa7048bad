//! The rules for setting parameters, whose values come and go as a link writes them.

use super::Player;
use crate::json::Named;
use crate::params::{Clause, ParamSet, Problem, Spec};
use crate::reports::Standing;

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
    pub fn params(&self) -> Named<String> {
        self.specs.iter().map(|spec| spec.name).zip(self.param_texts.clone()).collect()
    }

    pub fn check_param(&self, name: &str, text: &str) -> Result<(), &'static str> {
        read(self.spare().params(), name, text).map(drop)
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
    pub fn apply(&mut self, given: &[(String, String)]) -> Result<Named<String>, &'static str> {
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
        let staged = needed.iter().map(|it| (it.name, self.text_of(it.name).into())).collect();
        for clause in needed {
            self.set_param(clause.name, clause.values().next().unwrap_or_default())?;
        }
        Ok(staged)
    }

    pub fn standing(&self) -> Standing {
        let specs = self.specs.iter();
        let pitfalls = specs.clone().enumerate().filter(|(index, _)| self.is_mistaken(*index));
        let showing = pitfalls.clone().filter(|(_, spec)| self.holds(spec.control.when));
        let overridden = showing.flat_map(|(_, spec)| {
            let now = spec.control.overrides.iter().filter(|(_, when)| self.holds(when));
            now.map(|(name, _)| (*name, spec.name))
        });
        Standing {
            idle: specs.filter(|spec| !self.holds(spec.control.when)).map(|it| it.name).collect(),
            overridden: overridden.collect(),
            pinned: pitfalls.flat_map(|(_, spec)| self.lacked_by(spec)).map(|it| it.name).collect(),
        }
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
            None => ["0", "1"][usize::from(self.shows_file())],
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
