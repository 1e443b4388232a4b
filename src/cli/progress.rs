//! Shows that long work is going on.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::Progress;
use crate::platform::Cancelled;

/// Runs `work` while showing a progress bar. The bar is drawn only on a terminal, and only if the
/// work takes long enough to notice.
pub fn with_progress_bar<T>(
    what: &'static str,
    work: impl FnOnce(&Progress) -> Result<T, Cancelled>,
) -> T {
    let progress = &Progress::default();
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg} {bar:40} {percent}%")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::new(1000).with_style(style).with_message(what);
            while finished.recv_timeout(Duration::from_millis(200))
                == Err(RecvTimeoutError::Timeout)
            {
                bar.set_position(progress.thousandths().into());
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work(progress).expect("nothing here cancels")
    })
}
