# Arguments reach the commands as they were typed, and paths are taken from where you stand.
set positional-arguments

[private]
default:
    @just --list --unsorted

# Judge every problem's bundle on its fixtures
[no-cd, no-exit-message]
test-all *flags:
    @cargo judge test "$@"

# Judge one problem's bundle on its fixtures
[no-cd, no-exit-message]
test id *flags:
    @cargo judge test "$@"

# Run a solution on standard input
[no-cd, no-exit-message]
run id:
    @cargo judge run "$@"

# Write target/submit/<id>.rs, the file to submit
[no-cd, no-exit-message]
bundle id *flags:
    @cargo judge bundle "$@"

# Start a problem from the template, or --from another
[no-cd, no-exit-message]
new id *flags:
    @cargo judge new "$@"

# Start a problem from Competitive Companion, or from a file of its JSON
[no-cd, no-exit-message]
import *arguments:
    @cargo judge import "$@"

# Hunt for the smallest input on which the solution and the brute force differ
[no-cd, no-exit-message]
stress id *flags:
    @cargo judge stress "$@"

# Check that the fixtures reject the known-wrong solutions
[no-cd, no-exit-message]
wrong *id:
    @cargo judge wrong "$@"

# Run every method on one input, and count its work
[no-cd, no-exit-message]
compare id *file:
    @cargo judge compare "$@"

# Write target/show/<id>.html, a page that shows the search
[no-cd, no-exit-message]
show id *file:
    @cargo judge show "$@"

# Race pathfinding and petgraph
[no-cd, no-exit-message]
bench *flags:
    @cargo run --release --package benches -- "$@"
