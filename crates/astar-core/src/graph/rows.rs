//! A list for each vertex, all in one array.

pub(super) struct Rows<T> {
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T: Copy + Default> Rows<T> {
    /// A counting sort of `items`, each of which comes with its vertex.
    pub fn new(vertices: usize, items: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        // Counted two places late, so that filling moves each start to its final place.
        let mut starts = vec![0; vertices + 2];
        items.clone().for_each(|(vertex, _)| starts[vertex as usize + 2] += 1);
        for i in 1..starts.len() {
            starts[i] += starts[i - 1];
        }
        let mut sorted = vec![T::default(); starts[vertices + 1] as usize];
        // A write to a place that is still being looked up holds back the next look-up. So the places
        // are found for many items at a time, which is several times as fast on a large graph.
        let mut placed = Vec::new();
        let mut write = |placed: &mut Vec<(u32, T)>| {
            placed.drain(..).for_each(|(place, item)| sorted[place as usize] = item)
        };
        items.for_each(
            #[inline(always)]
            |(vertex, item)| {
                let next = &mut starts[vertex as usize + 1];
                placed.push((*next, item));
                *next += 1;
                if placed.len() == 256 {
                    write(&mut placed);
                }
            },
        );
        write(&mut placed);
        Self { starts, items: sorted }
    }

    #[inline]
    pub fn of(&self, vertex: u32) -> &[T] {
        &self.items
            [self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
