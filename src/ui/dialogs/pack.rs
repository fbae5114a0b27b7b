//! A pack: its name, switches and levels if it is the player's own, and the ways to hand it out.

use egui::{Align2, Id, Ui, vec2};

use super::pack_levels;
use super::sheet::{News, scrolling};
use crate::levels::{Level, Listing, Origin, Pack};
use crate::play::{Command, Dialog, Handout, PackEdit, PackSheet, Spoiler};
use crate::text::say;
use crate::ui::layout::{flow, take_left};
use crate::ui::theme::{BODY, GAP, Palette, SMALL, TIGHT, control_height, regular};
use crate::ui::view::View;
use crate::ui::widgets::label::{self, Block};
use crate::ui::widgets::{Button, Icon, Look, TextField, choice, field_id, switch};

pub fn name_id() -> Id {
    field_id("pack name")
}

pub fn show(ui: &mut Ui, view: &mut View<'_>, shown: &PackSheet, height: f32) {
    let (words, mut sheet, bottom) = (view.words, shown.clone(), ui.cursor().top() + height);
    let Some(listing) = view.play.library().listing(sheet.id) else { return view.send(Command::Close) };
    if listing.origin == Origin::Own {
        let pages = [(false, say!(words, "pack-puzzles")), (true, say!(words, "hand-out"))];
        choice(ui, words, &say!(words, "help-page"), &mut sheet.is_handing_out, &pages);
    }
    let news = News::measure(ui, view);
    let room = bottom - ui.cursor().top() - news.height();
    if shown.is_handing_out {
        scrolling(ui, "hand out", room, |ui| hand_out(ui, view, listing));
    } else {
        let buttons = add_buttons(view, listing);
        let widths = buttons.iter().map(|(button, _)| button.width(ui));
        let (places, size) = flow(widths, ui.available_width(), control_height(ui), vec2(GAP, GAP));
        scrolling(ui, "pack", room - size.y - GAP, |ui| {
            cover(ui, view, listing, &mut sheet.name);
            pack_levels::show(ui, view, listing);
        });
        let origin = ui.allocate_space(size).1.min.to_vec2();
        for ((button, command), place) in buttons.into_iter().zip(places) {
            view.on_click(&button.put(ui, place.translate(origin)), command);
        }
    }
    news.show(ui);
    if sheet != *shown {
        view.commands.insert(0, Command::Edit(Dialog::Pack(sheet)));
    }
}

fn cover(ui: &mut Ui, view: &mut View<'_>, listing: &Listing, name: &mut String) {
    let (words, mut hide_par, mut may_be_impossible) =
        (view.words, listing.pack.hide_par, listing.pack.may_be_impossible);
    let field = TextField { id: name_id(), name: say!(words, "pack-name"), hint: say!(words, "pack-name") };
    let mut is_changed = field.show(ui, words, name, ui.available_width()).changed();
    let switches = [
        ("pack hides par", say!(words, "pack-hides-par"), &mut hide_par),
        ("pack asks", say!(words, "pack-asks"), &mut may_be_impossible),
    ];
    ui.spacing_mut().item_spacing.y = TIGHT;
    for (id, name, is_on) in switches {
        ui.horizontal(|ui| {
            is_changed |= switch(ui, id, &name, is_on);
            let (_, rest) = ui.allocate_space(vec2(ui.available_width(), control_height(ui)));
            label::line(ui, rest, Align2::LEFT_CENTER, name, regular(BODY), Palette::of(ui).ink);
        });
    }
    let is_impossible = |level: &Level| view.play.searches().known_par(&level.puzzle) == Some(None);
    if !may_be_impossible && listing.pack.levels.iter().any(is_impossible) {
        label::paragraph(ui, "should ask", say!(words, "pack-should-ask"), Palette::of(ui).warning);
    }
    if is_changed {
        let cover = Pack { name: name.as_str().into(), hide_par, may_be_impossible, levels: Vec::new() };
        view.send(Command::EditPack(listing.id, PackEdit::Cover(cover)));
    }
}

fn add_buttons(view: &View<'_>, listing: &Listing) -> Vec<(Button, Command)> {
    let (words, edit) = (view.words, |edit| Command::EditPack(listing.id, edit));
    let from_board = match view.play.library().hides_par(view.play.puzzle()) {
        true => Command::Show(Dialog::Spoiler(listing.id, Spoiler::AddFromBoard)),
        false => edit(PackEdit::AddFromBoard),
    };
    let mut buttons = vec![
        (Button::new("add", say!(words, "add-puzzle")).icon(Icon::Plus).look(Look::Primary), edit(PackEdit::NewLevel)),
        (Button::new("add surprise", say!(words, "add-surprise")), edit(PackEdit::SurpriseLevel)),
        (Button::new("add board", say!(words, "add-from-board")), from_board),
    ];
    let bring_back = |name| Button::new("bring back here", name).icon(Icon::Undo).look(Look::Link);
    buttons.extend(words.bring_back(view.play).map(|name| (bring_back(name), Command::BringBack)));
    buttons
}

fn hand_out(ui: &mut Ui, view: &mut View<'_>, listing: &Listing) {
    let (words, id, hides) =
        (view.words, listing.id, listing.pack.levels.iter().any(|level| view.play.library().hides_par(&level.puzzle)));
    let warning = |spoiler| hides.then_some(Command::Show(Dialog::Spoiler(id, spoiler)));
    let line = if view.play.is_in_a_browser() { "hand-out-link" } else { "hand-out-line" };
    let mut ways = vec![
        (line, Icon::Copy, Some(Command::HandOut(id, Handout::Line))),
        ("hand-out-file", Icon::Folder, Some(Command::HandOut(id, Handout::File))),
        (
            "hand-out-worksheet",
            Icon::Page,
            warning(Spoiler::Worksheet).or(Some(Command::HandOut(id, Handout::Worksheet))),
        ),
        ("hand-out-results", Icon::List, Some(Command::HandOut(id, Handout::Results))),
    ];
    ways.extend((listing.origin != Origin::Own).then(|| ("edit-a-copy", Icon::Pencil, warning(Spoiler::Copy))));
    let remove = Some(Command::Show(Dialog::RemovePack(id)));
    ways.extend((listing.origin != Origin::BuiltIn).then_some(("remove-pack", Icon::Close, remove)));

    let buttons = ways.iter().map(|&(message, icon, _)| Button::new(message, words.get(message)).icon(icon));
    let buttons: Vec<_> = buttons.collect();
    let widest = buttons.iter().map(|button| button.width(ui)).fold(0.0, f32::max).min(ui.available_width());
    let is_beside = 2.0 * widest < ui.available_width();
    for (button, (message, _, command)) in buttons.into_iter().zip(ways) {
        let text = words.attribute(message, "explained").unwrap_or_default();
        let width = ui.available_width() - if is_beside { widest + 2.0 * GAP } else { 0.0 };
        let block = Block::new(ui, text.clone(), regular(SMALL + 1.0), Palette::of(ui).muted, width);
        let height = if is_beside {
            block.height().max(control_height(ui))
        } else {
            control_height(ui) + TIGHT + block.height()
        };
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.add_space(TIGHT);
        let (size, align) =
            (vec2(widest, control_height(ui)), if is_beside { Align2::LEFT_CENTER } else { Align2::LEFT_TOP });
        let response = button.put(ui, align.align_size_within_rect(size, row));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(text));
        if response.clicked() {
            view.send(command.unwrap_or_else(|| Command::AddPack(words.copy_of(listing))));
        }
        take_left(&mut row, if is_beside { widest + 2.0 * GAP } else { 0.0 });
        let align = if is_beside { Align2::LEFT_CENTER } else { Align2::LEFT_BOTTOM };
        block.paint(ui, &mut align.align_size_within_rect(block.size(), row));
    }
}
