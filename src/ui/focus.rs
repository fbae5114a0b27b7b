//! Keeps the keyboard focus from getting lost when its control goes away.

use egui::{Context, Event, Id, Key};

#[derive(Default)]
pub struct Focus {
    last: Option<Id>,
    /// Where the focus was before a dialog or the win took it.
    lenders: Vec<Option<Id>>,
    /// A control that takes the focus once it has been drawn.
    borrower: Option<Id>,
    /// Someone playing by mouse has no use for a focus that they did not ask for.
    by_pointer: bool,
}

impl Focus {
    /// Moves the focus to `id`. It comes back when the focused control goes away.
    pub fn lend(&mut self, id: Id) {
        self.lenders.push(self.last);
        self.pass_on(id);
    }

    /// Moves the focus to `id`, and leaves unchanged where it will come back to.
    pub fn pass_on(&mut self, id: Id) {
        self.borrower = Some(id);
    }

    pub fn lend_unless_by_pointer(&mut self, id: Id) {
        if !self.by_pointer {
            self.lend(id);
        }
    }

    pub fn is_on_its_way(&self) -> bool {
        self.borrower.is_some()
    }

    pub fn watch(&mut self, event: &Event) {
        match event {
            Event::PointerButton { .. } => self.by_pointer = true,
            Event::Key { .. } | Event::AccessKitActionRequest(_) => self.by_pointer = false,
            _ => {}
        }
    }

    /// To be called when everything is drawn. `home` takes the focus if it has nowhere else to go.
    pub fn settle(&mut self, ctx: &Context, home: Id, in_dialog: bool) {
        let drawn = |id: &Id| ctx.viewport(|viewport| viewport.this_pass.widgets.get(*id).is_some());
        let focused = ctx.memory(|memory| memory.focused());
        // Tab leaves the focus nowhere for one frame as it wraps round.
        if focused.is_none() && ctx.input(|input| input.key_pressed(Key::Tab)) {
            return;
        }
        // A new dialog spends its first frame being measured, so the focus is asked for until it has arrived.
        let lent = self.borrower.is_some();
        self.borrower = self.borrower.filter(|borrower| focused != Some(*borrower) && drawn(borrower));
        let target = match self.borrower.or(focused).or(self.last) {
            Some(id) if drawn(&id) => {
                if !lent && Some(id) != self.last && !in_dialog {
                    self.lenders.clear();
                }
                Some(id)
            }
            None => None,
            Some(_) if in_dialog => Some(home),
            Some(_) => self.lenders.pop().flatten().filter(drawn).or((!self.by_pointer).then_some(home)),
        };
        if let Some(id) = target.filter(|_| target != focused) {
            ctx.memory_mut(|memory| memory.request_focus(id));
            ctx.request_repaint();
        }
        self.last = target;
    }
}
