//! Standings as text.

use super::{Estimate, Standing, Standings};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

impl Standings {
    /// The cells of the table: a row of headings, and then the agents, the best first.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let mut headings =
            ["agent", "Elo", "95% interval", "won", "drawn", "lost", "score", "95% interval"]
                .to_vec();
        if self.agents.iter().any(|agent| agent.utility.is_some()) {
            headings.extend(["utility", "95% interval"]);
        }
        let mut agents: Vec<_> = self.agents.iter().collect();
        agents.sort_by(|a, b| b.rating.value.total_cmp(&a.rating.value));
        let headings = headings.into_iter().map(String::from).collect();
        [headings].into_iter().chain(agents.into_iter().map(row)).collect()
    }

    /// The line above the table.
    pub fn caption(&self) -> String {
        let (games, rotations) = (self.games, self.rotations);
        let plural = if rotations == 1 { "" } else { "s" };
        let mut caption = format!("{games} games in {rotations} rotation{plural}");
        if self.added_limit_rate > 0.0 {
            caption += &format!("; an added limit ended {:.2}%", 100.0 * self.added_limit_rate);
        }
        caption
    }
}

fn row(agent: &Standing) -> Vec<String> {
    let cells = |Estimate { value, interval: [low, high] }, write: fn(f64) -> String| {
        [write(value), format!("{} to {}", write(low), write(high))]
    };
    let mut row = Vec::from([agent.name.clone()]);
    // Adding 0 turns -0 into 0.
    row.extend(cells(agent.rating, |elo| format!("{:+}", libm::round(elo) + 0.0)));
    row.extend([agent.wins, agent.draws, agent.losses].map(|count| count.to_string()));
    row.extend(cells(agent.score, |score| format!("{:.1}%", 100.0 * score)));
    row.extend(agent.utility.into_iter().flat_map(|it| cells(it, |mean| format!("{mean:.2}"))));
    row
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows();
        let width = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
        };
        writeln!(f, "{}", self.caption())?;
        for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            match (column, width(column)) {
                (0, width) => write!(f, "\n{cell:width$}")?,
                (_, width) => write!(f, "  {cell:>width$}")?,
            }
        }
        Ok(())
    }
}
