# No shell is involved, so this works the same from PowerShell, and arguments arrive as typed.
# `just` runs Cargo on a recipe's one word, then the recipe's name, then its arguments. Hence
# `just test p1379` is `cargo judge test p1379`.
set shell := ["cargo"]
set positional-arguments

[private, unix]
default:
    #!/bin/sh
    just --list --unsorted

[private]
help:
    @judge

# Judge every problem's bundle on its fixtures
[no-cd, no-exit-message]
test-all *flags:
    @judge

# Judge one problem's bundle on its fixtures
[no-cd, no-exit-message]
test id *flags:
    @judge

# Run a solution on a file or on standard input, and show its time and memory
[no-cd, no-exit-message]
run id *file:
    @judge

# Write target/submit/<id>.rs, the file to submit
[no-cd, no-exit-message]
bundle id *flags:
    @judge

# Start a problem from the template, or --from another
[no-cd, no-exit-message]
new id *flags:
    @judge

# Start a problem from Competitive Companion, or from a file of its JSON
[no-cd, no-exit-message]
import *arguments:
    @judge

# Give a problem a generator, a brute, a checker or a lab to fill in
[no-cd, no-exit-message]
add id +tools:
    @judge

# Hunt for the smallest input on which the brute force or a plain search shows a fault
[no-cd, no-exit-message]
stress id *flags:
    @judge

# Check that the fixtures reject the known-wrong solutions
[no-cd, no-exit-message]
wrong *id:
    @judge

# Count the work of the solution's search, and of other methods on the same closures
[no-cd, no-exit-message]
compare id *arguments:
    @judge

# Write target/show/<id>.html, a page that steps through those searches
[no-cd, no-exit-message]
show id *arguments:
    @judge

# The recipe's name is the Cargo command here, so its word is only a harmless option.
[doc("Race pathfinding, petgraph and loops written by hand"), no-cd, no-exit-message]
race *flags:
    @{{ "--color=auto" }}

alias bench := race
