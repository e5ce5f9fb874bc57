//! The command `help`.

use parlour::{Language, Message};

pub fn text(language: &dyn Language) -> String {
    let opening = Message::new(
        "command-help",
        "Type a move, or press Enter when there is only one. Throws and draws are shown in [brackets].",
    );
    let commands = [
        ("moves", Message::new("command-help-moves", "list the legal moves")),
        (
            "hint",
            Message::new(
                "command-help-hint",
                "ask the bot for its best moves, with their values and lines",
            ),
        ),
        (
            "undo",
            Message::new(
                "command-help-undo",
                "take back your last move, and all that came after it",
            ),
        ),
        ("redo", Message::new("command-help-redo", "put back what undo took")),
        ("board", Message::new("command-help-board", "show the board again")),
        (
            "position",
            Message::new("command-help-position", "print the position in the game's notation"),
        ),
        ("log", Message::new("command-help-log", "list the moves so far")),
        ("rules", Message::new("command-help-rules", "print the rules")),
        (
            "save FILE",
            Message::new(
                "command-help-save",
                "save the match; go on later with: parlour play --resume FILE",
            ),
        ),
        (
            "",
            Message::new(
                "command-help-record",
                "a FILE that ends in .pgn, .pdn or .mat gets a record for other programs",
            ),
        ),
        (
            "claim",
            Message::new(
                "command-help-claim",
                "claim a draw that is on offer; claim MOVE announces the move that brings it",
            ),
        ),
        (
            "draw",
            Message::new(
                "command-help-draw",
                "end in a draw that all agree to; where draw is a move, type agree",
            ),
        ),
        (
            "resign",
            Message::new(
                "command-help-resign",
                "give up this game; in backgammon also: resign gammon, resign backgammon",
            ),
        ),
        ("leave", Message::new("command-help-leave", "leave the match; any others play on")),
        ("quit", Message::new("command-help-quit", "stop without saving")),
    ];
    let lines = commands.map(|(command, help)| format!("\n  {command:12}{}", language.say(&help)));
    language.say(&opening) + &lines.concat()
}
