//! An event in a save.

use crate::{Event, Seat};
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct SavedEvent {
    pub ply: usize,
    #[serde(flatten)]
    pub event: Event,
}

/// The fields of every kind. The derived reader of a tagged enum is some 30 KB more code.
#[derive(Deserialize)]
struct Fields {
    ply: usize,
    kind: String,
    seat: Option<Seat>,
    stake: Option<String>,
    reason: Option<String>,
    ranks: Option<Vec<u8>>,
    announced: Option<bool>,
}

impl TryFrom<Fields> for SavedEvent {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let Fields { ply, kind, seat, stake, reason, ranks, announced } = fields;
        let event = || {
            Some(match kind.as_str() {
                "resignation" => Event::Resignation { seat: seat?, stake },
                "forfeit" => Event::Forfeit { seat: seat?, reason: reason? },
                "withdrawal" => Event::Withdrawal { seat: seat? },
                "agreement" => Event::Agreement,
                "ending" => Event::Ending { reason: reason?, ranks: ranks? },
                "claim" => Event::Claim { reason: reason?, announced: announced? },
                _ => return None,
            })
        };
        Ok(Self { ply, event: event().ok_or("an event is of no known kind, or lacks a field")? })
    }
}
