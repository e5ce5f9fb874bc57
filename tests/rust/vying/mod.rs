//! Card games for stakes: poker and twenty-one.
