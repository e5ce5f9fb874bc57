//! Card games of tricks.
