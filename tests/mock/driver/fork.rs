//! Runs a part of a test in a forked child.

use std::panic::{UnwindSafe, catch_unwind};

unsafe extern "C" {
    fn fork() -> i32;
    safe fn waitpid(child: i32, status: &mut i32, options: i32) -> i32;
    safe fn alarm(seconds: u32) -> u32;
    safe fn _exit(status: i32) -> !;
}

/// Whether `condition` is true in a child. One that hangs is ended after a minute.
pub fn holds_in_a_child(condition: impl FnOnce() -> bool + UnwindSafe) -> bool {
    // SAFETY: glibc lets the child allocate, and the child never returns to the test.
    let child = unsafe { fork() };
    if child == 0 {
        alarm(60);
        // A panic would only end the child's one thread, and the child would exit with 0.
        let holds = catch_unwind(condition).unwrap_or(false);
        _exit((!holds).into());
    }
    let mut status = -1;
    assert_eq!(waitpid(child, &mut status, 0), child);
    status == 0
}
