//! Card games that are won by getting rid of a hand.
