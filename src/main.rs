//! The `liget` command.

use std::process::ExitCode;

use mimalloc::{MiMalloc, option_set, sys};

/// A move is many small allocations, which are often freed on another thread. The system's allocator is slow at that.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

fn main() -> ExitCode {
    // In KiB. A block so large goes back to the system at once, so a finished search leaves nothing behind.
    option_set(sys::mi_option_arena_purge_immediate_size, 128);
    // Otherwise a cap on the process's data would count megabytes that are only set aside.
    option_set(sys::mi_option_arena_eager_commit, 0);
    option_set(sys::mi_option_page_commit_on_demand, 1);
    liget_cli::main()
}
