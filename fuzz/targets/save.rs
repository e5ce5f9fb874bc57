//! A saved match. A changed save seldom fits its digest, so it is tried again with the right one.

#![no_main]

use parlour::Match;
use parlour_fuzz::{play_on, seed_of, text_target};
use serde_json::Value;

fn load(input: &[u8]) -> Option<()> {
    let game = match Match::from_json_bytes(input) {
        Ok(game) => game,
        Err(error) if error.to_string().contains("the position of its digest") => {
            let mut save: Value = serde_json::from_slice(input).ok()?;
            save["digest"] = digest_of(&save)?;
            Match::from_json(&save.to_string()).unwrap()
        }
        Err(error) => {
            assert!(error.code() == "bad_record" && error.to_string().len() < 1000, "{error}");
            return None;
        }
    };
    play_on(game, seed_of(input));
    Some(())
}

fn digest_of(save: &Value) -> Option<Value> {
    let spec = save["spec"].as_str()?.parse().ok()?;
    let mut game = Match::open(spec, save["position"].as_str(), 0).ok()?;
    for text in save["moves"].as_array()? {
        game.play(text.as_str()?).ok()?;
    }
    for action in save["pending"].as_array()? {
        game.act(action.as_u64()? as usize).ok()?;
    }
    save["resigned"].as_u64().map_or(Ok(()), |seat| game.resign(seat as usize)).ok()?;
    save["claimed"].as_str().map_or(Ok(()), |reason| game.claim(reason)).ok()?;
    Some(serde_json::from_str::<Value>(&game.to_json()).ok()?["digest"].take())
}

text_target!(load);
