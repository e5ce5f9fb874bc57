//! An outside program that is spoken to in lines, and that never outlives the command.

use crate::failure::{Failure, Result};
use parlour::quote;
use signal_hook::consts::signal;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const MAX_LINE_BYTES: usize = 1 << 16;
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(10);
/// How long a program is given to leave by itself, and its last words to arrive.
const GRACE: Duration = Duration::from_millis(200);

#[cfg(unix)]
const STOPPING_SIGNALS: [i32; 4] =
    [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const STOPPING_SIGNALS: [i32; 2] = [signal::SIGINT, signal::SIGTERM];

/// Holds back Ctrl-C and its like until the program has been stopped.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn catch() -> Result<Self> {
        let caught = Self::default();
        for signal in STOPPING_SIGNALS {
            signal_hook::flag::register_usize(signal, caught.0.clone(), signal as usize)?;
        }
        Ok(caught)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    /// Ends the command as the signal would have, if one has come.
    pub fn give_way(&self) -> Result {
        match self.0.load(Relaxed) {
            0 => Ok(()),
            signal => Ok(signal_hook::low_level::emulate_default_handler(signal as i32)?),
        }
    }
}

/// Why no line has come.
pub enum Silence {
    Late,
    Interrupted,
    /// A clause such as "exited with status 3".
    Broken(String),
}

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    last_complaint: Arc<Mutex<Vec<u8>>>,
    complaints: thread::JoinHandle<()>,
    interrupt: Interrupt,
}

impl Process {
    /// `command` is a program's path, or else words as a shell splits them. No shell is run.
    pub fn start(command: &str, interrupt: Interrupt) -> Result<Self> {
        let cannot = |cause: &dyn std::fmt::Display| {
            Failure::Input(format!("cannot start the engine {}: {cause}", quote(command)))
        };
        let words = match Path::new(command).is_file() {
            // A bare name would be looked for on the PATH alone.
            true => vec![Path::new(".").join(command).to_string_lossy().into_owned()],
            false => shlex::split(command).ok_or_else(|| cannot(&"a quote is not closed"))?,
        };
        let (program, arguments) = words.split_first().ok_or_else(|| cannot(&"it is empty"))?;
        let mut launch = Command::new(program);
        launch.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, so that whatever a script starts can be stopped with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut launch, 0);
        let mut child = launch.spawn().map_err(|error| cannot(&error))?;

        // Each pipe has a thread, so that none can block the one that keeps the time.
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all are piped")
        };
        let ((input, unsent), (heard, output)) = (channel::<String>(), sync_channel(256));
        thread::spawn(move || unsent.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        thread::spawn(move || lines_of(stdout).try_for_each(|line| heard.send(line)));
        let last_complaint = Arc::new(Mutex::new(Vec::new()));
        let latest = last_complaint.clone();
        let complaints = thread::spawn(move || {
            for line in lines_of(stderr).filter(|line| !line.trim_ascii().is_empty()) {
                *latest.lock().unwrap_or_else(PoisonError::into_inner) = line;
            }
        });
        Ok(Self { child, input, output, last_complaint, complaints, interrupt })
    }

    /// If the program has gone, the next `hear` says so.
    pub fn say(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    pub fn hear(&mut self, deadline: Instant) -> std::result::Result<String, Silence> {
        loop {
            if self.interrupt.has_come() {
                return Err(Silence::Interrupted);
            } else if Instant::now() >= deadline {
                return Err(Silence::Late);
            }
            match self.output.recv_timeout(TIME_BETWEEN_LOOKS) {
                Ok(line) if line.len() >= MAX_LINE_BYTES => {
                    return Err(Silence::Broken(format!(
                        "printed a line of over {MAX_LINE_BYTES} bytes"
                    )));
                }
                Ok(line) => return Ok(String::from_utf8_lossy(&line).trim().into()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Broken(self.fate())),
            }
        }
    }

    fn fate(&mut self) -> String {
        wait_for(|| self.complaints.is_finished() && matches!(self.child.try_wait(), Ok(Some(_))));
        let fate = match self.child.try_wait() {
            Ok(Some(status)) => format!("ended ({status})"),
            _ => "closed its output".into(),
        };
        let complaint = self.last_complaint.lock().unwrap_or_else(PoisonError::into_inner);
        match String::from_utf8_lossy(&complaint).trim() {
            "" => fate,
            words => format!("{fate} with the words {}", quote(words)),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.say("quit");
        wait_for(|| matches!(self.child.try_wait(), Ok(Some(_))));
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn wait_for(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + GRACE;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(TIME_BETWEEN_LOOKS);
    }
}

/// A longer line than the limit comes in pieces.
fn lines_of(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read: io::Result<usize> =
            reader.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line);
        (read.ok()? > 0).then_some(line)
    })
}
