//! Follows the uses between names, however indirect they are.

use super::declaration::Declaration;
use std::collections::{HashMap, HashSet};

/// Edges that lead from one name to another.
#[derive(Default)]
pub struct Graph<'a> {
    edges: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Graph<'a> {
    pub fn add_edge(&mut self, from: &'a str, to: &'a str) {
        self.edges.entry(from).or_default().push(to);
    }

    /// Leads from each declared type to the types that it needs.
    fn of_needs(declarations: &'a [Declaration]) -> Self {
        let mut graph = Self::default();
        for declaration in declarations.iter().filter(|d| d.is_type()) {
            for needed in declaration.kind.needs() {
                graph.add_edge(&declaration.name, needed);
            }
        }
        graph
    }

    fn reversed(self) -> Self {
        let mut graph = Self::default();
        for (from, targets) in self.edges {
            for to in targets {
                graph.add_edge(to, from);
            }
        }
        graph
    }

    /// The `starts`, and each name that can be reached from them.
    pub fn reachable(mut self, starts: impl IntoIterator<Item = &'a str>) -> HashSet<&'a str> {
        let mut pending: Vec<_> = starts.into_iter().collect();
        let mut reached = HashSet::new();
        while let Some(name) = pending.pop() {
            reached.insert(name);
            // An edge is removed as it is followed, so a cycle comes to an end.
            pending.extend(self.edges.remove(name).unwrap_or_default());
        }
        reached
    }
}

/// The types in `names`, and each of the declared types that needs one of them.
pub fn with_dependants<'a>(
    names: impl IntoIterator<Item = &'a str>,
    declarations: &'a [Declaration],
) -> HashSet<&'a str> {
    Graph::of_needs(declarations).reversed().reachable(names)
}

/// The types in `names`, and each type that one of them needs.
pub fn with_dependencies<'a>(
    names: impl IntoIterator<Item = &'a str>,
    declarations: &'a [Declaration],
) -> HashSet<&'a str> {
    Graph::of_needs(declarations).reachable(names)
}
