//! Copies text to the clipboard, and records whether that worked.

use bevy::prelude::*;

use crate::{
    platform::page::{Page, PageEvent, PageOrder},
    window::{
        messages::Copied,
        state::{Dialog, FrameStep},
        ui::theme::EguiHandle,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Copied>()
        .add_systems(
            Update,
            hear_page
                .in_set(FrameStep::Listen)
                .run_if(resource_exists::<Page>),
        )
        .add_systems(OnEnter(Dialog::None), |mut copied: ResMut<Copied>| {
            copied.0 = None
        });
}

/// Copies text. A browser may refuse, so on a page the result arrives later, as an event.
pub fn copy(world: &mut World, text: String) {
    if let Some(mut page) = world.get_resource_mut::<Page>() {
        return page.orders.push(PageOrder::Copy { text });
    }
    world.resource::<EguiHandle>().copy_text(text.clone());
    world.insert_resource(Copied(Some(text)));
}

/// Like [`copy`], but a phone's browser opens its share sheet instead.
pub fn share(world: &mut World, text: String) {
    match world.get_resource_mut::<Page>() {
        Some(mut page) => page.orders.push(PageOrder::Share { text }),
        None => copy(world, text),
    }
}

fn hear_page(mut page: ResMut<Page>, mut copied: ResMut<Copied>) {
    let texts = page.take_events(|event| match event {
        PageEvent::Copied { text } => Some(text.clone()),
        _ => None,
    });
    for text in texts {
        copied.0 = Some(text);
    }
}
