//! What several games tell their players, for [`Actions::prompt`](crate::Actions::prompt) and
//! [`Notation::explain_ending`](crate::Notation::explain_ending).

use crate::{Message, Outcome};

/// A capture has begun and can go on. With `may_stop` it need not.
pub fn go_on_capturing(may_stop: bool) -> Message {
    match may_stop {
        true => Message::new(
            "prompt-capture-or-stop",
            "Go on capturing with the same piece, or end the move.",
        ),
        false => Message::new("prompt-capture", "Go on capturing with the same piece."),
    }
}

/// A capture was missed, and the penalty is due.
pub fn huff() -> Message {
    Message::new("prompt-huff", "Huff a piece that missed a capture.")
}

/// Part of a throw has been played.
pub fn play_the_rest() -> Message {
    Message::new("prompt-rest-of-throw", "Play the rest of the throw.")
}

/// A mill or a row has earned a removal.
pub fn remove_a_stone() -> Message {
    Message::new("prompt-remove", "Remove an enemy stone.")
}

/// A stone is clicked for removal, and none is due.
pub fn nothing_to_remove() -> Message {
    Message::new("action-no-removal", "No stone may be removed now.")
}

/// The usual ways to lose on a board, by their usual codes. It is not for a game that is won by
/// being left without moves or pieces.
pub fn defeat(outcome: &Outcome) -> Option<Message> {
    Some(match outcome.reason() {
        "no_moves" | "blocked" | "trapped" | "cannot_place" => {
            Message::new("loser-no-move", "{$loser} had no move left")
        }
        "no_pieces" | "no_stones_left" | "all_captured" | "all_huffed" => {
            Message::new("loser-no-pieces", "{$loser} had no pieces left")
        }
        "too_few_pieces" | "too_few_stones" | "too_few_left" => {
            Message::new("loser-too-few", "{$loser} had too few pieces left")
        }
        "king_captured" | "king_exploded" => {
            Message::new("loser-no-king", "{$loser} lost the king")
        }
        _ => return None,
    })
}

/// A game that ends for want of moves, and is then decided by a count.
pub fn won_by_the_count(outcome: &Outcome) -> Option<Message> {
    (outcome.reason() == "no_moves" && !outcome.is_draw())
        .then(|| Message::new("won-by-the-count", "ahead when no move was left"))
}

/// Where the lowest score wins, it is a loser who reaches the target.
pub fn fewest_penalties(outcome: &Outcome) -> Option<Message> {
    let scores = outcome.scores();
    let has_less = |&seat: &usize| scores.iter().any(|&other| other > scores[seat]);
    (outcome.reason() == "target_reached" && outcome.winners().iter().any(has_less))
        .then(|| Message::new("fewest-penalties", "fewest points when the limit was reached"))
}
