//! Conditions on parameters: `name=a|b`, or several of those joined by `&`.

#[derive(Clone, Copy)]
pub struct Clause {
    pub name: &'static str,
    values: &'static str,
}

impl Clause {
    pub fn all(condition: &'static str) -> impl Iterator<Item = Self> {
        let pairs = condition.split('&').filter_map(|clause| clause.split_once('='));
        pairs.map(|(name, values)| Self { name, values })
    }

    /// The first is the one to set where none holds.
    pub fn values(self) -> impl Iterator<Item = &'static str> {
        self.values.split('|')
    }
}
