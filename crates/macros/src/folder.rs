//! Finds and reads the message files that a macro call belongs to.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The variables that each message uses.
type Variables = BTreeMap<String, BTreeSet<String>>;

pub struct Folder {
    pub path: PathBuf,
    pub variables: Rc<Variables>,
}

thread_local! {
    /// Keyed by content rather than by path, as an editor keeps the macro loaded while the files change.
    static PARSED: RefCell<HashMap<[String; 2], Rc<Variables>>> = RefCell::default();
}

impl Folder {
    pub fn of_caller() -> Result<Self, String> {
        let caller = proc_macro::Span::call_site().local_file().ok_or("the calling file is unknown")?;
        let path = caller.ancestors().find(|folder| folder.join("en.ftl").exists()).ok_or("no en.ftl was found")?;
        let read = |name| fs::read_to_string(path.join(name)).map_err(|error| format!("{name}: {error}"));
        let sources = [read("hu.ftl")?, read("en.ftl")?];
        let variables = match PARSED.with_borrow(|parsed| parsed.get(&sources).cloned()) {
            Some(variables) => variables,
            None => Rc::new(merge(parse(&sources[0], "hu.ftl")?, parse(&sources[1], "en.ftl")?)?),
        };
        PARSED.with_borrow_mut(|parsed| parsed.insert(sources, Rc::clone(&variables)));
        Ok(Self { path: path.to_owned(), variables })
    }

    /// The folder's module path within its crate.
    pub fn modules(&self) -> Vec<String> {
        let names = self.path.ancestors().filter_map(Path::file_name).take_while(|name| *name != "src");
        let mut modules: Vec<String> = names.map(|name| name.to_string_lossy().into_owned()).collect();
        modules.reverse();
        modules
    }
}

fn merge(mut hungarian: Variables, english: Variables) -> Result<Variables, String> {
    if let Some(key) = hungarian.keys().find(|key| !english.contains_key(*key)) {
        return Err(format!("en.ftl lacks `{key}`"));
    }
    for (key, variables) in english {
        hungarian.get_mut(&key).ok_or(format!("hu.ftl lacks `{key}`"))?.extend(variables);
    }
    Ok(hungarian)
}

fn parse(source: &str, file: &str) -> Result<Variables, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|byte| *byte == b'\n').count() + 1;
        format!("{file}:{line}: {}", errors[0])
    })?;
    let mut messages = Variables::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut used = BTreeSet::new();
        message.value.iter().for_each(|pattern| in_pattern(pattern, &mut used));
        if messages.insert(message.id.name.to_owned(), used).is_some() {
            return Err(format!("{file} has `{}` twice", message.id.name));
        }
    }
    Ok(messages)
}

fn in_pattern(pattern: &Pattern<&str>, used: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, used);
        }
    }
}

fn in_expression(expression: &Expression<&str>, used: &mut BTreeSet<String>) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, used),
        Expression::Select { selector, variants } => {
            in_inline(selector, used);
            variants.iter().for_each(|variant| in_pattern(&variant.value, used));
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>, used: &mut BTreeSet<String>) {
    match inline {
        InlineExpression::VariableReference { id } => used.extend([id.name.to_owned()]),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| in_inline(argument, used));
        }
        InlineExpression::Placeable { expression } => in_expression(expression, used),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variables_are_found_in_selectors_variants_and_calls() {
        let found = parse("key = { $a ->\n  [one] { $b }\n *[other] { AZ($c) }\n}\n", "en.ftl").unwrap();
        assert_eq!(Vec::from_iter(&found["key"]), ["a", "b", "c"]);
    }

    #[test]
    fn a_missing_translation_and_a_syntax_error_are_named() {
        let (both, one) = (parse("a = 1\nb = 2\n", "hu.ftl").unwrap(), parse("a = 1\n", "en.ftl").unwrap());
        assert_eq!(merge(both, one).unwrap_err(), "en.ftl lacks `b`");
        assert!(parse("a = 1\nb = { $ }\n", "hu.ftl").unwrap_err().starts_with("hu.ftl:2: "));
    }
}
