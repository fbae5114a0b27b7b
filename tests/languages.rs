//! Every catalogue against the English one.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::*;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use water_jug::text::Words;

/// The plural forms of whole numbers, where a language has more than `other`. A language that is not listed needs `one`.
const PLURALS: [(&str, &[&str]); 3] = [("ja", &[]), ("ru", &["one", "few", "many"]), ("zh", &[])];
const CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];

#[derive(Debug, Default, Clone)]
struct Uses {
    arguments: BTreeSet<String>,
    /// Those that select among one variant, and are there for other languages.
    offered: BTreeSet<String>,
    /// The keys of each selection.
    selections: Vec<BTreeSet<String>>,
}

type Patterns = BTreeMap<String, Pattern<String>>;

fn read(tag: &str) -> BTreeMap<String, Uses> {
    let text =
        std::fs::read_to_string(format!("{}/languages/{tag}/water-jug.ftl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut patterns = Patterns::new();
    for entry in fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| panic!("{tag}: {errors:?}")).body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        patterns.extend(message.attributes.into_iter().map(|part| (format!("{id}.{}", part.id.name), part.value)));
        assert!(patterns.insert(id.clone(), message.value.unwrap()).is_none(), "{tag} has {id} twice");
    }
    let uses_of = |pattern| {
        let mut uses = Uses::default();
        gather(pattern, &patterns, &mut uses);
        uses
    };
    patterns.iter().map(|(id, pattern)| (id.clone(), uses_of(pattern))).collect()
}

fn gather(pattern: &Pattern<String>, all: &Patterns, uses: &mut Uses) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let is_offer = matches!(expression, Expression::Select { variants, .. } if variants.len() == 1);
        match inline {
            InlineExpression::VariableReference { id } if is_offer => _ = uses.offered.insert(id.name.clone()),
            InlineExpression::VariableReference { id } => _ = uses.arguments.insert(id.name.clone()),
            InlineExpression::MessageReference { id, attribute: None } => gather(&all[&id.name], all, uses),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            let key =
                |(VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }): &VariantKey<
                    String,
                >| key.clone();
            uses.selections.push(variants.iter().map(|variant| key(&variant.key)).collect());
            variants.iter().for_each(|variant| gather(&variant.value, all, uses));
        }
    }
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_all_its_plural_forms() {
    let (english, mut faults) = (read("en"), Vec::new());
    assert!(Words::tags().count() >= 8);
    for tag in Words::tags() {
        let (catalogue, plurals) =
            (read(&tag), PLURALS.iter().find(|(other, _)| *other == tag).map_or(&["one"][..], |(_, forms)| forms));
        faults.extend(
            catalogue.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{tag}: {id} is not needed")),
        );
        for (id, wanted) in &english {
            let Some(uses) = catalogue.get(id) else {
                faults.push(format!("{tag}: {id} is missing"));
                continue;
            };
            // An argument that only chooses a plural form is of no use to a language without any.
            let may_lack = |argument: &String| plurals.is_empty() && argument == "count" && id.starts_with("where-");
            if uses
                .arguments
                .symmetric_difference(&wanted.arguments)
                .any(|argument| !may_lack(argument) && !wanted.offered.contains(argument))
            {
                faults.push(format!("{tag}: {id} has {:?} for {:?}", uses.arguments, wanted.arguments));
            }
            let counts =
                uses.selections.iter().filter(|keys| CATEGORIES.iter().any(|category| keys.contains(*category)));
            if counts.into_iter().any(|keys| !plurals.iter().all(|form| keys.contains(*form))) {
                faults.push(format!("{tag}: {id} lacks a plural form"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_first_language_of_the_list_that_the_game_has_is_spoken() {
    for (wanted, spoken) in
        [("es_MX", "es"), ("sv-SE pt-BR de", "pt"), ("zh-Hans-CN", "zh"), ("de_AT.UTF-8@euro", "de"), ("C tlh", "en")]
    {
        assert_eq!(Words::preferring(wanted.split(' ').map(Into::into).collect()).language(), spoken);
    }
}

#[test]
fn amounts_take_the_right_plural() {
    let amounts = |tag, counts: [u32; 3]| {
        counts.map(|count| Words::of(tag).unwrap().amount(&puzzle("3,5 to 4"), count).replace('\u{a0}', " "))
    };
    assert_eq!(amounts("ru", [21, 3, 11]), ["21 литр", "3 литра", "11 литров"]);
    assert_eq!(
        Words::of("ru").unwrap().capacities(&puzzle("5,2 to 4 gallons")).replace('\u{a0}', " "),
        "5 и 2 галлона"
    );
    assert_eq!(amounts("pt", [0, 1, 2]), ["0 litros", "1 litro", "2 litros"]);
    assert_eq!(amounts("fr", [0, 1, 2]), ["0 litre", "1 litre", "2 litres"]);
}

#[test]
fn the_console_speaks_english_unless_it_is_told_otherwise() {
    let run = |arguments: &[&str]| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_water-jug-solve"));
        let output = command.env("LANGUAGE", "de").env("LANG", "de_DE.UTF-8").args(arguments).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert_has(run(&["3,5 to 4"]).1, "Shortest solution: 6 moves");
    assert_has(run(&["3,5 to 4", "--language", "de"]).1, "6 Züge");
    assert_has(run(&["--language=ja", "--worksheet", "3,5 to 4"]).1, "<html lang=\"ja\">");
    assert!(matches!(run(&["--language", "tlh", "3,5 to 4"]), (Some(2), message) if message.contains("“tlh”")));
}
