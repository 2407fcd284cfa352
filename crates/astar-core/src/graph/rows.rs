//! A list for each vertex, all in one array.

pub(super) struct Rows<T> {
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T: Copy + Default> Rows<T> {
    /// A counting sort of `items`, each of which comes with its vertex.
    pub fn new(vertices: usize, mut items: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        // Counted two places late, so that filling moves each start to its final place.
        let mut starts = vec![0; vertices + 2];
        items.clone().for_each(|(vertex, _)| starts[vertex as usize + 2] += 1);
        for i in 1..starts.len() {
            starts[i] += starts[i - 1];
        }
        let mut sorted = vec![T::default(); starts[vertices + 1] as usize];
        // A write to a place that is still being looked up holds back the next look-up. So the places
        // are found for many items at a time, which is several times as fast on a large graph.
        let mut placed = Vec::with_capacity(256);
        loop {
            for (vertex, item) in items.by_ref().take(256) {
                placed.push((starts[vertex as usize + 1], item));
                starts[vertex as usize + 1] += 1;
            }
            if placed.is_empty() {
                return Self { starts, items: sorted };
            }
            placed.drain(..).for_each(|(place, item)| sorted[place as usize] = item);
        }
    }

    #[inline]
    pub fn of(&self, vertex: u32) -> &[T] {
        let (start, end) = (self.starts[vertex as usize], self.starts[vertex as usize + 1]);
        &self.items[start as usize..end as usize]
    }
}
