//! The whole trees of Kuhn and Leduc poker, with their published sizes and values.

use super::{scores, weights};
use parlour::{Match, Turn};
use std::collections::{BTreeMap, BTreeSet};

enum Node {
    /// With the score of seat 0.
    End(f64),
    Chance(Vec<Node>),
    Choice {
        seat: usize,
        set: usize,
        children: Vec<Node>,
    },
}

#[derive(Default)]
struct Tree {
    histories: usize,
    endings: usize,
    /// The information sets, numbered by the mover's log.
    sets: BTreeMap<Vec<String>, usize>,
    regrets: Vec<Vec<f64>>,
}

impl Tree {
    fn of(spec: &str) -> (Self, Node) {
        let mut tree = Self::default();
        let root = tree.grow(&mut Match::new(spec, 0).unwrap());
        (tree, root)
    }

    fn grow(&mut self, game: &mut Match) -> Node {
        self.histories += 1;
        let child = |text: &String| {
            let mut child = game.clone();
            child.play(text).unwrap();
            self.grow(&mut child)
        };
        let children = Vec::from_iter(game.legal_moves().iter().map(child));
        match game.turn() {
            Turn::Over => {
                self.endings += 1;
                Node::End(scores(game)[0].into())
            }
            Turn::Chance => {
                assert!(weights(game).values().all(|&weight| weight == 1));
                Node::Chance(children)
            }
            Turn::Seat(seat) => {
                let set = *self.sets.entry(game.log(Some(seat)).unwrap()).or_insert_with(|| {
                    self.regrets.push(vec![0.0; children.len()]);
                    self.regrets.len() - 1
                });
                Node::Choice { seat, set, children }
            }
        }
    }

    /// Each move as likely as it is regretted, and before any regret all alike.
    fn policy(&self) -> Vec<Vec<f64>> {
        let odds = |regrets: &Vec<f64>| {
            let (sum, even) = (regrets.iter().sum::<f64>(), 1.0 / regrets.len() as f64);
            regrets.iter().map(|regret| if sum > 0.0 { regret / sum } else { even }).collect()
        };
        self.regrets.iter().map(odds).collect()
    }

    /// The value for seat 0. Adds to the regrets of `learner`, whom the others let get here so often.
    fn walk(&mut self, node: &Node, policy: &[Vec<f64>], learner: usize, reach: f64) -> f64 {
        match node {
            Node::End(score) => *score,
            Node::Chance(children) => {
                let odds = 1.0 / children.len() as f64;
                children.iter().map(|it| odds * self.walk(it, policy, learner, reach * odds)).sum()
            }
            &Node::Choice { seat, set, ref children } => {
                let mut values = [0.0; 3];
                for ((child, odds), value) in children.iter().zip(&policy[set]).zip(&mut values) {
                    let reach = if seat == learner { reach } else { reach * odds };
                    *value = self.walk(child, policy, learner, reach);
                }
                let mean: f64 = policy[set].iter().zip(values).map(|(odds, it)| odds * it).sum();
                let sign = if seat == learner { [1.0, -1.0][seat] } else { 0.0 };
                for (regret, value) in self.regrets[set].iter_mut().zip(values) {
                    *regret += sign * reach * (value - mean);
                }
                mean
            }
        }
    }

    /// The value for seat 0 in each round of CFR+, of which the first is random play.
    fn values(&mut self, root: &Node, rounds: usize) -> Vec<f64> {
        let round = |round| {
            let value = self.walk(root, &self.policy(), round % 2, 1.0);
            self.regrets.iter_mut().flatten().for_each(|regret| *regret = regret.max(0.0));
            value
        };
        (0..rounds).map(round).collect()
    }
}

#[track_caller]
fn assert_values(values: &[f64], at_random: f64, at_best: f64) {
    let late = &values[values.len() / 2..];
    let value = late.iter().sum::<f64>() / late.len() as f64;
    assert!((values[0] - at_random).abs() < 1e-12, "{}", values[0]);
    assert!((value - at_best).abs() < 3e-4, "{value}");
}

#[test]
fn kuhn_poker_has_its_size_and_its_values() {
    let (mut tree, root) = Tree::of("kuhn_poker");
    assert_eq!((tree.sets.len(), tree.endings), (12, 30));
    assert_values(&tree.values(&root, 4000), 1.0 / 8.0, -1.0 / 18.0);
}

#[test]
fn leduc_poker_has_its_size_and_its_values() {
    let (mut tree, root) = Tree::of("leduc_poker");
    assert_eq!((tree.histories, tree.endings, tree.sets.len()), (9457, 5520, 936));
    let without_suits = tree.sets.keys().map(|log| log.join(" ").replace(['H', 'S'], ""));
    assert_eq!(BTreeSet::from_iter(without_suits).len(), 288);
    assert_values(&tree.values(&root, 2000), -5.0 / 64.0, -0.0856);
}
