//! Why a command stopped.

use parlour::{Error, Message, Param};

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Engine(#[from] Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Input(String),
    /// Arguments that do not go together, where clap cannot tell.
    #[error("{0}")]
    Usage(String),
    /// A mistake at the prompt of `play`, which is told in the player's language.
    #[error("{0}")]
    Mistake(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Mistake(message)
    }
}

impl Failure {
    /// What went wrong, with a key of its own where a player can meet it.
    pub fn into_param(self) -> Param {
        match self {
            Self::Mistake(message) => message.into(),
            Self::Engine(Error::IllegalMove(refusal)) => refusal.message().clone().into(),
            other => Param::text(other),
        }
    }
}
