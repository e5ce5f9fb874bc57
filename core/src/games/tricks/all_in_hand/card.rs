//! The rules of a game of tricks, as files and specs give them.

use super::TrickRules;
use super::points::CardPoints;
use super::rules::{Bidding, Jacks, PassTo, Scoring, Trumps, Vulnerable};
use crate::card::{Card, Cause, Conflict, Field, FieldValue, Form};
use crate::kit::cards::{CardGame, Length, Suit};
use crate::{AnyGame, Value, field, words};

words!(Trumps:
    "none" = Trumps::Always(None),
    "clubs" = Trumps::Always(Some(Suit::Clubs)),
    "diamonds" = Trumps::Always(Some(Suit::Diamonds)),
    "hearts" = Trumps::Always(Some(Suit::Hearts)),
    "spades" = Trumps::Always(Some(Suit::Spades)),
    "last_card" = Trumps::LastCard,
    "turned" = Trumps::Turned,
    "named" = Trumps::Named,
);
words!(Jacks: "plain" = Jacks::Plain, "bowers" = Jacks::Bowers, "all" = Jacks::All);
words!(PassTo:
    "left" = PassTo::Left,
    "right" = PassTo::Right,
    "across" = PassTo::Across,
    "none" = PassTo::Nobody,
);
words!(Bidding:
    "none" = Bidding::Nothing,
    "tricks" = Bidding::Tricks,
    "trumps" = Bidding::Trumps,
    "levels" = Bidding::Levels,
    "values" = Bidding::Values,
    "talon" = Bidding::Talon,
);
words!(Scoring:
    "odd_tricks" = Scoring::OddTricks,
    "penalties" = Scoring::Penalties,
    "bid_or_more" = Scoring::BidOrMore,
    "exact_bid" = Scoring::ExactBid,
    "contract" = Scoring::Contract,
);
words!(Vulnerable:
    "none" = Vulnerable::Neither,
    "dealer" = Vulnerable::Dealer,
    "other" = Vulnerable::Other,
    "both" = Vulnerable::Both,
);

pub const TRICKS_HELP: &str = "The cards in a hand, in the first deal.";
pub const PASS_TO_HELP: &str =
    "Who gets a seat's cards in the first deal. The later deals go on in this cycle.";
pub const QUEEN_HELP: &str = "Whether the queen of spades also breaks the suit that is held back.";
pub const STICK_HELP: &str = "Whether the dealer must name trumps when all have passed.";
pub const VULNERABLE_HELP: &str = "The side that is vulnerable: the dealer's, the other, or both.";
pub const DOUBLES_HELP: &str = "How often each stake may be doubled.";

const SUITS: Form = Form::Words(&["none", "clubs", "diamonds", "hearts", "spades"]);
const PENALTIES: Form = Form::table(
    "a suit, a rank or a card",
    &["H", "D", "Q", "QS", "KH"],
    &Form::number(0..=100).usually(0..=13),
);

fn set_held_back(rules: &mut TrickRules, value: &Value) -> Result<(), Cause> {
    let Trumps::Always(suit) = Trumps::from_value(value)? else { return Err(value.misfit()) };
    rules.held_back = suit;
    Ok(())
}

impl Card for TrickRules {
    const NAME: &str = "tricks";

    const FIELDS: &[Field<Self>] = &[
        field!(players, Form::number(2..=7), "How many play."),
        field!(partners, Form::Flag, "Whether the even seats play against the odd ones."),
        field!(
            pack,
            Form::Numbers(&[20, 24, 28, 32, 36, 40, 44, 48, 52]),
            "The cards in the pack, which runs from the aces down."
        ),
        field!(tricks, Form::number(1..=26).usually(1..=13), TRICKS_HELP),
        field!(
            shrinks,
            Form::Flag,
            "Whether each further deal has one card fewer, and starts again after one."
        ),
        field!(
            trumps,
            Trumps::FORM,
            "The trumps: none, a fixed suit, that of the dealer's last card or of a turned card, or \
             those named in the bidding."
        ),
        field!(
            jacks,
            Jacks::FORM,
            "The jacks that are the highest trumps: none, the two of the trumps' colour, or all four."
        ),
        field!(tens_high, Form::Flag, "Whether a ten ranks next to the ace."),
        field!(must_trump, Form::Flag, "Whether a seat that cannot follow suit must trump."),
        field!(
            must_beat,
            Form::Flag,
            "Whether a seat must beat the trick so far, if a card that it may play does."
        ),
        field!(lowest_leads, Form::Flag, "Whether the lowest club is led to the first trick."),
        field!(
            clean_first_trick,
            Form::Flag,
            "Whether penalty cards are kept from the first trick."
        ),
        Field::new(
            "held_back",
            SUITS,
            "The suit that is not led until it is broken, by a card of it being played.",
            |rules| Trumps::Always(rules.held_back).to_value(),
            set_held_back,
        ),
        field!(queen_breaks, Form::Flag, QUEEN_HELP),
        field!(
            pass_cards,
            Form::number(0..=4),
            "The cards that each seat gives away after the deal."
        ),
        field!(pass_to, PassTo::FORM, PASS_TO_HELP),
        field!(
            bidding,
            Bidding::FORM,
            "What is bid: nothing, each seat's tricks, the trumps as in euchre, levels as in bridge, \
             values as in skat, or games for the talon as in mariáš."
        ),
        field!(
            uneven_bids,
            Form::Flag,
            "Whether the dealer may not make the bids add up to the number of tricks."
        ),
        field!(stick_the_dealer, Form::Flag, STICK_HELP),
        field!(max_doubles, Form::number(0..=6), DOUBLES_HELP),
        field!(
            scoring,
            Scoring::FORM,
            "What scores: the tricks beyond an equal share, penalty cards, reaching the bid as in \
             spades, making it exactly as in Oh Hell, or the declarer's contract."
        ),
        field!(
            penalties,
            PENALTIES,
            "What the cards of a suit, of a rank or a single card count against those who take them."
        ),
        field!(
            moon,
            Form::Flag,
            "Whether a side that takes every penalty gives them to all the others."
        ),
        field!(vulnerable, Vulnerable::FORM, VULNERABLE_HELP),
        field!("deals" = length.deals, Form::number(1..=1000).usually(1..=3), Length::DEALS_HELP),
        field!(
            "target" = length.target,
            Form::number(0..=10000).usually(0..=150),
            Length::TARGET_HELP
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        self.check_bidding()?;
        self.check_contract()?;
        self.check_deal()?;
        self.check_penalties()?;
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}

impl TrickRules {
    fn check_bidding(&self) -> Result<(), Conflict> {
        let bidding = self.bidding;
        let has_contract = !matches!(bidding, Bidding::Nothing | Bidding::Tricks);
        let is_scored = match self.scoring {
            Scoring::OddTricks | Scoring::Penalties => bidding == Bidding::Nothing,
            Scoring::BidOrMore | Scoring::ExactBid => bidding == Bidding::Tricks,
            Scoring::Contract => has_contract,
        };
        let is_vulnerable = self.vulnerable != Vulnerable::Neither;
        let unused = "this bidding has no such rule";
        Conflict::among(
            "bidding",
            true,
            &[
                ("scoring", !is_scored, "the score does not go by what is bid"),
                (
                    "trumps",
                    has_contract != (self.trumps == Trumps::Named),
                    "the trumps are named where a contract is bid for, and only there",
                ),
                (
                    "pass_cards",
                    has_contract && self.pass_cards > 0,
                    "no cards are given before a contract",
                ),
                ("lowest_leads", has_contract && self.lowest_leads, "the contract says who leads"),
                ("uneven_bids", self.uneven_bids && bidding != Bidding::Tricks, unused),
                ("stick_the_dealer", self.stick_the_dealer && bidding != Bidding::Trumps, unused),
                ("vulnerable", is_vulnerable && bidding != Bidding::Levels, unused),
                ("max_doubles", self.max_doubles > 0 && bidding != Bidding::Talon, unused),
            ],
        )?;
        Conflict::when(
            self.uneven_bids && self.partners,
            &["uneven_bids", "partners"],
            "a dealer could be left without a bid",
        )
    }

    /// The values of contracts suit only the table for which they were made.
    fn check_contract(&self) -> Result<(), Conflict> {
        let model = match self.bidding {
            Bidding::Nothing | Bidding::Tricks => return Ok(()),
            Bidding::Trumps => {
                Self { pack: self.pack, tricks: self.tricks, shrinks: self.shrinks, ..Self::EUCHRE }
            }
            Bidding::Levels => Self::BRIDGE,
            Bidding::Values | Bidding::Talon => Self::SKAT,
        };
        let has_no_grand = self.bidding == Bidding::Values && self.jacks != Jacks::All;
        Conflict::among(
            "bidding",
            true,
            &[
                ("players", self.players != model.players, "it is for another number of players"),
                ("partners", self.partners != model.partners, "it is for other sides"),
                ("pack", self.pack != model.pack, "its contracts are for another pack"),
                ("tricks", self.tricks != model.tricks, "its contracts are for other hands"),
                ("shrinks", self.shrinks != model.shrinks, "its contracts are for full hands"),
                ("jacks", has_no_grand, "grand needs the four jacks as trumps"),
            ],
        )
    }

    fn check_deal(&self) -> Result<(), Conflict> {
        let in_hands = self.seats() * usize::from(self.tricks);
        Conflict::when(
            in_hands + self.spare() > self.pack.into(),
            &["players", "tricks", "pack"],
            "the pack has too few cards",
        )?;
        Conflict::when(
            self.partners && (self.players < 4 || self.players % 2 == 1),
            &["players", "partners"],
            "partners need four or six players",
        )?;
        Conflict::when(
            self.lowest_leads && (in_hands < self.pack.into() || self.shrinks),
            &["lowest_leads", "players", "tricks", "shrinks", "pack"],
            "the lowest club might not be dealt",
        )?;
        let fewest = if self.shrinks { 1 } else { self.tricks };
        Conflict::when(
            self.pass_cards > fewest,
            &["pass_cards", "tricks", "shrinks"],
            "a hand has too few cards to give",
        )?;
        Conflict::when(
            self.pass_cards == 0 && self.pass_to != PassTo::Left,
            &["pass_cards", "pass_to"],
            "no cards are given",
        )?;
        Conflict::when(
            self.jacks == Jacks::Bowers && self.trumps == Trumps::Always(None),
            &["jacks", "trumps"],
            "bowers need a suit of trumps",
        )?;
        Conflict::when(
            self.queen_breaks && self.held_back.is_none(),
            &["queen_breaks", "held_back"],
            "there is no suit to break",
        )
    }

    fn check_penalties(&self) -> Result<(), Conflict> {
        let is_scored = self.scoring == Scoring::Penalties;
        let unscored = "penalties are not scored";
        Conflict::among(
            "scoring",
            !is_scored,
            &[
                ("penalties", self.penalties != CardPoints::NONE, unscored),
                ("moon", self.moon, unscored),
                ("clean_first_trick", self.clean_first_trick, unscored),
            ],
        )?;
        Conflict::when(
            is_scored && !self.cards().has_any(self.penalties.cards),
            &["scoring", "penalties", "pack"],
            "no card of the pack is a penalty",
        )
    }
}
