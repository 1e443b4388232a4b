//! Sparks, explosions and shakes. Each plays once and is then removed.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::{
    sprites::{Sampling, Sprites},
    squares::centre,
    z_order,
};
use crate::{
    engine::Level,
    look::VisualEffect,
    window::{
        art::Picture,
        clock::FrameClock,
        features::cues::Cue,
        settings::Settings,
        state::{FrameStep, OnBoard},
    },
};

pub const GLIDE_SECONDS: f32 = 0.14;

const BLAST: &[&str] = &["blast-1", "blast-2", "blast-3", "blast-4"];
const EMBER: Color = Color::srgb(1.0, 0.6, 0.2);
const SHAKE_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shake>().add_systems(
        Update,
        (
            clear.run_if(resource_exists_and_changed::<Level>),
            start_effects,
            shake,
        )
            .chain()
            .in_set(FrameStep::React),
    );
}

/// A sprite that moves, changes size and fades over its life.
#[derive(Component, Clone, Copy)]
#[require(Sprite,  DespawnOnExit<OnBoard> = DespawnOnExit(OnBoard))]
pub struct Effect {
    /// The names of pictures in the `shared` folder, which are shown one after another.
    frames: &'static [&'static str],
    colour: Color,

    path: (Vec2, Vec2),
    /// The sprite's size at the start and at the end, in squares.
    sizes: (f32, f32),
    starts: Duration,
    seconds: f32,
}

/// The state of the board's shaking, which the camera reads to offset its view.
#[derive(Resource, Default)]
pub struct Shake {
    began: Duration,
    strength: f32,
    /// How far the board is out of place, in squares.
    pub offset: Vec2,
}

/// Removes every effect when the board is set up again, as it is by a new game or an undo.
fn clear(mut commands: Commands, effects: Query<Entity, With<Effect>>, mut shake: ResMut<Shake>) {
    for effect in &effects {
        commands.entity(effect).despawn();
    }
    *shake = default();
}

fn start_effects(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut shake: ResMut<Shake>,

    settings: Res<Settings>,
    clock: Res<FrameClock>,
) {
    for &Cue(feedback, square) in cues.read() {
        if !settings.animates() {
            continue;
        }
        if feedback.shake > 0.0 {
            (shake.began, shake.strength) = (clock.animation_time(), feedback.shake);
        }
        if let Some(effect) = feedback.effect {
            let mut show = EffectBuilder {
                effects: Vec::new(),
                // Effects have their own random numbers, so that they can't change the game's dice.
                dice: SmallRng::seed_from_u64(
                    clock.animation_time().as_nanos() as u64
                        ^ (square.row * 256 + square.col) as u64,
                ),
                // Start the effect when the piece has nearly arrived.
                starts: clock.animation_time() + Duration::from_secs_f32(GLIDE_SECONDS * 0.7),
            };
            show.stage(effect, centre(square));
            commands.spawn_batch(show.effects);
        }
    }
}

struct EffectBuilder {
    effects: Vec<Effect>,
    dice: SmallRng,
    starts: Duration,
}

impl EffectBuilder {
    fn stage(&mut self, effect: VisualEffect, at: Vec2) {
        match effect {
            VisualEffect::Sparkle(colour) => {
                self.ring(at, colour, 3.0);
                self.sparks(at, colour, 10, 1.8);
            }
            VisualEffect::Flare(colour) => {
                self.effects.push(Effect {
                    sizes: (0.6, 1.0),
                    ..self.effect(BLAST, at, colour, 0.36)
                });
            }
            VisualEffect::Explosion => {
                self.effects.push(Effect {
                    sizes: (1.7, 2.4),
                    ..self.effect(BLAST, at, Color::WHITE, 0.55)
                });
                self.sparks(at, EMBER, 9, 1.9);
            }
            VisualEffect::Triumph(colour) => {
                for wave in 1..=3 {
                    self.ring(at, colour, 3.0 * wave as f32);
                    self.sparks(at, colour, 16, 2.2 * wave as f32);
                    self.starts += Duration::from_millis(260);
                }
            }
            VisualEffect::ChainReaction(colour) => {
                let starts = self.starts;
                self.stage(VisualEffect::Triumph(colour), at);
                self.starts = starts;
                for link in 0..12 {
                    let across =
                        self.dice.random_range(1.5..5.5) * if link % 2 == 0 { 1.0 } else { -1.0 };
                    self.starts += Duration::from_millis(120);
                    self.stage(
                        VisualEffect::Explosion,
                        at + Vec2::new(-1.2 * link as f32, across),
                    );
                }
            }
        }
    }

    fn effect(
        &self,
        frames: &'static [&'static str],
        at: Vec2,
        colour: Color,
        seconds: f32,
    ) -> Effect {
        Effect {
            frames,
            colour,
            seconds,
            path: (at, at),
            sizes: (1.0, 1.0),
            starts: self.starts,
        }
    }

    fn ring(&mut self, at: Vec2, colour: Color, size: f32) {
        self.effects.push(Effect {
            sizes: (0.5, size),
            ..self.effect(&["ring"], at, colour, 0.35 + size * 0.07)
        });
    }

    fn sparks(&mut self, at: Vec2, colour: Color, count: usize, reach: f32) {
        for _ in 0..count {
            let way = Vec2::from_angle(self.dice.random_range(0.0..TAU))
                * self.dice.random_range(0.4..1.0)
                * reach;
            let seconds = self.dice.random_range(0.35..0.6) + reach * 0.1;
            self.effects.push(Effect {
                path: (at, at + way),
                sizes: (0.7, 0.2),
                ..self.effect(&["spark"], at, colour, seconds)
            });
        }
    }
}

pub fn animate(
    mut commands: Commands,
    mut effects: Query<(Entity, &Effect, &mut Sprite, &mut Transform)>,
    clock: Res<FrameClock>,
    mut sprites: Sprites,
) {
    for (entity, effect, mut sprite, mut transform) in &mut effects {
        let age = clock.age(effect.starts) / effect.seconds;
        if age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let eased = EaseFunction::CubicOut.sample_clamped(age);
        let left = if age < 0.0 { 0.0 } else { 1.0 - age * age };
        let mut size = effect.sizes.0.lerp(effect.sizes.1, eased);
        if let Some(frame) = effect
            .frames
            .get((age * effect.frames.len() as f32) as usize)
        {
            let largest = effect.sizes.0.max(effect.sizes.1);
            sprites.set_picture(
                &mut sprite,
                Picture::shared(frame),
                Vec2::splat(largest),
                Sampling::Smooth,
            );
            size /= largest;
            transform.translation.z = z_order::EFFECT + effect.frames.len() as f32;
        }
        sprite.color = effect.colour.with_alpha(left);
        transform.translation = effect
            .path
            .0
            .lerp(effect.path.1, eased)
            .extend(transform.translation.z);
        transform.scale = Vec3::new(size, size, 1.0);
    }
}

fn shake(mut shake: ResMut<Shake>, clock: Res<FrameClock>) {
    let seconds = clock.age(shake.began);
    let left = (1.0 - seconds / SHAKE_SECONDS).max(0.0);
    shake.offset =
        Vec2::new((seconds * 53.0).sin(), (seconds * 41.0).sin()) * shake.strength * left * left;
}
