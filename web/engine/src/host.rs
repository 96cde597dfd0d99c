//! The boundary with `web/site/worker.js`. It fills the two inputs and calls `run`, and is told the rest.

use crate::failure::of_message;
use crate::{Engine, Reply};
use sanzi::Progress;
use sanzi::internal::messages::Stage;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

// The host only reads the bytes that it is shown, and before it returns.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn tell(json: *const u8, length: usize);
    safe fn give(file: *const u8, length: usize);
    safe fn advance(done: f64);
}

thread_local! {
    /// The request in JSON, and the file that comes with it.
    static INPUTS: RefCell<[Vec<u8>; 2]> = RefCell::default();
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Makes room for an input, and returns its place.
#[unsafe(no_mangle)]
extern "C" fn input(index: usize, length: usize) -> *mut u8 {
    INPUTS.with_borrow_mut(|inputs| {
        inputs[index] = vec![0; length];
        inputs[index].as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn run() {
    std::panic::set_hook(Box::new(|panic| send(&json!({"panic": panic.to_string()}))));
    let [request, file] = INPUTS.take();
    match ENGINE.with_borrow_mut(|engine| engine.answer(&request, &file, &HOST)) {
        Ok(Reply { json, file }) => {
            give(file.as_ptr(), file.len());
            send(&json!({"answer": json}));
        }
        Err(failure) => send(&json!({"failure": failure})),
    }
}

fn send(message: &Value) {
    let text = message.to_string();
    tell(text.as_ptr(), text.len());
}

static HOST: Host = Host { done: AtomicU64::new(0) };

struct Host {
    done: AtomicU64,
}

impl Host {
    fn restart(&self, stage: Value, steps: u64) {
        self.done.store(0, Relaxed);
        send(&json!({"stage": stage, "steps": steps}));
    }
}

impl Progress for Host {
    fn enter(&self, stage: Stage, steps: Option<u64>) {
        self.restart(of_message(&stage), steps.unwrap_or(0));
    }

    fn begin(&self, stage: &str, steps: u64) {
        self.restart(stage.into(), steps);
    }

    fn advance(&self, steps: u64) {
        advance((self.done.fetch_add(steps, Relaxed) + steps) as f64);
    }
}
