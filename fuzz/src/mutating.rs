//! Mutations of whole words and numbers, which libFuzzer's own changes of bytes seldom make.

use parlour::Draws;

/// Numbers near these are the ones that overflow a field or fall off a board.
const EDGES: [i128; 20] = [
    1,
    3,
    6,
    9,
    15,
    25,
    32,
    50,
    64,
    100,
    128,
    256,
    1000,
    10_000,
    1 << 15,
    1 << 16,
    1_000_000,
    1 << 31,
    1 << 32,
    1 << 64,
];

/// A mutator for `libfuzzer_sys::fuzz_mutator!`.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut draws = Draws::new(seed.into());
    let mut words: Vec<&[u8]> = data[..size].chunk_by(are_one_word).collect();
    if words.is_empty() || draws.below(2) == 0 {
        return libfuzzer_sys::fuzzer_mutate(data, size, max_size);
    }
    let edge = EDGES[draws.below(EDGES.len())] + 1 - draws.below(4) as i128;
    let number = if draws.below(8) == 0 { -edge } else { edge }.to_string();
    let [place, other] = [0; 2].map(|_| draws.below(words.len()));
    let run = place..words.len().min(place + 1 + draws.below(6));
    match draws.below(6) {
        0 => words.swap(place, other),
        1 => drop(words.drain(run)),
        2 => drop(words.splice(place..place, words[run].repeat(1 << draws.below(6)))),
        _ => {
            let is_number = |&place: &usize| words[place][0].is_ascii_digit();
            let numbers: Vec<usize> = (0..words.len()).filter(is_number).collect();
            words[*numbers.get(draws.below(numbers.len())).unwrap_or(&place)] = number.as_bytes();
        }
    }
    let mutated = words.concat();
    let size = mutated.len().min(max_size);
    data[..size].copy_from_slice(&mutated[..size]);
    size
}

fn are_one_word(a: &u8, b: &u8) -> bool {
    [u8::is_ascii_digit, u8::is_ascii_alphabetic].iter().any(|is_kind| is_kind(a) && is_kind(b))
}
