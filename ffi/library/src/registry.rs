//! The one registry that the library serves.

use crate::once::OnceLock;
use crate::status::{Fault, Result, contain};
use parlour::{Error, Registry};

type Made = core::result::Result<Registry, Error>;

static SERVED: OnceLock<Made> = OnceLock::new();

/// Makes the crate that calls it a C library of these games: a `Result<Registry, Error>`, which is
/// evaluated at the first call from C. After an error the library has no games, and says why
/// wherever one is asked for.
#[macro_export]
macro_rules! export {
    ($registry:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn parlour_game_count() -> usize {
            $crate::serve(|| $registry)
        }
    };
}

// C has no portable moment of loading at which a registry could be handed over. So `export!`
// defines this one function of the header, and the others call it first.
unsafe extern "C" {
    /// How many games this build has.
    pub fn parlour_game_count() -> usize;
}

/// What [`export!`] calls: makes the registry once, and counts its games.
pub fn serve(make: fn() -> Made) -> usize {
    let count = || Ok(SERVED.get_or_init(make).as_ref().map_or(0, |games| games.ids().count()));
    contain(count).unwrap_or(0)
}

pub(crate) fn registry() -> Result<&'static Registry> {
    if SERVED.get().is_none() {
        // SAFETY: `export!` defines it, with this signature.
        unsafe { parlour_game_count() };
    }
    SERVED.get().ok_or(Fault::Panic)?.as_ref().map_err(|error| error.clone().into())
}
