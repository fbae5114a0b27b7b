//! Slow and shaky presses. egui drops a press that lasts or drifts, and children and people with a tremor click so.

use egui::response::Flags;
use egui::{Id, Pos2, Response};

/// A control that has moved further than this under the press was in a list that the press has scrolled.
const SCROLLED: f32 = 6.0;

#[derive(Clone, Copy)]
struct Press {
    control: Id,
    corner: Pos2,
}

/// Makes a press that ends on the control it began on a click, however long it lasts and however it wanders.
pub fn patient(mut response: Response) -> Response {
    let (key, control, corner) = (Id::unique("press"), response.id, response.rect.min);
    let (pressed, released, pointer) = response.ctx.input(|input| {
        (input.pointer.primary_pressed(), input.pointer.primary_released(), input.pointer.interact_pos())
    });
    if !pressed && !released {
        return response;
    }
    let earlier = response.ctx.data(|data| data.get_temp::<Press>(key)).filter(|press| press.control == control);
    if let Some(press) = earlier {
        response.ctx.data_mut(|data| data.remove::<Press>(key));
        let ends_on_it = pointer.is_some_and(|pointer| response.interact_rect.contains(pointer));
        if released && ends_on_it && press.corner.distance(corner) <= SCROLLED {
            response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
        }
    }
    if pressed && response.is_pointer_button_down_on() {
        response.ctx.data_mut(|data| data.insert_temp(key, Press { control, corner }));
    }
    response
}
