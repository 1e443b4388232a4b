//! The story of an expedition, on the card that ends it.

use bevy::prelude::World;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    engine::Standing,
    history::{Aid, Run},
    odds::Review,
    window::{
        features::records::SavedRuns,
        request::trigger_now,
        session::{self, BoardSnapshot, MoveShown},
        ui::{panel::PanelContext, theme, widgets},
    },
};

pub fn draw(
    panel: &mut PanelContext,
    ui: &mut Ui,
    snapshot: &BoardSnapshot,
    run: &Run,
    review: Option<&Review>,
    games: &SavedRuns,
) {
    let Some(view) = &snapshot.expedition_view else {
        return;
    };
    let palette = panel.palette();
    let loot = view.rules.terms.loot;
    ui.spacing_mut().interact_size.y = 0.0;
    let haul = match view.standing {
        Standing {
            hearts: 0, sent: 0, ..
        } => format!("{} {loot} lost", view.gathered),
        Standing {
            hearts: 0, sent, ..
        } => format!("{sent} {loot} sent home, and {} lost", view.gathered),
        standing => format!("{} {loot}", standing.haul()),
    };
    ui.label(
        RichText::new(haul)
            .font(theme::display(34.0))
            .color(palette.accent),
    );
    if let Some(roll) = view.roll_in_words().filter(|_| view.standing.hearts == 0) {
        ui.label(RichText::new(roll).font(theme::strong(15.0)));
    }
    let hauls = || {
        games.hauls.iter().filter(|other| {
            other.summary.game == view.rules.id && other.summary.title == run.level.title
        })
    };
    let standing = match hauls().position(|other| other.id == run.id) {
        _ if !run.aids.is_empty() => format!(
            "Practice ({}): it doesn't count among your hauls.",
            Aid::list(&run.aids)
        ),
        Some(0) => "Your best haul at this rank.".to_owned(),
        _ => hauls()
            .next()
            .and_then(|best| best.summary.haul)
            .map(|best| format!("Your best at this rank is {best}."))
            .unwrap_or_default(),
    };
    ui.label(RichText::new(standing).small().weak());

    let Some((review, story)) = review.zip(review.and_then(Review::story)) else {
        return drop(ui.label(RichText::new("Weighing your luck…").weak()));
    };

    ui.label(
        RichText::new(format!("{} {}", story.luck(), story.skill())).font(theme::strong(14.0)),
    );
    for line in story.boldest().into_iter().chain(story.costliest()) {
        ui.label(RichText::new(line).size(14.0));
    }
    if let Some(entry) = review.worst()
        && widgets::spoken(
            ui.add(panel.small_button("Watch that mistake")),
            "Watch the costliest mistake",
        )
        .clicked()
    {
        panel.ask(move |world: &mut World| {
            session::review(world);
            trigger_now(world, MoveShown(entry - 1));
        });
    }
}
