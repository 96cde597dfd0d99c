//! A running program that is asked in lines of text, and may crash, hang or flood its output.

use crate::cli::messages::AdviserFault;
use sanzi::Stop;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

const LONGEST_LINE: u64 = 1 << 16;
/// Before one answer.
const MOST_BYTES: usize = 1 << 24;
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// Of a program's own words in a message.
const MOST_QUOTED: usize = 200;

/// Threads do its reading and writing, so that neither can block the search.
pub struct Program {
    child: Child,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
}

impl Program {
    /// The first word is the program. No shell sees them.
    pub fn start(words: &[String]) -> Result<Program, AdviserFault> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child =
            command.spawn().map_err(|error| AdviserFault::DoesNotStart { cause: error.kind().to_string() })?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are pipes");
        let ((input, to_write), (read, output)) = (channel::<String>(), sync_channel(64));
        std::thread::spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        std::thread::spawn(move || {
            let mut reader = BufReader::new(stdout);
            let next = || {
                let mut line = Vec::new();
                (reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()? > 0).then_some(line)
            };
            std::iter::from_fn(next).try_for_each(|line| read.send(line))
        });
        Ok(Program { child, input, output })
    }

    /// If the program has gone, the next question shows that.
    pub fn tell(&self, lines: String) {
        let _ = self.input.send(lines + "\n");
    }

    /// The first line that reads as an answer.
    pub fn ask<T>(
        &self,
        lines: String,
        time: Duration,
        stop: &Stop,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, AdviserFault> {
        self.tell(lines);
        let (start, mut bytes) = (Instant::now(), 0);
        while start.elapsed() < time && !stop.has_stopped() {
            let line = match self.output.recv_timeout(TIME_BETWEEN_LOOKS) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(AdviserFault::HasEnded),
            };
            // A short line costs more than its bytes.
            bytes += line.len().max(100);
            let line = String::from_utf8_lossy(&line);
            if let Some(answer) = read(line.trim()) {
                return Ok(answer);
            } else if line.starts_with("ERROR") {
                return Err(AdviserFault::Says { words: line.trim().chars().take(MOST_QUOTED).collect() });
            } else if bytes > MOST_BYTES {
                return Err(AdviserFault::Floods);
            }
        }
        Err(AdviserFault::Hangs { seconds: time.as_secs() })
    }
}

impl Drop for Program {
    /// It gets a moment to end by itself.
    fn drop(&mut self) {
        self.tell("END".into());
        let _ = self.output.recv_timeout(TIME_BETWEEN_LOOKS);
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
