//! What `compare` and `show` run for a problem that has no lab.

fn main() {
    lab::run_without_lab();
}
