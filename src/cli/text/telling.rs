//! What the terminal game prints of a game: its opening, each board, and its end.

use std::io::{self, Write};

use super::{Terminal, prompts::wrap};
use crate::{
    campaign::{Daily, NextLevel},
    cli::{board, career},
    engine::TurnEvent,
    games::{self, BuiltIn},
    history::{Run, Stars},
    platform::console::complain,
};

impl<W: Write> Terminal<'_, W> {
    pub(super) fn introduce(&mut self, opening: Vec<TurnEvent>) -> io::Result<()> {
        let Run { level, seed, .. } = &self.run;
        writeln!(
            self.out,
            "{} (seed {seed})\n\n{}",
            level.title,
            wrap(level.introduction())
        )?;
        if !BuiltIn::is_classic(level) {
            writeln!(self.out)?;
            let pieces = games::guide(level).filter_map(|entry| Some((entry.kind?, entry.rule)));
            for (kind, about) in pieces.filter(|(kind, _)| kind.glyph != ' ') {
                writeln!(
                    self.out,
                    "{}",
                    wrap(&format!("{} ({}): {about}", kind.glyph, kind.name))
                )?;
            }
        }
        self.par = level.fair.then(|| level.par_now(*seed)).flatten();
        if let Some(par) = self.par {
            writeln!(self.out, "\nPar: {} turns.", par.0)?;
        }
        if let Some(feat) = level.feat {
            writeln!(self.out, "Feat: {}.", feat.task)?;
        }
        self.show(opening)
    }

    /// Prints the board, the events and the status. It saves the game first, so that a position the
    /// player has seen is never lost.
    pub(super) fn show(&mut self, events: Vec<TurnEvent>) -> io::Result<()> {
        self.save();
        write!(self.out, "\n{}", board::draw_board(&mut self.world))?;
        for event in events {
            match event {
                TurnEvent::Rule(event_kind, _) => {
                    if let Some(message) = event_kind.message {
                        writeln!(self.out, "{message}")?;
                    }
                }
                TurnEvent::Debug(text) if self.debug => complain(format_args!("debug: {text}")),
                TurnEvent::Debug(_) => {}
            }
        }
        write!(self.out, "{}", board::draw_status(&mut self.world))?;
        if self.run.is_over() {
            self.award()?;
        }
        Ok(())
    }

    /// Prints the results of a finished game: the stars earned, the daily run's summary line, and the next level.
    fn award(&mut self) -> io::Result<()> {
        let stars = Stars::earned(&self.run, &mut self.world, || {
            self.run.level.par_now(self.run.seed)
        });
        let level = &self.run.level;
        let tasks = Stars::tasks(level).filter(|_| stars.count() > 0);
        for (task, earned) in tasks.into_iter().flatten().zip(stars.0) {
            writeln!(self.out, "[{}] {task}", if earned { '*' } else { ' ' })?;
        }
        career::sum_up(&self.run, &mut self.store, self.out)?;
        if self.run.daily_date().is_some()
            && let Some(line) =
                Daily::of(level, &self.store.library()).and_then(|daily| daily.line(self.par))
        {
            writeln!(self.out, "{line}")?;
        }
        if let Some(NextLevel::Level(next)) = NextLevel::of(level).filter(|_| stars.count() > 0) {
            writeln!(
                self.out,
                "Next is {}: long-odds text {}",
                next.level.title, next.name
            )?;
        }
        Ok(())
    }
}
