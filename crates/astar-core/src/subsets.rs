//! Subset sums, by meeting in the middle. Tested against listing every subset.

use crate::Error;

/// The most items that [`SubsetSums`] takes. Each half then has 2²³ sums, and the two take 128 MB.
pub const MAX_ITEMS: usize = 46;

/// The sums of all the subsets of some items, kept as the sums of each half of the items.
///
/// A subset is a part of the first half and a part of the second, so 2ⁿ subsets take only 2 × 2^(n/2) sums.
/// The empty subset counts, and equal items are still different items.
///
/// ```
/// let sums = astar_core::SubsetSums::new(&[5, -2, 9, 5])?;
/// assert_eq!(sums.halves(), [[-2, 0, 3, 5], [0, 5, 9, 14]]);
/// assert_eq!((sums.greatest_within(11), sums.greatest_within(-3)), (Some(10), None));
/// assert_eq!((sums.count_within(3), sums.count_equal(3)), (4, 2));
/// # Ok::<(), astar_core::Error>(())
/// ```
///
/// # Complexity
///
/// Making it, and each question, take O(2^(n/2)) time.
///
/// Horowitz and Sahni, "Computing Partitions with Applications to the Knapsack Problem" (1974).
pub struct SubsetSums([Vec<i64>; 2]);

impl SubsetSums {
    /// Items may be negative.
    ///
    /// # Constraints
    ///
    /// More than [`MAX_ITEMS`] are [`Error::TooManyItems`]. If some subset's sum does not fit, it is
    /// [`Error::Overflow`].
    pub fn new(items: &[i64]) -> Result<Self, Error> {
        if items.len() > MAX_ITEMS {
            return Err(Error::TooManyItems);
        }
        for extreme in [i64::min, i64::max] {
            let sum = items.iter().try_fold(0_i64, |sum, &item| sum.checked_add(extreme(item, 0)));
            sum.ok_or(Error::Overflow)?;
        }
        let (first, second) = items.split_at(items.len() / 2);
        Ok(Self([first, second].map(sorted_sums)))
    }

    /// The subset sums of the first n / 2 items, and of the others, each in rising order.
    pub fn halves(&self) -> [&[i64]; 2] {
        [&self.0[0], &self.0[1]]
    }

    /// The greatest sum that is at most `bound`, if there is any.
    pub fn greatest_within(&self, bound: i64) -> Option<i64> {
        let mut greatest = None;
        self.meet(bound, |total, _| greatest = greatest.max(Some(total)));
        greatest
    }

    /// How many subsets have a sum of at most `bound`.
    pub fn count_within(&self, bound: i64) -> u64 {
        let mut count = 0;
        self.meet(bound, |_, partners| count += partners as u64);
        count
    }

    /// How many subsets have just this sum.
    pub fn count_equal(&self, sum: i64) -> u64 {
        self.count_within(sum) - sum.checked_sub(1).map_or(0, |less| self.count_within(less))
    }

    /// Goes up the first half and down the second. For each sum of the first half that has partners
    /// within the bound, it gives the greatest total and how many partners there are.
    #[inline(always)]
    fn meet(&self, bound: i64, mut see: impl FnMut(i64, usize)) {
        let [first, second] = self.halves();
        let mut partners = second.len();
        for sum in first {
            // How many fall away is as good as random, so four are tried at once, with no branch.
            let mut over = 4;
            while over == 4 {
                let is_over = |back: &usize| {
                    second
                        .get(partners.wrapping_sub(*back))
                        .is_some_and(|other| sum + other > bound)
                };
                over = [1, 2, 3, 4].into_iter().filter(is_over).count();
                partners -= over;
            }
            let Some(greatest) = second[..partners].last() else { return };
            see(sum + greatest, partners);
        }
    }
}

/// Each item doubles the list: the sums without it are merged with the sums with it.
///
/// The complement of a subset mirrors its sum, so only the upper half is merged. That half lies just past
/// the old list, so no second array is needed.
fn sorted_sums(items: &[i64]) -> Vec<i64> {
    let (mut sums, mut all) = (vec![0; 1 << items.len()], 0);
    for (doublings, &item) in items.iter().enumerate() {
        let (old, upper) = sums[..2 << doublings].split_at_mut(1 << doublings);
        let (mut without, mut with) = (old.len(), old.len());
        for sum in upper.iter_mut().rev() {
            let (a, b) = (old[without - 1], old[with - 1] + item);
            *sum = a.max(b);
            without -= usize::from(a >= b);
            with -= usize::from(a < b);
        }
        all += item;
        old.iter_mut().zip(upper.iter().rev()).for_each(|(low, high)| *low = all - high);
    }
    sums
}
