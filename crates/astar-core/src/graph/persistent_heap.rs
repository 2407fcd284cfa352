//! Leftist heaps that share their nodes, so that adding to one leaves the old one whole.

/// The heap with nothing in it.
pub(super) const EMPTY: u32 = 0;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub item: u32,
    pub left: u32,
    pub right: u32,
    /// The length of the right spine, which is O(log n).
    spine: u32,
}

/// All the heaps' nodes. A heap is the index of its root.
pub(super) struct Heaps(Vec<Node>);

impl Heaps {
    pub fn new() -> Self {
        Self(vec![Node::default()])
    }

    pub fn root(&self, heap: u32) -> Node {
        self.0[heap as usize]
    }

    /// A heap of `item` and all of `heap`. `precedes(other)` tells whether `item` goes first.
    pub fn insert(&mut self, heap: u32, item: u32, precedes: &impl Fn(u32) -> bool) -> u32 {
        let root = self.root(heap);
        let (item, mut left, mut right) = if heap == EMPTY || precedes(root.item) {
            (item, heap, EMPTY)
        } else {
            (root.item, root.left, self.insert(root.right, item, precedes))
        };
        if self.root(left).spine < self.root(right).spine {
            (left, right) = (right, left);
        }
        self.0.push(Node { item, left, right, spine: self.root(right).spine + 1 });
        self.0.len() as u32 - 1
    }
}

#[test]
fn an_insertion_copies_a_logarithmic_number_of_nodes() {
    let mut heaps = Heaps::new();
    (0..1024).fold(EMPTY, |heap, item| heaps.insert(heap, item, &|other| item <= other));
    assert!(heaps.0.len() <= 1024 * 11);
}
