//! One job on another thread, which can be told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use super::Waker;

pub struct Worker<T> {
    stop: Arc<AtomicBool>,
    result: Receiver<T>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(wake: Waker, job: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let (finish, result) = mpsc::channel();
        let flag = stop.clone();
        std::thread::spawn(move || {
            if finish.send(job(&flag)).is_ok() {
                wake();
            }
        });
        Self { stop, result }
    }
}

impl<T> Worker<T> {
    pub fn result(&self) -> Option<T> {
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
