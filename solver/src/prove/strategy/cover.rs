//! The positions that a strategy allows, with reference counts, so that a change can be priced and taken back.
//!
//! A node is *held* while a move of the strategy leads to it. It is *open* once its own moves hold their nodes.
//! A loop that nothing leads to any more stays held; `swept` drops it.

use crate::engine::Need;
use crate::rules::Position;
use indexmap::IndexMap;
use std::ops::Range;

pub type Id = u32;
const ROOT: Id = 0;
const NONE: Id = Id::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    holders: u32,
    pub need: Need,
    is_open: bool,
    chosen: Id,
    /// The opponent's moves, in `replies`.
    first_reply: u32,
    reply_count: u16,
    /// The newest entry for this node in `choosers`.
    last_chooser: u32,
}

impl Node {
    const NEW: Node = Node {
        holders: 0,
        need: Need::NO_LOSS,
        is_open: false,
        chosen: NONE,
        first_reply: 0,
        reply_count: 0,
        last_chooser: NONE,
    };

    pub fn is_held(&self) -> bool {
        self.holders > 0
    }

    /// Where the prover moves to.
    pub fn choice(&self) -> Option<Id> {
        self.former_choice().filter(|_| self.is_open)
    }

    /// Where the prover last moved to, even if that move has been taken back.
    pub fn former_choice(&self) -> Option<Id> {
        (self.chosen != NONE).then_some(self.chosen)
    }
}

#[derive(Default, Clone)]
pub struct Cover {
    nodes: IndexMap<Position, Node, foldhash::fast::FixedState>,
    replies: Vec<Id>,
    /// A node that has chosen another at some time, and that one's previous entry.
    choosers: Vec<(Id, u32)>,
    /// The nodes that have been newly held, or whose need has grown.
    pub pending: Vec<Id>,
    /// The open nodes at which the prover moves.
    pub choices: u64,
    trial: Option<Trial>,
    /// The nodes as they were before each change of the trial.
    journal: Vec<(Id, Node)>,
    releasing: Vec<Id>,
}

/// The sizes before a trial.
#[derive(Clone, Copy)]
struct Trial {
    nodes: usize,
    replies: usize,
    choosers: usize,
    choices: u64,
}

impl Cover {
    pub fn rooted_at(key: Position, need: Need) -> Cover {
        let mut cover = Cover::default();
        let root = cover.add(key);
        cover.hold(root, need);
        cover
    }

    /// The part of a complete cover that play can reach, each node with no greater need than it has to meet.
    pub fn swept(&self) -> Cover {
        let mut swept = Cover::rooted_at(*self.position(ROOT), self.node(ROOT).need);
        while let Some(id) = swept.pending.pop() {
            let node = *swept.node(id);
            let old = self.nodes.get_index_of(swept.position(id)).expect("the cover is complete") as Id;
            match (node.choice(), self.node(old).choice()) {
                _ if node.need.horizon() == 0 => {}
                (Some(chosen), _) => swept.tighten(chosen, node.need.one_ply_later()),
                (None, Some(chosen)) => swept.choose(id, *self.position(chosen)),
                (None, None) => {
                    if !node.is_open {
                        swept.set_replies(id, self.replies(old).iter().map(|&reply| self.position(reply)));
                    }
                    swept.open_replies(id);
                }
            }
        }
        swept
    }

    pub fn len(&self) -> Id {
        self.nodes.len() as Id
    }

    /// The peak memory, with room for tables that double.
    pub fn bytes(&self) -> u64 {
        (160 * self.nodes.len() + 8 * self.replies.len() + 16 * self.choosers.len()) as u64
    }

    /// Whether the lists have outgrown their indices.
    pub fn is_full(&self) -> bool {
        self.nodes.len().max(self.replies.len()).max(self.choosers.len()) > (Id::MAX - (1 << 16)) as usize
    }

    #[inline]
    pub fn position(&self, id: Id) -> &Position {
        self.nodes.get_index(id as usize).expect("the node exists").0
    }

    #[inline]
    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    /// What the strategy achieves from a position, if it holds it.
    #[inline]
    pub fn need_at(&self, key: &Position) -> Option<Need> {
        self.nodes.get(key).filter(|node| node.is_held()).map(|node| node.need)
    }

    /// Whether no move leads on from a held node.
    pub fn is_leaf(&self, id: Id) -> bool {
        let node = self.node(id);
        !node.is_open || node.chosen == NONE && node.reply_count == 0
    }

    fn add(&mut self, key: Position) -> Id {
        let entry = self.nodes.entry(key);
        let id = entry.index() as Id;
        entry.or_insert(Node::NEW);
        id
    }

    #[inline]
    fn edit(&mut self, id: Id) -> &mut Node {
        let node = &mut self.nodes[id as usize];
        if self.trial.is_some() {
            self.journal.push((id, *node));
        }
        node
    }

    fn reply_range(&self, id: Id) -> Range<usize> {
        let node = self.node(id);
        node.first_reply as usize..node.first_reply as usize + usize::from(node.reply_count)
    }

    pub fn replies(&self, id: Id) -> &[Id] {
        &self.replies[self.reply_range(id)]
    }

    fn hold(&mut self, id: Id, need: Need) {
        let node = self.edit(id);
        node.holders += 1;
        if node.holders == 1 || need > node.need {
            node.need = need;
            self.pending.push(id);
        }
    }

    pub fn tighten(&mut self, id: Id, need: Need) {
        if need > self.node(id).need {
            self.edit(id).need = need;
            self.pending.push(id);
        }
    }

    fn release(&mut self, id: Id) {
        self.releasing.push(id);
        while let Some(id) = self.releasing.pop() {
            let node = self.edit(id);
            node.holders -= 1;
            if node.holders == 0 && std::mem::take(&mut node.is_open) {
                let chosen = node.chosen;
                if chosen == NONE {
                    self.releasing.extend(&self.replies[self.reply_range(id)]);
                } else {
                    self.choices -= 1;
                    self.releasing.push(chosen);
                }
            }
        }
    }

    /// Makes this the prover's move, in place of any other.
    pub fn choose(&mut self, id: Id, key: Position) {
        let (before, chosen) = (*self.node(id), self.add(key));
        let node = self.edit(id);
        (node.chosen, node.is_open) = (chosen, true);
        self.hold(chosen, before.need.one_ply_later());
        self.choosers.push((id, self.node(chosen).last_chooser));
        self.nodes[chosen as usize].last_chooser = self.choosers.len() as u32 - 1;
        if before.is_open { self.release(before.chosen) } else { self.choices += 1 }
    }

    /// Takes back the prover's move, and leaves the node pending.
    pub fn unchoose(&mut self, id: Id) {
        if self.node(id).is_open {
            self.edit(id).is_open = false;
            self.choices -= 1;
            self.release(self.node(id).chosen);
            self.pending.push(id);
        }
    }

    pub fn set_replies<'k>(&mut self, id: Id, keys: impl IntoIterator<Item = &'k Position>) {
        let first_reply = self.replies.len() as u32;
        for &key in keys {
            let reply = self.add(key);
            self.replies.push(reply);
        }
        // 64 points allow fewer than 2^16 moves, captures included.
        let reply_count = (self.replies.len() - first_reply as usize) as u16;
        let node = self.edit(id);
        (node.first_reply, node.reply_count) = (first_reply, reply_count);
    }

    /// Holds the opponent's moves, or passes a greater need on to them.
    pub fn open_replies(&mut self, id: Id) {
        let (was_open, need) =
            (std::mem::replace(&mut self.edit(id).is_open, true), self.node(id).need.one_ply_later());
        for index in self.reply_range(id) {
            if was_open { self.tighten(self.replies[index], need) } else { self.hold(self.replies[index], need) }
        }
    }

    /// The open nodes at which the prover moves to this one. Some may be given twice.
    pub fn choosers(&self, id: Id) -> impl Iterator<Item = Id> {
        let entry = |index: u32| self.choosers.get(index as usize).copied();
        std::iter::successors(entry(self.node(id).last_chooser), move |&(_, previous)| entry(previous))
            .map(|(chooser, _)| chooser)
            .filter(move |&chooser| self.node(chooser).choice() == Some(id))
    }

    pub fn begin_trial(&mut self) {
        let (nodes, replies, choosers) = (self.nodes.len(), self.replies.len(), self.choosers.len());
        self.trial = Some(Trial { nodes, replies, choosers, choices: self.choices });
    }

    /// Returns how many changes the trial made.
    pub fn end_trial(&mut self, keep: bool) -> u64 {
        let (before, changes) = (self.trial.take().expect("a trial has begun"), self.journal.len() as u64);
        if !keep {
            for &(id, node) in self.journal.iter().rev() {
                self.nodes[id as usize] = node;
            }
            while self.nodes.len() > before.nodes {
                self.nodes.pop();
            }
            self.replies.truncate(before.replies);
            self.choosers.truncate(before.choosers);
            self.choices = before.choices;
            self.pending.clear();
        }
        self.journal.clear();
        changes
    }
}
