//! One task that the host works through outside the frames, and that can be told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::host::{Host, Waker};
use crate::solver::Task;

pub struct Worker<T> {
    stop: Arc<AtomicBool>,
    result: Receiver<Option<T>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(host: &dyn Host, wake: Waker, task: Task<T>) -> Self {
        let (stop, (finish, result)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
        let (is_stopped, mut task) = (stop.clone(), Some(task));
        let slice = move || {
            let answer = task.as_mut()?.advance();
            if answer.is_none() && !is_stopped.load(Ordering::Relaxed) {
                return Some(Duration::ZERO);
            }
            // Its memory goes before the next search can start.
            task = None;
            finish.send(answer).ok()?;
            wake();
            None
        };
        host.later(Duration::ZERO, Box::new(slice));
        Self { stop, result }
    }
}

impl<T> Worker<T> {
    /// `Some(None)` once it has been stopped.
    pub fn result(&self) -> Option<Option<T>> {
        self.result.try_recv().ok()
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.stop();
    }
}
