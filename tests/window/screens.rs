//! Walks every screen, in each language and in a made-up one that is 40% longer.

use std::borrow::Cow;

use egui::{Rect, Shape};
use egui_kittest::kittest::NodeT;
use water_jug::play::Command;
use water_jug::text::Words;

use crate::common::*;
use crate::driver::{Window, name};

/// The words of codes and the names of keys, which are the same in every language.
const UNTRANSLATED: &str = "to no tap serve total any order least water only drain gallons ounces Ctrl Shift Esc Deutsch Français Español English Chinese Japanese Simplified simplified bests damaged ron";

/// A code, and the keys that lead to a screen. `!` is a command that has no key.
const SCREENS: &[(&str, &str)] = &[
    ("3,5 to 4", "2 6 H"),
    ("3,5 to 4", "M !routes 2 6 1"),
    ("3,5 to 2", "H 1 3 2 6"),
    ("3,5 to 2", "2 6 M"),
    ("3,5 to 4", "A"),
    ("4,1/10 to 3", "4 S"),
    ("9/12,8 to 6", "H"),
    ("4,6 to 5", "M"),
    ("4,6 to 5", "H I"),
    ("12,15,20 to 13", "I"),
    ("3,5 to 4", "T"),
    ("21,127,3 to 100", "B F M"),
    ("8/8,5,3 to 4,4,0 no tap", "1 5 M !routes"),
    ("3,5,7,11 to 1,2,3,0", "A F A B"),
    ("40/40,40/40,5,4 to _,_,2,2 no tap", "H"),
    ("9991,9989 to 9989,2", "2 M"),
    ("4,9 serve 6,5 gallons", "A F A 1 H"),
    ("2,3,5,7 serve 1,2,3,4 least water", "H A"),
    ("2,3,5,7 serve 1,2,3,4", "A F A 2 M"),
    ("9/9,7,4,2 to 3,3,3 any order no tap", "A B"),
    ("5,3 to 4 ounces total tap only least water", "1 H M"),
    ("4,9 serve 6,5 drain only", "Ctrl+N PageDown"),
    ("2,7 to 3", "L"),
    ("2,7 to 3", "!rename"),
    ("2,7 to 3", "!remove L End"),
    ("3,5 to 2", "2 6 L"),
    ("3,5 to 2", "!pack"),
    ("3,5 to 2", "!spoiler"),
    ("3,5 to 2", "!discard"),
    ("4,6 to 5", "!copy"),
    ("3,5 to 4", "Ctrl+Comma"),
    ("3,5 to 4", "!erase"),
    ("3,5 to 4", "F1"),
    ("3,5 to 4", "F1 End"),
    ("3,5 to 4", "!why"),
    ("4,9 to 6", "!why !explain PageDown"),
    ("3,5 to 9 total", "!why"),
    ("8/8,6,5 to 4,4,0 no tap", "I"),
    ("3,5 to 2", "Shift+M !routes"),
    ("3,5 to 4", "Ctrl+N"),
    ("3,5,7,11 to 1,2,3,_", "Ctrl+N PageDown"),
    ("9/12,8 to 6", "Ctrl+N"),
];

#[derive(Clone, Copy)]
struct Walk {
    sizes: &'static [(f32, f32)],
    is_made_up: bool,
    is_for_thumbs: bool,
}

const WINDOWS: Walk = Walk {
    sizes: &[(360.0, 640.0), (360.0, 560.0), (1100.0, 720.0), (3840.0, 2160.0)],
    is_made_up: false,
    is_for_thumbs: false,
};
const PHONE: Walk = Walk { sizes: &[(360.0, 640.0), (640.0, 360.0)], is_made_up: false, is_for_thumbs: true };

fn accented_and_longer(text: &str) -> Cow<'_, str> {
    let (mut longer, mut added) = (String::new(), 0);
    for (position, letter) in text.chars().enumerate() {
        let accented =
            |alphabet: &str, first: char| alphabet.chars().nth((letter as usize).checked_sub(first as usize)?);
        let letter = accented("áƀçďéƒğĥíĵķĺɱñóþɋřšťúʋŵχýž", 'a')
            .or(accented("ÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŘŠŤÚṼŴẊÝŽ", 'A'))
            .unwrap_or(letter);
        longer.push(letter);
        if letter.is_alphabetic() && 10 * added < 4 * (position + 1) {
            longer.push(letter);
            added += 1;
        }
    }
    longer.into()
}

fn go_to(window: &mut Window, keys: &str) {
    use water_jug::play::{Dialog, Draft, PackEdit, Spoiler};
    for key in keys.split(' ') {
        let (pack, level) = (window.play().listing().id, window.play().listing().level_ids.first().copied());
        match key {
            "!routes" => window.run(Command::ToggleRoutes),
            "!explain" => window.run(Command::Explain),
            "!why" => window.run(Command::WhyItWorks),
            "!erase" => window.run(Command::Show(Dialog::EraseProgress)),
            "!rename" => window.run(Command::EditPack(pack, PackEdit::EditLevel(level.unwrap()))),
            "!remove" => window.run(Command::Remove(level.unwrap())),
            "!pack" => window.run(Command::ShowPack(pack)),
            "!copy" => window.run(Command::AddPack(
                window.harness.state().as_ref().unwrap().words().copy_of(window.play().listing()),
            )),
            "!discard" => {
                let draft = Draft::new(*window.play().puzzle());
                window.run(Command::Show(Dialog::Discard(draft.into())));
            }
            "!spoiler" => window.run(Command::Show(Dialog::Spoiler(pack, Spoiler::Worksheet))),
            key => window.keys(key),
        }
    }
}

/// The text that is not under a dialog, each with the part of it that can be seen.
fn visible_text(window: &Window) -> Vec<(&egui::epaint::TextShape, Rect)> {
    let (shapes, screen) = (&window.harness.output().shapes, window.harness.ctx.content_rect());
    let is_backdrop =
        |shape: &Shape| matches!(shape, Shape::Rect(rect) if rect.rect == screen && !rect.fill.is_opaque());
    let above = shapes.iter().rev().take_while(|clipped| !is_backdrop(&clipped.shape));
    let text =
        above.filter_map(
            |clipped| if let Shape::Text(text) = &clipped.shape { Some((text, clipped.clip_rect)) } else { None },
        );
    text.filter(|(text, _)| text.visual_bounding_rect().is_finite()).collect()
}

fn faults(window: &Window, Walk { is_made_up, is_for_thumbs, .. }: Walk) -> Vec<String> {
    let (mut faults, ctx, texts) = (Vec::new(), &window.harness.ctx, visible_text(window));
    for (position, (text, clip)) in texts.iter().enumerate() {
        let (words, rect) = (text.galley.text(), text.visual_bounding_rect());
        let across = clip.intersect(ctx.content_rect()).x_range().expand(1.0);
        if text.galley.elided || !across.contains(rect.left()) || !across.contains(rect.right()) {
            faults.push(format!("{words:?} is cut"));
        }
        let seen = rect.intersect(*clip).shrink(0.5);
        let overlaps = |(other, clip): &&(&egui::epaint::TextShape, Rect)| {
            seen.intersect(other.visual_bounding_rect()).intersect(*clip).is_positive()
        };
        faults.extend(
            texts[..position]
                .iter()
                .find(overlaps)
                .map(|(other, _)| format!("{words:?} lies on {:?}", other.galley.text())),
        );
    }

    let controls: Vec<_> = ctx.viewport(|viewport| {
        let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets.iter().copied());
        all.filter(|widget| widget.sense.senses_click() && widget.sense.is_focusable() && widget.rect.height() < 100.0)
            .collect()
    });
    for (position, control) in controls.iter().enumerate() {
        let overlaps = |other: &&egui::WidgetRect| {
            other.layer_id == control.layer_id
                && other.interact_rect.intersect(control.interact_rect.shrink(0.5)).is_positive()
        };
        faults.extend(
            controls[..position]
                .iter()
                .find(overlaps)
                .map(|other| format!("{:?} overlaps {:?}", control.rect, other.rect)),
        );
        if is_for_thumbs && control.rect.size().min_elem() < 43.5 {
            let node = window
                .nodes()
                .into_iter()
                .find(|node| node.accesskit_node().has_bounds() && node.rect() == control.rect);
            faults.push(format!("{:?} is only {:?}", node.as_ref().map(name), control.rect.size()));
        }
        if control.interact_rect.is_positive() && !ctx.content_rect().expand(0.5).contains_rect(control.interact_rect) {
            faults.push(format!("{:?} is off the screen", control.rect));
        }
    }

    let all = texts
        .iter()
        .map(|(text, _)| text.galley.text().to_owned())
        .chain(window.nodes().into_iter().map(|node| name(&node)));
    let is_english_word =
        |word: &str| word.len() > 1 && word.is_ascii() && !UNTRANSLATED.split(' ').any(|known| known == word);
    let english = all.filter(|text| is_made_up && text.split(|c: char| !c.is_alphabetic()).any(is_english_word));
    faults.extend(english.map(|text| format!("{text:?} is not in the catalogue")));
    faults
}

fn walk(words: &Words, walk: Walk) {
    let mut all = std::collections::BTreeMap::new();
    for &(width, height) in walk.sizes {
        for (number, (code, keys)) in SCREENS.iter().enumerate() {
            let machine =
                if walk.is_for_thumbs { Machine::in_a_browser("https://jugs.example/") } else { Machine::default() };
            if number == 0 {
                water_jug::storage::Store::write(&machine, "bests.ron", b"?").unwrap();
            }
            let mut play = launch_with(std::sync::Arc::new(machine.clone()), words);
            play.open(code);
            let mut window = Window::speaking(play, words.clone(), true);
            window.harness.state_mut().as_mut().unwrap().set_for_thumbs(walk.is_for_thumbs);
            window.resize(width, height);
            assert_eq!(window.harness.state().as_ref().unwrap().words().language(), words.language());
            go_to(&mut window, keys);
            (0..20).for_each(|_| machine.pass(std::time::Duration::ZERO));
            window.rest();
            all.extend(faults(&window, walk).into_iter().map(|fault| (fault, format!("{code}, {keys}, {width}"))));
        }
    }
    assert!(
        all.is_empty(),
        "{:#?}",
        Vec::from_iter(all.iter().take(20).map(|(fault, screen)| format!("{screen}: {fault}")))
    );
}

#[test]
fn in_english_no_text_is_cut_and_nothing_overlaps() {
    walk(&Words::english(), WINDOWS);
}

#[test]
fn on_a_phone_upright_and_sideways_every_control_also_fits_a_thumb() {
    walk(&Words::english(), PHONE);
}

#[test]
fn in_every_language_no_text_is_cut_and_nothing_overlaps() {
    for tag in Words::tags().filter(|tag| tag != "en") {
        walk(&Words::of(&tag).unwrap(), Walk { sizes: &[(360.0, 640.0)], ..PHONE });
    }
}

#[test]
fn in_a_longer_language_no_english_is_left_no_text_is_cut_and_nothing_overlaps() {
    walk(&Words::pseudo(accented_and_longer), Walk { is_made_up: true, ..WINDOWS });
}
