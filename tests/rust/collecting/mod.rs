//! Card games in which cards are collected: by asking, by capture or into melds.
