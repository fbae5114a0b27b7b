//! The accessibility tree as real elements, each lying unseen over what it names. eframe leaves that to the game.

use std::collections::HashMap;

use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::dom::{self, Outcome};
use crate::ui::NUMBER_FIELD;

const ID_PREFIX: &str = "node-";

/// All that is set on an element, so that only changes need reach the page.
#[derive(Default, PartialEq)]
struct Face {
    attributes: Vec<(&'static str, Option<String>)>,
    text: String,
    children: Vec<NodeId>,
}

#[derive(Default)]
pub struct Mirror {
    shown: HashMap<NodeId, (Element, Face)>,
    focus: Option<NodeId>,
}

/// Passes on what a screen reader does to the elements.
pub fn listen(send: impl Fn(ActionRequest) + Clone + 'static) -> Outcome {
    for (kind, action) in [("click", Action::Click), ("focusin", Action::Focus)] {
        let send = send.clone();
        dom::listen(&dom::element("mirror"), kind, move |event: Event| {
            let Some(element) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else { return };
            let Some(id) = element.id().strip_prefix(ID_PREFIX).and_then(|id| id.parse().ok()) else { return };
            let is_field = element.get_attribute("role").as_deref() == Some("textbox");
            if is_field {
                dom::log(dom::element("canvas").focus());
            }
            let action = if is_field { Action::Focus } else { action };
            send(ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id), data: None });
        })?;
    }
    Ok(())
}

impl Mirror {
    /// egui sends the whole tree in every frame. `zoom` turns its points into the page's.
    pub fn reflect(&mut self, update: &TreeUpdate, zoom: f64) -> Outcome {
        let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let Some(root) = update.tree.as_ref().map(|tree| tree.root) else { return Ok(()) };
        let mut before = std::mem::take(&mut self.shown);
        self.reflect_node(root, &nodes, &mut before, zoom)?;
        before.into_values().for_each(|(element, _)| element.remove());
        if self.focus.replace(update.focus) != Some(update.focus) {
            follow_focus(update.focus, nodes.get(&update.focus).copied())?;
        }
        Ok(())
    }

    fn reflect_node(
        &mut self,
        id: NodeId,
        nodes: &HashMap<NodeId, &Node>,
        before: &mut HashMap<NodeId, (Element, Face)>,
        zoom: f64,
    ) -> Outcome {
        let node = nodes[&id];
        let face = Face { children: shown_children(node, nodes), ..face_of(id, node, zoom) };
        let (element, old) = match before.remove(&id) {
            Some(shown) => shown,
            None if node.role() == Role::Window => (dom::element("mirror").into(), Face::default()),
            None => (dom::create(if is_button(node) { "button" } else { "div" })?, Face::default()),
        };
        for (name, value) in face.attributes.iter().filter(|attribute| !old.attributes.contains(attribute)) {
            value
                .as_ref()
                .map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value))?;
        }
        if face.text != old.text {
            element.set_text_content(Some(&face.text));
        }
        face.children.iter().try_for_each(|&child| self.reflect_node(child, nodes, before, zoom))?;
        if face.children != old.children {
            self.arrange(&element, &face.children)?;
        }
        self.shown.insert(id, (element, face));
        Ok(())
    }

    /// An element that is in its place stays, so that a screen reader keeps its own.
    fn arrange(&self, parent: &Element, children: &[NodeId]) -> Outcome {
        let mut next: Option<&Element> = None;
        for (child, _) in children.iter().rev().filter_map(|child| self.shown.get(child)) {
            let precedes =
                |next: &Element| child.compare_document_position(next) & web_sys::Node::DOCUMENT_POSITION_FOLLOWING > 0;
            if child.parent_element().as_ref() != Some(parent) || !next.is_none_or(precedes) {
                parent.insert_before(child, next.map(AsRef::as_ref))?;
            }
            next = Some(child);
        }
        Ok(())
    }
}

fn is_button(node: &Node) -> bool {
    matches!(node.role(), Role::Button | Role::RadioButton | Role::CheckBox)
}

fn role_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::CheckBox => "checkbox",
        Role::Image => "img",
        Role::Group => "group",
        Role::Dialog => "dialog",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::Label if node.live().is_some() => "status",
        Role::Label => "paragraph",
        _ => return None,
    })
}

/// Containers that mean nothing to a reader give way to what they hold.
fn shown_children(node: &Node, nodes: &HashMap<NodeId, &Node>) -> Vec<NodeId> {
    let children = node.children().iter().filter_map(|id| Some((*id, *nodes.get(id)?)));
    children.flat_map(|(id, child)| role_of(child).map_or_else(|| shown_children(child, nodes), |_| vec![id])).collect()
}

fn face_of(id: NodeId, node: &Node, zoom: f64) -> Face {
    let Some(role) = role_of(node) else { return Face::default() };
    let place = node.bounds().map(|bounds| {
        let [left, top, width, height] =
            [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|side| side * zoom);
        format!("left:{left:.0}px;top:{top:.0}px;width:{width:.0}px;height:{height:.0}px")
    });
    let flag = |is_set: bool| is_set.then(|| true.to_string());
    let attributes = vec![
        ("id", Some(format!("{ID_PREFIX}{}", id.0))),
        ("role", Some(role.into())),
        ("style", place),
        // Tab goes through the game's own controls.
        ("tabindex", is_button(node).then(|| "-1".into())),
        ("aria-label", node.label().map(Into::into)),
        ("aria-description", node.description().map(Into::into)),
        ("aria-live", node.live().map(|_| "polite".into())),
        ("aria-disabled", flag(node.is_disabled())),
        ("aria-modal", flag(node.is_modal())),
        ("aria-current", flag(node.aria_current().is_some())),
        ("aria-expanded", node.is_expanded().map(|is_expanded| is_expanded.to_string())),
        ("aria-checked", node.toggled().map(|toggled| (toggled == Toggled::True).to_string())),
    ];
    let text = node.value().or(node.label().filter(|_| is_button(node))).unwrap_or_default().into();
    Face { attributes, text, children: Vec::new() }
}

/// The page's focus stays on the canvas, or while the player types on eframe's hidden input.
fn follow_focus(id: NodeId, node: Option<&Node>) -> Outcome {
    dom::element("canvas").set_attribute("aria-activedescendant", &format!("{ID_PREFIX}{}", id.0))?;
    let Some((input, node)) = dom::document().query_selector("canvas + input")?.zip(node) else { return Ok(()) };
    input.set_attribute("aria-label", node.label().unwrap_or_default())?;
    input.set_attribute("inputmode", if node.class_name() == Some(NUMBER_FIELD) { "numeric" } else { "text" })
}
