//! Tests that see the solution's private items. None of this is submitted.

#[allow(unused_imports)]
use super::*;
