//! What interrupts or suspends the command does the same to the program under test.

#[cfg(unix)]
pub use unix::pass_on;

#[cfg(windows)]
pub fn pass_on(before_exit: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(move || {
        let mut running = super::child::running();
        running.end();
        before_exit();
        std::process::exit(130);
    })
}

#[cfg(unix)]
mod unix {
    use crate::cli::test::child::{Running, running};
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP},
        iterator::Signals,
        low_level::emulate_default_handler,
    };
    use std::{ffi::c_int, io, mem, ptr, thread, time::Instant};

    pub fn pass_on(before_exit: impl Fn() + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new(
            [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP].into_iter().filter(|&signal| !is_ignored(signal)),
        )?;
        thread::spawn(move || {
            for signal in &mut signals {
                let mut running = running();
                if signal == SIGTSTP {
                    suspend(&mut running);
                } else {
                    running.end();
                    before_exit();
                    // A shell leaves its loop only if the command dies of the signal.
                    let _ = emulate_default_handler(signal);
                }
            }
        });
        Ok(())
    }

    /// Returns once the command is continued.
    fn suspend(running: &mut Running) {
        let send = |signal| running.child.as_ref().map(|child| child.signal(signal));
        let since = Instant::now();
        send(SIGSTOP);
        let _ = emulate_default_handler(SIGTSTP);
        send(SIGCONT);
        running.suspended += since.elapsed();
    }

    /// A signal that `nohup` or a shell set to be ignored must stay so.
    #[expect(unsafe_code, reason = "no library asks for a signal's action without changing it")]
    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills that in.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
        }
    }
}
