//! The moves and positions of nim as text.

use super::{LARGEST_HEAP, Nim, NimState, Take};
use crate::kit::fields::{Fields, ensure, write_list};
use crate::kit::phrases;
use crate::{BadPosition, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;
use core::fmt::Write;

impl Notation for Nim {
    fn write_move(&self, _: &NimState, Take { heap, count }: Take, out: &mut String) {
        let _ = write!(out, "{}:{count}", heap + 1);
    }

    fn read_move(&self, state: &NimState, text: &str) -> Result<Take, Refusal> {
        let number = |digits: &str| digits.trim().parse::<u16>().ok().map(usize::from);
        let read = |(heap, count)| number(heap).zip(number(count));
        let Some((heap, count)) = text.split_once([':', '=']).and_then(read) else {
            return Err(Refusal::unreadable(text, "1:1"));
        };
        if !(1..=self.heaps.len()).contains(&heap) {
            let message = Message::new(
                "combinatorial-no-such-heap",
                "There is no heap {$heap}; they go from 1 to {$last}.",
            );
            let message = message.with("heap", heap).with("last", self.heaps.len());
            return Err(Refusal::new("no_such_heap", message));
        }
        let size = usize::from(state.heaps[heap - 1]);
        let count = if text.contains('=') { size.saturating_sub(count) } else { count };
        let most = size.min(self.most.into());
        if size == 0 {
            let message = Message::new("combinatorial-heap-empty", "Heap {$heap} is empty.");
            return Err(Refusal::new("heap_empty", message.with("heap", heap)));
        }
        if !(1..=most).contains(&count) {
            let message = Message::new(
                "combinatorial-wrong-count",
                "Take at least 1 and at most {$most} from heap {$heap}.",
            );
            return Err(Refusal::new("wrong_count", message.with("most", most).with("heap", heap)));
        }
        Ok(Take { heap: heap as u8 - 1, count: count as u8 })
    }

    fn write_position(&self, state: &NimState) -> String {
        format!("seat={} heaps={}", state.seat, write_list(&state.heaps[..self.heaps.len()]))
    }

    fn read_position(&self, text: &str) -> Result<NimState, BadPosition> {
        let fields = Fields::read(text, &["seat", "heaps"])?;
        let heaps = fields.numbers("heaps", self.heaps.len(), 0..=LARGEST_HEAP)?;
        for (number, (size, full)) in (1..).zip(heaps.iter().zip(&self.heaps)) {
            ensure(
                size <= full,
                format_args!(
                    "heap {number} cannot have {size}: the option heaps starts it at {full}"
                ),
            )?;
        }
        Ok(self.position(&heaps, fields.number("seat", 0..=1)?))
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome).filter(|_| !self.misere)
    }
}

impl Secrets for Nim {}
