//! One folder's message files.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, PatternElement};

use super::{Kind, Lang, Text, hungarian};

/// It appends its result.
type Function = fn(&str, &mut String);

const FUNCTIONS: [(&str, Function); 2] = [("AZ", hungarian::with_article), ("CAPITAL", capital)];

/// The messages of `hu.ftl` and `en.ftl`, each parsed when it is first needed.
///
/// Besides Fluent's own syntax they may call `AZ($x)`, which puts the right Hungarian article before `$x`, and
/// `CAPITAL($x)`, which makes its first letter a capital.
pub struct Catalog {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

pub(super) enum Part<'a> {
    Words(&'a str),
    /// By its name, and with the function that is called on it.
    Argument(&'a str, Option<Function>),
}

impl<'a> Part<'a> {
    fn of(element: &PatternElement<&'a str>) -> Option<Self> {
        use InlineExpression::{FunctionReference, VariableReference};
        match element {
            PatternElement::TextElement { value } => Some(Self::Words(value)),
            PatternElement::Placeable { expression: Expression::Inline(expression) } => match expression {
                VariableReference { id } => Some(Self::Argument(id.name, None)),
                FunctionReference { id, arguments } => {
                    let [VariableReference { id: argument }] = &arguments.positional[..] else { return None };
                    let (_, function) = FUNCTIONS.into_iter().find(|(name, _)| *name == id.name)?;
                    Some(Self::Argument(argument.name, Some(function)))
                }
                _ => None,
            },
            PatternElement::Placeable { .. } => None,
        }
    }
}

impl Catalog {
    /// What [`messages!`](crate::messages!) expands to.
    #[doc(hidden)]
    pub const fn new(hu: &'static str, en: &'static str) -> Self {
        Self { sources: [hu, en], bundles: [OnceLock::new(), OnceLock::new()] }
    }

    /// A message without arguments whose key is only known at run time, such as an option's label.
    pub fn find(&'static self, key: &str) -> Option<Text> {
        let message = || Text(Kind::Message { catalog: self, key: key.to_owned().into(), arguments: Vec::new() });
        self.has(key).then(message)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.bundle(Lang::Hu).has_message(key)
    }

    /// `None` stands for a part that only Fluent's resolver can fill in.
    pub(super) fn parts(&self, lang: Lang, key: &str) -> Option<impl ExactSizeIterator<Item = Option<Part<'_>>>> {
        Some(self.bundle(lang).get_message(key)?.value()?.elements.iter().map(Part::of))
    }

    pub(super) fn format(&self, lang: Lang, key: &str, arguments: &FluentArgs) -> Cow<'_, str> {
        let bundle = self.bundle(lang);
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {key} in {lang}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned().into())
    }

    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(lang.to_string().parse().into_iter().collect());
            // Terminals would print the isolation marks.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.sources[lang as usize].to_owned());
            bundle.add_resource_overriding(resource.expect("`messages!` has checked the syntax"));
            for (name, function) in FUNCTIONS {
                let added = bundle.add_function(name, move |arguments, _| {
                    let mut result = String::new();
                    match arguments {
                        [FluentValue::String(text)] => function(text, &mut result),
                        [FluentValue::Number(number)] => function(&number.as_string(), &mut result),
                        _ => return FluentValue::Error,
                    }
                    result.into()
                });
                added.expect("no message has a function's name");
            }
            bundle
        })
    }
}

/// By identity, as each is a static.
impl Hash for Catalog {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Catalog")
    }
}

fn capital(text: &str, out: &mut String) {
    let mut letters = text.chars();
    out.extend(letters.next().into_iter().flat_map(char::to_uppercase));
    out.push_str(letters.as_str());
}
