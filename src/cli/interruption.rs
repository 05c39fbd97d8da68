//! An interrupted run tidies up. Without that it would leave a hidden folder, but still spoil no file.

fn stop() {
    hanoifig::discard_unfinished_files();
    std::process::exit(130);
}

/// Comes before any other thread is started.
pub fn watch() {
    // This fails if a signal is being ignored, as a hang-up is under `nohup`.
    if ctrlc::try_set_handler(stop).is_err() {
        watch_all_but_hang_ups();
    }
}

#[cfg(unix)]
fn watch_all_but_hang_ups() {
    use nix::sys::signal::{SigSet, Signal};

    let signals = SigSet::from_iter([Signal::SIGINT, Signal::SIGTERM]);
    if signals.thread_block().is_ok() {
        std::thread::spawn(move || signals.wait().map(|_| stop()));
    }
}

#[cfg(not(unix))]
fn watch_all_but_hang_ups() {}
