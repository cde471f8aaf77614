//! Runs someone's program once, under a fresh copy of `slide` that does nothing else.
//!
//! Linux counts a parent's memory in its child's peak, so the process with the tables must not start
//! the program. And a supervisor outlives a `slide` that is killed, to end the program too.
//!
//! It reads one line of JSON with its [`Job`], and writes the [`Execution`]. It stops when its input closes.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use slide_engine::Cancel;
use slide_report::{Ending, Execution};

use super::family::{Family, resident_bytes, set_apart};

/// The first argument of a supervisor. The program follows it.
const MARK: &str = "--supervise-one-run";
/// What a program may print, beside a hundred times its input. That leaves room for long solutions.
const MOST_OUTPUT: u64 = 1_000_000;
/// So much of the end of its standard error is kept.
const KEPT_ERRORS: usize = 2000;
const POLL: Duration = Duration::from_millis(1);
/// How long its last output may take to arrive.
const GRACE: Duration = Duration::from_secs(1);

/// The program's input, and the time and the bytes of memory at which it is stopped.
pub(crate) type Job = (String, Duration, u64);

/// Runs `program` on a `job`, unless the work is cancelled first.
pub(crate) fn run(program: &[OsString], job: &Job, cancel: &Cancel) -> Option<Execution> {
    let supervised = || -> io::Result<Option<Execution>> {
        let mut command = Command::new(std::env::current_exe()?);
        let command = set_apart(&mut command).arg(MARK).args(program);
        let mut supervisor = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut orders, report) =
            supervisor.stdin.take().zip(supervisor.stdout.take()).expect("both are piped");
        writeln!(orders, "{}", serde_json::to_string(job)?)?;
        let report = in_background(move || serde_json::from_reader(io::BufReader::new(report)));
        let execution = loop {
            match report.recv_timeout(20 * POLL) {
                Err(RecvTimeoutError::Timeout) if !cancel.is_cancelled() => {}
                received => break received.ok(),
            }
        };
        drop(orders);
        supervisor.wait()?;
        Ok(execution.transpose()?)
    };
    supervised().unwrap_or_else(|error| {
        Some(not_started(format!("the run could not be supervised: {error}")))
    })
}

/// Does a supervisor's work, if this process is one.
pub(crate) fn serve() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|first| first == MARK)?;
    let job = io::stdin().lines().next().and_then(|line| serde_json::from_str(&line.ok()?).ok());
    let execution = job.zip(arguments.next()).map(|(job, program)| {
        let supervised = supervise(Command::new(&program).args(arguments), job);
        supervised.unwrap_or_else(|error| {
            let (name, is_file) = (program.display(), Path::new(&program).is_file());
            let advice = is_file.then(|| {
                format!("; write ./{name} for a program here, or name a script's interpreter first")
            });
            not_started(format!(
                "cannot run {name}: {error}{}",
                advice.filter(|_| !name.to_string().contains('/')).unwrap_or_default()
            ))
        })
    });
    let written = execution.and_then(|it| serde_json::to_writer(io::stdout().lock(), &it).ok());
    Some(written.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn supervise(command: &mut Command, (input, deadline, ceiling): Job) -> io::Result<Execution> {
    let (family, started) = (Family::new(), Instant::now());
    let command = set_apart(command).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn()?;
    let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
    let ((mut stdin, stdout), stderr) = pipes.expect("all are piped");
    let most = MOST_OUTPUT + 100 * input.len() as u64;
    // A program need not read its input.
    in_background(move || stdin.write_all(input.as_bytes()));
    let output = in_background(move || {
        let mut bytes = Vec::new();
        let mut limited = stdout.take(most + 1);
        let _ = limited.read_to_end(&mut bytes);
        // The pipe stays open, or a flood would end as a crash.
        (bytes, limited)
    });
    let (errors, abandoned) =
        (in_background(|| tail(stderr)), in_background(|| io::stdin().read(&mut [0])));
    let is_flood = |printed: &Option<(Vec<u8>, _)>| {
        printed.as_ref().is_some_and(|it| it.0.len() as u64 > most)
    };

    let mut printed = None;
    let ending = loop {
        printed = printed.or_else(|| output.try_recv().ok());
        match child.try_wait() {
            Ok(Some(status)) if status.success() => break Ending::Exited,
            Ok(Some(status)) => break Ending::Crashed(status.to_string().replacen(':', "", 1)),
            _ if resident_bytes(child.id()) > Some(ceiling) => break Ending::Bloated,
            _ if is_flood(&printed)
                || started.elapsed() > deadline
                || abandoned.recv_timeout(POLL).is_ok() =>
            {
                break Ending::Hung;
            }
            _ => {}
        }
    };
    let elapsed = started.elapsed();
    family.end(child);
    let (printed, (time, peak_bytes)) =
        (printed.or_else(|| output.recv_timeout(GRACE).ok()), family.usage().unzip());
    let text = |bytes: Option<Vec<u8>>| String::from_utf8_lossy(&bytes.unwrap_or_default()).into();
    Ok(Execution {
        ending: if is_flood(&printed) { Ending::Flooded(most) } else { ending },
        output: text(printed.map(|it| it.0)),
        errors: text(errors.recv_timeout(GRACE).ok()),
        time: time.filter(|_| elapsed <= deadline).unwrap_or(elapsed),
        peak_bytes,
    })
}

fn tail(mut source: impl Read) -> Vec<u8> {
    let mut kept = Vec::new();
    while source.by_ref().take(1 << 16).read_to_end(&mut kept).is_ok_and(|read| read > 0) {
        kept.drain(..kept.len().saturating_sub(KEPT_ERRORS));
    }
    kept
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = channel();
    thread::spawn(move || sender.send(work()).is_ok());
    receiver
}

fn not_started(cause: String) -> Execution {
    let (output, errors, time) = Default::default();
    Execution { ending: Ending::Missing(cause), output, errors, time, peak_bytes: None }
}
