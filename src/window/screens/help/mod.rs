//! The help dialog: the goal, the pieces and the keys.

mod collection;
mod editor;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use collection::Collection;
use widgets::readable;

use crate::{
    engine::{ActionRole, Game, GuideEntry, GuideRole, Kind, Layer, Level, capitalised},
    games,
    look::Backdrop,
    window::{
        art::{Picture, icon_of},
        features::records::SavedRuns,
        input::{KeyMapApp, Scope},
        settings::{Shortcut, Style},
        state::{Dialog, PanelLayer, Screen, toggle_dialog},
        ui::{panel::PanelContext, theme, widgets},
    },
};

const ODDS_NOTE: &str =
    "A number on a square is the percent chance of losing this turn if you move there.";
const EXPEDITION_NOTES: &[(&str, &str)] = &[
    (
        "Odds",
        "A number on a square is the exact chance of losing a heart if you move there. Threats add up, and one die a turn decides them all.",
    ),
    (
        "Foes",
        "Where the die strikes foes too, a blue number is a foe's chance. Foes never aim at each other, so they hurt each other only if you arrange it.",
    ),
    (
        "Tools",
        "Most take no turn to use. Their uses come back in each room.",
    ),
    (
        "Hauls",
        "With a hint, an undo or a cheat, an expedition is practice, and doesn't count.",
    ),
];
const CAMP_KEYS: (&str, &str) = ("Between rooms", "Each card shows its key, and G goes home.");
const TOUCH: (&str, &str) = (
    "Touch",
    "Tap a marked square to move. A first tap on a risky square or a tool explains it, and a second takes it. Tap a threat to learn its rule. Pinch to zoom, and drag to pan.",
);
const DEVICES: [(&str, &str); 3] = [
    TOUCH,
    (
        "Mouse",
        "Click a marked square to move. Click the goal to travel towards it or, in Erebor, any square to walk there. Point at anything to learn its rule. The wheel zooms, and dragging pans.",
    ),
    (
        "Gamepad",
        "The D-pad moves, or aim with the stick and press A. With X held, A travels, Y looks around and B shows the whole map. The triggers undo and redo, the bumpers pick buttons, and B backs out.",
    ),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            draw.run_if(not(in_state(Screen::Editor))),
            editor::draw.run_if(in_state(Screen::Editor)),
        )
            .in_set(PanelLayer::Dialogs)
            .run_if(in_state(Dialog::Help)),
    )
    .add_shortcut(Shortcut::Help, Scope::Anywhere, |world| {
        toggle_dialog(world, Dialog::Help)
    });
}

fn draw(
    mut panel: PanelContext,
    level: Option<Res<Level>>,
    library: Res<SavedRuns>,
    mut page: Local<Option<usize>>,
) {
    // The title screen puts the expeditions first, so its help opens on one.
    let page = page.get_or_insert_with(|| {
        games::all()
            .into_iter()
            .take_while(|&game| game.expedition().is_none())
            .count()
    });
    panel.dialog("How to play", 820.0, |panel, ui| {
        let game = level
            .as_ref()
            .map_or_else(|| widgets::pick_game(ui, page), |level| level.game);
        let guide = level.map_or_else(|| game.guide(), |level| games::guide(&level).collect());
        readable(ui, |ui| ui.label(game.words().goal));
        let whole_guide = game.guide();
        let collection = Collection::of(game, &whole_guide, &library);
        collection.inspect(|collection| collection.draw_totals(panel, ui));
        let pieces = |panel: &mut PanelContext, ui: &mut Ui| {
            pieces(panel, ui, game, &guide, collection);
            collection.inspect(|collection| collection.draw_pairs(panel, ui));
        };
        ui.add_space(4.0);
        let is_expedition = game.expedition().is_some();
        let odds = if is_expedition {
            EXPEDITION_NOTES
        } else {
            &[("Odds", ODDS_NOTE)]
        };
        if !panel.layout.shows_keys {
            notes(ui, [&TOUCH].into_iter().chain(odds));
            return pieces(panel, ui);
        }
        if ui.available_width() < 600.0 {
            pieces(panel, ui);
            keys(panel, ui, game);
        } else {
            ui.spacing_mut().item_spacing.x = 24.0;
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| pieces(panel, ui));
                right.vertical(|ui| keys(panel, ui, game));
            });
        }
        notes(
            ui,
            odds.iter()
                .chain(is_expedition.then_some(&CAMP_KEYS))
                .chain(&DEVICES),
        );
    });
}

fn notes<'a>(ui: &mut Ui, notes: impl Iterator<Item = &'a (&'a str, &'a str)>) {
    for (subject, note) in notes {
        readable(ui, |ui| {
            ui.label(RichText::new(format!("{subject}: {note}")).small().weak())
        });
    }
}

/// Lists the things on the board, and then an expedition's tools and rooms.
fn pieces(
    panel: &mut PanelContext,
    ui: &mut Ui,
    game: &dyn Game,
    guide: &[GuideEntry],
    collection: Option<Collection>,
) {
    let style = panel.settings.look;
    let heading = |entry: &GuideEntry| entry.kind.map_or(entry.role.heading(), |_| "On the board");
    ui.spacing_mut().item_spacing.x = 10.0;
    for entries in guide.chunk_by(|a, b| heading(a) == heading(b)) {
        panel.caption(ui, heading(&entries[0]));
        for entry in entries
            .iter()
            .filter(|entry| entry.kind.is_none_or(|kind| is_shown(kind, style)))
        {
            ui.horizontal(|ui| {
                picture(panel, ui, game, entry);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let name = RichText::new(capitalised(entry.name)).font(theme::strong(15.0));
                    Collection::heading(
                        panel,
                        ui,
                        name,
                        collection.map(|collection| collection.has_met(entry)),
                    );
                    readable(ui, |ui| ui.label(RichText::new(entry.rule).small().weak()));
                });
            });
        }
    }
}

fn picture(panel: &mut PanelContext, ui: &mut Ui, game: &dyn Game, entry: &GuideEntry) {
    const SIDE: f32 = 44.0;
    match (entry.kind, panel.settings.look) {
        (Some(kind), Style::Classic) => {
            let glyph = RichText::new(kind.glyph).monospace().size(28.0);
            ui.add_sized([SIDE; 2], egui::Label::new(glyph));
        }
        (Some(kind), style) => panel.icon(ui, icon_of(kind, game, style), SIDE),
        (None, _) if entry.role == GuideRole::Tool => {
            panel.icon(ui, Picture::of(game, entry.id), SIDE)
        }
        (None, _) => {
            if let Some(Backdrop { picture, size }) = games::look(game).backdrop_of_room(entry.name)
            {
                let shape = egui::vec2(1.0, size.rows as f32 / size.cols as f32);
                ui.add(panel.image(Picture::of(game, picture), shape * 2.0 * SIDE));
            }
        }
    }
}

fn is_shown(kind: Kind, style: Style) -> bool {
    style != Style::Classic || kind.layer != Layer::Ground || kind.glyph != ' '
}

fn keys(panel: &PanelContext, ui: &mut Ui, game: &dyn Game) {
    panel.caption(ui, "Keys");
    let bound = |shortcut| {
        panel
            .settings
            .keys
            .keys(shortcut)
            .iter()
            .map(ToString::to_string)
    };
    let moves = game
        .actions()
        .iter()
        .filter(|action| matches!(game.role_of(action), ActionRole::Step | ActionRole::Tool))
        .map(|action| {
            let steering = action
                .alias
                .into_iter()
                .chain(action.step)
                .filter(|&way| game.action_steered(way) == Some(action))
                .flat_map(|way| bound(Shortcut::Steer(way)));
            (
                action.label,
                [action.key.to_ascii_uppercase().to_string()]
                    .into_iter()
                    .chain(steering)
                    .collect(),
            )
        });
    let move_menu = game
        .words()
        .move_key
        .map(|key| ("move keys", vec![key.to_ascii_uppercase().to_string()]));
    let shortcuts = Shortcut::listed().filter(|shortcut| !matches!(shortcut, Shortcut::Steer(_)));
    let fixed = [
        ("next try", "Enter"),
        ("next button", "Tab"),
        ("back", "Esc"),
    ];
    let others = move_menu
        .into_iter()
        .chain(shortcuts.map(|shortcut| (shortcut.name(), bound(shortcut).collect::<Vec<_>>())))
        .chain(fixed.map(|(name, key)| (name, vec![key.to_owned()])));
    ui.spacing_mut().item_spacing = egui::vec2(12.0, 3.0);
    ui.spacing_mut().interact_size.y = 0.0;
    for (name, keys) in moves.chain(others) {
        ui.horizontal_wrapped(|ui| {
            widgets::row_name(ui, name);
            for key in keys {
                let key = RichText::new(key)
                    .font(theme::strong(14.0))
                    .color(panel.palette().accent);
                ui.add(egui::Label::new(key).extend());
            }
        });
    }
}
