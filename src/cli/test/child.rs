//! One run of a program, bounded in time and memory, which leaves no process behind.

use super::program::Fault;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::Stdio,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

/// Output past this many bytes counts as endless.
pub const MOST_OUTPUT: usize = 4 << 20;

/// How many of the last bytes of standard error are kept.
const KEPT_ERRORS: usize = 4096;

/// The program has a process group of its own, which the terminal's signals do not reach, so their handler must
/// find it. While the handler holds the lock, no run starts and the clock cannot be read.
static RUNNING: Mutex<Running> = Mutex::new(Running { child: None, suspended: Duration::ZERO });

pub struct Running {
    pub child: Option<Box<dyn ChildWrapper>>,
    /// All the time spent after Ctrl-Z.
    pub suspended: Duration,
}

impl Running {
    /// Ends the whole group, which may outlive the program itself.
    pub fn end(&mut self) {
        if let Some(mut child) = self.child.take() {
            // An empty group is an error, and just what is wanted.
            let _ = child.start_kill();
            let _ = child.inner_mut().kill();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn running() -> MutexGuard<'static, Running> {
    lock(&RUNNING)
}

/// A clock that stands still while the program is suspended.
pub fn now() -> Instant {
    let running = running();
    let now = Instant::now();
    now.checked_sub(running.suspended).unwrap_or(now)
}

pub struct Run {
    /// How it failed, if that shows without reading its answers.
    pub fault: Option<Fault>,
    pub output: String,
    /// The end of standard error.
    pub errors: String,
    pub time: Duration,
}

/// Reads a pipe on its own thread, and drops `open` at its end. `trim` bounds what is kept.
fn drain(
    pipe: Option<impl Read + Send + 'static>,
    open: mpsc::Sender<()>,
    trim: fn(&mut Vec<u8>),
) -> Arc<Mutex<Vec<u8>>> {
    let kept = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&kept);
    thread::spawn(move || {
        let Some(mut pipe) = pipe else { return };
        let mut chunk = [0; 8192];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            let mut bytes = lock(&shared);
            bytes.extend_from_slice(&chunk[..length]);
            trim(&mut bytes);
        }
        drop(open);
    });
    kept
}

pub fn run(command: &[OsString], input: String, limit: Duration) -> io::Result<Run> {
    let name = &command[0];
    // Windows itself tries only `.exe`, and `npx` is a `.cmd`.
    #[cfg(windows)]
    let name = which::which(name).unwrap_or_else(|_| name.into());
    let mut wrapped = CommandWrap::with_new(name, |program| {
        program.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);

    let (stdin, stdout, stderr) = {
        let mut running = running();
        let child = running.child.insert(wrapped.spawn()?);
        (child.stdin().take(), child.stdout().take(), child.stderr().take())
    };
    let started = now();
    let elapsed = || now() - started;
    // A program need not read its input.
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let (open, closed) = mpsc::channel();
    let output = drain(stdout, open.clone(), |bytes| bytes.truncate(MOST_OUTPUT));
    let errors = drain(stderr, open, |bytes| drop(bytes.drain(..bytes.len().saturating_sub(KEPT_ERRORS))));
    let is_flooded = || lock(&output).len() == MOST_OUTPUT;

    let fault = loop {
        let status = running().child.as_mut().map_or(Ok(None), |child| child.inner_mut().try_wait());
        match status.transpose() {
            Some(status) => break status.map(|status| (!status.success()).then_some(Fault::Crash(status))),
            None if is_flooded() => break Ok(Some(Fault::EndlessOutput)),
            None if elapsed() >= limit => break Ok(Some(Fault::TimeOut)),
            None => thread::sleep((elapsed() / 8).min(Duration::from_millis(10))),
        }
    };
    let time = elapsed();
    running().end();
    // Only a process that has left the group can still hold a pipe open.
    while closed.recv_timeout(Duration::from_millis(100)) == Err(mpsc::RecvTimeoutError::Timeout)
        && elapsed() < time + Duration::from_secs(1)
    {}
    let fault = if is_flooded() { Some(Fault::EndlessOutput) } else { fault? };
    let [output, errors] = [output, errors].map(|bytes| String::from_utf8_lossy(&lock(&bytes)).into_owned());
    Ok(Run { fault, output, errors, time })
}
