//! Work that is done a slice at a time, so that whoever drives it can stop, or draw a frame, in between.
//!
//! It is written as `async` code only to have the compiler keep its place. There is no runtime, and nothing waits.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

#[must_use = "nothing happens until it is advanced"]
pub struct Task<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T: 'static> Task<T> {
    pub(super) fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works for well under a millisecond. Once it has given its answer, it must not be advanced again.
    pub fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => Some(answer),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(answer) = self.advance() {
                return answer;
            }
        }
    }

    /// For a task that is part of another.
    pub(super) fn into_future(self) -> impl Future<Output = T> + Send {
        self.0
    }

    pub fn map<U: 'static>(self, change: impl FnOnce(T) -> U + Send + 'static) -> Task<U> {
        Task::new(async { change(self.0.await) })
    }
}

/// Ends the slice.
pub async fn pause() {
    let mut paused = false;
    std::future::poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}
