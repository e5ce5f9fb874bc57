//! The bot's play.

use parlour_tests::{assert_bot_reads_only_its_seat, lead_over_the_plain_search};

#[test]
fn it_beats_the_plain_search() {
    for spec in ["prsi", "durak"] {
        let lead = lead_over_the_plain_search(spec, 16);
        assert!(lead > 0.0, "{spec}: {lead}");
    }
}

#[test]
fn it_reads_only_its_seat() {
    ["prsi(players=4)", "crazy_eights", "durak"]
        .into_iter()
        .for_each(assert_bot_reads_only_its_seat);
}
