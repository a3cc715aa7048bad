//! Statements and the flow of control.

use std::collections::BTreeMap;

use glsl_lang::ast::*;

use super::emit::Value;
use super::{Compiler, Stage};
use crate::code::Instruction;
use crate::message::Result;
use crate::syntax::{Span, Spanned};
use crate::trace::SiteKind;
use crate::types::Type;
use crate::watch::Probe;

/// A loop or a `switch`, with the jumps that wait for its end or its next round.
#[derive(Default)]
pub struct Breakable {
    is_loop: bool,
    breaks: Vec<u32>,
    continues: Vec<u32>,
}

/// The three kinds of loop, in one form.
struct Loop<'a> {
    before: Option<&'a Condition>,
    body: &'a Statement,
    step: Option<&'a Expr>,
    after: Option<&'a Expr>,
}

impl Compiler {
    pub(super) fn statement(&mut self, node: &Statement) -> Result<()> {
        self.here = node.span();
        let is_expression = matches!(node.content, StatementData::Expression(_));
        let is_simple = is_expression || matches!(node.content, StatementData::Declaration(_));
        self.statement = (if is_simple { node.span() } else { Span::default() }, is_expression);
        let result = match &node.content {
            StatementData::Declaration(declaration) => self.declaration(declaration),
            StatementData::Expression(it) => {
                it.0.iter().try_for_each(|it| self.operand(it).map(|_| ()))
            }
            StatementData::Compound(block) => self
                .scoped(|this| block.statement_list.iter().try_for_each(|it| this.statement(it))),
            StatementData::Selection(selection) => self.selection(selection),
            StatementData::Switch(switch) => self.scoped(|this| this.switch(switch)),
            StatementData::CaseLabel(_) => Err(self.error(node, say!("case_outside"))),
            StatementData::Iteration(iteration) => self.scoped(|this| this.iteration(iteration)),
            StatementData::Jump(jump) => self.leave(jump),
        };
        self.statement = Default::default();
        result
    }

    fn test(&mut self, node: &Expr) -> Result<Value> {
        let value = self.truth(node)?;
        self.trace(
            SiteKind::Condition,
            node,
            &self.quote(node),
            &value,
            Some(Probe::of(node.span())),
        );
        Ok(value)
    }

    fn selection(&mut self, node: &SelectionStatement) -> Result<()> {
        let (yes, no) = match &node.rest.content {
            SelectionRestStatementData::Statement(yes) => (yes, None),
            SelectionRestStatementData::Else(yes, no) => (yes, Some(no)),
        };
        let condition = self.test(&node.cond)?;
        let mut skip = self.jump_if(&condition, false);
        self.scoped(|this| this.statement(yes))?;
        if let Some(no) = no {
            let done = self.jump();
            self.land(std::mem::replace(&mut skip, done));
            self.scoped(|this| this.statement(no))?;
        }
        self.land(skip);
        Ok(())
    }

    fn iteration(&mut self, node: &IterationStatement) -> Result<()> {
        let parts = match &node.content {
            IterationStatementData::While(it, body) => {
                Loop { before: Some(it), body, step: None, after: None }
            }
            IterationStatementData::DoWhile(body, it) => {
                Loop { before: None, body, step: None, after: Some(it) }
            }
            IterationStatementData::For(first, rest, body) => {
                match &first.content {
                    ForInitStatementData::Declaration(declaration) => {
                        self.declaration(declaration)?
                    }
                    ForInitStatementData::Expression(it) => {
                        it.iter().try_for_each(|it| self.operand(it).map(|_| ()))?
                    }
                }
                Loop {
                    before: rest.condition.as_ref(),
                    body,
                    step: rest.post_expr.as_deref(),
                    after: None,
                }
            }
        };
        // Two loops may share a line, so the trace tells them apart by their first tokens.
        let name = node.span().start.to_string();
        let rounds = self.temporary(Type::INT)?;
        self.emit(Instruction::Fill { to: rounds.at, value: 0.into(), count: 1 });
        let start = self.label();
        let mut top = start;
        let mut exits = Vec::new();
        if let Some(condition) = parts.before {
            let goes_on = self.loop_condition(condition)?;
            exits.push(self.jump_if(&goes_on, false));
        }
        // The step is compiled before the body, whose variables it must not see.
        if let Some(step) = parts.step {
            let to_body = self.jump();
            top = self.label();
            self.operand(step)?;
            self.emit(Instruction::Jump(start));
            self.land(to_body);
        }
        self.trace(SiteKind::Round, node, &name, &rounds, None);
        self.breakables.push(Breakable { is_loop: true, ..Breakable::default() });
        match &parts.body.content {
            _ if parts.after.is_some() => self.scoped(|this| this.statement(parts.body))?,
            // The body of `for` and `while` shares the scope of the loop's own variables.
            StatementData::Compound(block) => {
                block.statement_list.iter().try_for_each(|it| self.statement(it))?
            }
            _ => self.statement(parts.body)?,
        }
        let jumps = self.breakables.pop().unwrap_or_default();
        jumps.continues.into_iter().for_each(|jump| self.land(jump));
        if let Some(condition) = parts.after {
            let goes_on = self.test(condition)?;
            exits.push(self.jump_if(&goes_on, false));
        }
        self.here = node.span();
        self.emit(Instruction::Repeat { start, target: top, rounds: rounds.at });
        exits.into_iter().chain(jumps.breaks).for_each(|jump| self.land(jump));
        self.trace(SiteKind::LoopEnd, node, &name, &Value::VOID, None);
        Ok(())
    }

    fn loop_condition(&mut self, node: &Condition) -> Result<Value> {
        let (written, name, initialiser) = match &node.content {
            ConditionData::Expr(condition) => return self.test(condition),
            ConditionData::Assignment(written, name, initialiser) => (written, name, initialiser),
        };
        let (qualifiers, ty) =
            (self.qualifiers(written.qualifier.as_ref())?, self.written_type(&written.ty, false)?);
        if ty != Type::BOOL {
            return Err(self.error(name, say!("condition_type", name = name.as_str(), ty)));
        }
        let variable = self.declare_variable(&qualifiers, ty, name, Some(initialiser))?;
        self.load(&variable)
    }

    /// The body comes first in the code, and after it the tests that jump back into it.
    fn switch(&mut self, node: &SwitchStatement) -> Result<()> {
        let head = self.value(&node.head)?;
        let name = self.quote(&*node.head);
        if head.ty != Type::INT && head.ty != Type::UINT {
            return Err(self.error(&*node.head, say!("switch_type", name, ty = head.ty)));
        }
        self.trace(
            SiteKind::Condition,
            &*node.head,
            &name,
            &head,
            Some(Probe::of(node.head.span())),
        );
        let is_label =
            |statement: &&Statement| matches!(statement.content, StatementData::CaseLabel(_));
        if let Some(stray) =
            node.body.first().filter(|it| !is_label(it)).or(node.body.last().filter(is_label))
        {
            return Err(self.error(stray, say!("switch_form")));
        }
        let to_tests = self.jump();
        self.breakables.push(Breakable::default());
        let mut cases = BTreeMap::new();
        for statement in &node.body {
            let StatementData::CaseLabel(label) = &statement.content else {
                self.statement(statement)?;
                continue;
            };
            let (mut number, mut value) = (None, Value::VOID);
            if let CaseLabelData::Case(case) = &label.content {
                value = self.value(case)?;
                self.check_type(case, &value.ty, &name, &head.ty)?;
                let refusal =
                    || self.error(&**case, say!("not_constant", name = self.quote(&**case)));
                number = Some(self.whole_number(&value).ok_or_else(refusal)?);
            }
            if cases.insert(number, (value, self.label())).is_some() {
                return Err(self.error(label, say!("case_twice", name = self.quote(label))));
            }
        }
        let done = self.jump();
        self.land(to_tests);
        // `default` sorts first, and so is tried last.
        for (number, (value, target)) in cases.into_iter().rev() {
            let jump = match number {
                Some(_) => Instruction::JumpIf {
                    condition: self.equal(&head, &value)?.at,
                    is: true,
                    target,
                },
                None => Instruction::Jump(target),
            };
            self.emit(jump);
        }
        let breaks = self.breakables.pop().unwrap_or_default().breaks;
        breaks.into_iter().chain([done]).for_each(|jump| self.land(jump));
        Ok(())
    }

    fn leave(&mut self, node: &JumpStatement) -> Result<()> {
        match &node.content {
            JumpStatementData::Return(value) => return self.give_back(node, value.as_deref()),
            JumpStatementData::Discard if self.stage == Stage::Vertex => {
                return Err(self.error(node, say!("fragment_only", name = "discard")));
            }
            JumpStatementData::Discard => {
                self.trace(SiteKind::Discard, node, "discard", &Value::VOID, None);
                self.emit(Instruction::Discard);
            }
            kind => {
                let (jump, breaks) = (self.jump(), matches!(kind, JumpStatementData::Break));
                match self.breakables.iter_mut().rfind(|it| breaks || it.is_loop) {
                    Some(it) => if breaks { &mut it.breaks } else { &mut it.continues }.push(jump),
                    None => {
                        return Err(self.error(
                            node,
                            say!("outside_loop", name = if breaks { "break" } else { "continue" }),
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    fn give_back(&mut self, node: &JumpStatement, source: Option<&Expr>) -> Result<()> {
        let function = &mut self.functions[self.function.unwrap_or_default()];
        function.returns = true;
        let (name, result) = (function.name.clone(), function.result.clone());
        match source {
            Some(_) if result.ty == Type::Void => {
                return Err(self.error(node, say!("return_in_void", name)));
            }
            None if result.ty != Type::Void => {
                return Err(self.error(node, say!("no_return", name, ty = result.ty)));
            }
            Some(source) => {
                let value = self.value(source)?;
                self.check_type(source, &value.ty, &format!("{name}()"), &result.ty)?;
                self.copy(result.at, &value);
            }
            None => {}
        }
        self.trace(
            SiteKind::Return,
            node,
            "return",
            &result,
            source.map(|source| Probe::of(source.span())),
        );
        self.emit(Instruction::Return);
        Ok(())
    }
}
