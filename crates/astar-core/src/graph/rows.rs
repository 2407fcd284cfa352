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
        items.for_each(|(vertex, item)| {
            let next = &mut starts[vertex as usize + 1];
            sorted[*next as usize] = item;
            *next += 1;
        });
        Self { starts, items: sorted }
    }

    #[inline]
    pub fn of(&self, vertex: u32) -> &[T] {
        &self.items
            [self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
