//! Stands in for `itertools`: its everyday methods.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::fmt::{Display, Write};
use std::hash::Hash;
use std::iter;
use std::vec::IntoIter;

impl<I: Iterator> Itertools for I {}

pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        let mut text = String::new();
        for (place, item) in self.enumerate() {
            let _ = write!(text, "{}{item}", if place == 0 { "" } else { separator });
        }
        text
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        after(self, |items| items.sort())
    }

    fn sorted_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(
        self,
        order: F,
    ) -> IntoIter<Self::Item> {
        after(self, |items| items.sort_by(order))
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> IntoIter<Self::Item> {
        after(self, |items| items.sort_by_key(key))
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        after(self, |items| items.sort_unstable())
    }

    fn sorted_unstable_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(
        self,
        order: F,
    ) -> IntoIter<Self::Item> {
        after(self, |items| items.sort_unstable_by(order))
    }

    fn sorted_unstable_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> IntoIter<Self::Item> {
        after(self, |items| items.sort_unstable_by_key(key))
    }

    fn dedup(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: PartialEq,
    {
        self.dedup_with_count().map(|(_, item)| item)
    }

    fn dedup_with_count(self) -> impl Iterator<Item = (usize, Self::Item)>
    where
        Self::Item: PartialEq,
    {
        let mut items = self.peekable();
        iter::from_fn(move || {
            let first = items.next()?;
            Some((1 + iter::from_fn(|| items.next_if(|item| first == *item)).count(), first))
        })
    }

    fn unique(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: Clone + Eq + Hash,
    {
        self.unique_by(Clone::clone)
    }

    fn unique_by<K: Eq + Hash, F: FnMut(&Self::Item) -> K>(
        self,
        mut key: F,
    ) -> impl Iterator<Item = Self::Item> {
        let mut seen = HashSet::new();
        self.filter(move |item| seen.insert(key(item)))
    }

    fn all_unique(&mut self) -> bool
    where
        Self::Item: Eq + Hash,
    {
        let mut seen = HashSet::new();
        self.all(|item| seen.insert(item))
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        self.next().is_none_or(|first| self.all(|item| first == item))
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut counts = HashMap::new();
        self.for_each(|item| *counts.entry(item).or_default() += 1);
        counts
    }

    fn counts_by<K: Eq + Hash, F: FnMut(Self::Item) -> K>(self, key: F) -> HashMap<K, usize> {
        self.map(key).counts()
    }

    fn into_group_map<K: Eq + Hash, V>(self) -> HashMap<K, Vec<V>>
    where
        Self: Iterator<Item = (K, V)>,
    {
        let mut groups = HashMap::<K, Vec<V>>::new();
        self.for_each(|(key, value)| groups.entry(key).or_default().push(value));
        groups
    }

    fn positions<P: FnMut(Self::Item) -> bool>(
        self,
        mut is_wanted: P,
    ) -> impl Iterator<Item = usize> {
        self.enumerate().filter_map(move |(place, item)| is_wanted(item).then_some(place))
    }

    fn find_position<P: FnMut(&Self::Item) -> bool>(
        &mut self,
        mut is_wanted: P,
    ) -> Option<(usize, Self::Item)> {
        self.enumerate().find(|(_, item)| is_wanted(item))
    }

    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.zip(0..).min().map(|(_, place)| place)
    }

    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.zip(0..).max().map(|(_, place)| place)
    }

    fn next_tuple<T: Tuple>(&mut self) -> Option<T>
    where
        Self: Iterator<Item = T::Item>,
    {
        T::take(self)
    }

    fn collect_tuple<T: Tuple>(mut self) -> Option<T>
    where
        Self: Iterator<Item = T::Item>,
    {
        T::take(&mut self).filter(|_| self.next().is_none())
    }

    fn tuples<T: Tuple>(mut self) -> impl Iterator<Item = T>
    where
        Self: Iterator<Item = T::Item>,
    {
        iter::from_fn(move || T::take(&mut self))
    }

    fn tuple_windows<T: Tuple + Clone>(mut self) -> impl Iterator<Item = T>
    where
        Self: Iterator<Item = T::Item>,
    {
        let mut window: Option<T> = None;
        iter::from_fn(move || {
            window = match window.take() {
                Some(window) => self.next().map(|item| window.shifted(item)),
                None => T::take(&mut self),
            };
            window.clone()
        })
    }

    fn tuple_combinations<T: Tuple>(self) -> impl Iterator<Item = T>
    where
        Self: Iterator<Item = T::Item>,
        T::Item: Clone,
    {
        let mut picks = self.combinations(T::LENGTH);
        iter::from_fn(move || picks.next_with(|mut items| T::take(&mut items))?)
    }

    fn array_combinations<const K: usize>(self) -> impl Iterator<Item = [Self::Item; K]>
    where
        Self::Item: Clone,
    {
        let mut picks = self.combinations(K);
        iter::from_fn(move || {
            picks.next_with(|items| std::array::from_fn(|_| items.next().unwrap()))
        })
    }

    fn permutations(self, k: usize) -> Picks<Self::Item>
    where
        Self::Item: Clone,
    {
        let pool: Vec<_> = self.collect();
        let places = (k <= pool.len()).then(|| (0..pool.len()).collect());
        Picks { pool, places, k, advance: next_permutation }
    }

    fn combinations(self, k: usize) -> Picks<Self::Item>
    where
        Self::Item: Clone,
    {
        let pool: Vec<_> = self.collect();
        let places = (k <= pool.len()).then(|| (0..k).collect());
        Picks { pool, places, k, advance: next_combination::<1> }
    }

    fn combinations_with_replacement(self, k: usize) -> Picks<Self::Item>
    where
        Self::Item: Clone,
    {
        let pool: Vec<_> = self.collect();
        let places = (k == 0 || !pool.is_empty()).then(|| vec![0; k]);
        Picks { pool, places, k, advance: next_combination::<0> }
    }

    fn powerset(self) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        let pool: Vec<_> = self.collect();
        (0..=pool.len()).flat_map(move |k| pool.clone().into_iter().combinations(k))
    }

    fn cartesian_product<J: IntoIterator<IntoIter: Clone>>(
        self,
        other: J,
    ) -> Product<Self, J::IntoIter>
    where
        Self::Item: Clone,
    {
        Product { left: self, right: other.into_iter(), row: None }
    }

    fn multi_cartesian_product<T: Clone>(self) -> impl Iterator<Item = Vec<T>>
    where
        Self::Item: IntoIterator<Item = T>,
    {
        let pools: Vec<Vec<T>> = self.map(Vec::from_iter).collect();
        let first = pools.iter().all(|pool| !pool.is_empty()).then(|| vec![0; pools.len()]);
        let sizes: Vec<usize> = pools.iter().map(Vec::len).collect();
        let odometer = iter::successors(first, move |places: &Vec<usize>| {
            let turning = (0..sizes.len()).rfind(|&i| places[i] + 1 < sizes[i])?;
            let mut next = places.clone();
            next[turning] += 1;
            next[turning + 1..].fill(0);
            Some(next)
        });
        odometer
            .map(move |places| iter::zip(&pools, places).map(|(pool, i)| pool[i].clone()).collect())
    }
}

pub fn join<I: IntoIterator<Item: Display>>(items: I, separator: &str) -> String {
    items.into_iter().join(separator)
}

pub fn sorted<I: IntoIterator<Item: Ord>>(items: I) -> IntoIter<I::Item> {
    items.into_iter().sorted()
}

#[macro_export]
macro_rules! iproduct {
    ($a:expr, $b:expr $(,)?) => {{
        let right = IntoIterator::into_iter($b);
        IntoIterator::into_iter($a)
            .flat_map(move |a| right.clone().map(move |b| (Clone::clone(&a), b)))
    }};
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        $crate::iproduct!($crate::iproduct!($a, $b), $c).map(|((a, b), c)| (a, b, c))
    };
    ($a:expr, $b:expr, $c:expr, $d:expr $(,)?) => {
        $crate::iproduct!($crate::iproduct!($a, $b, $c), $d).map(|((a, b, c), d)| (a, b, c, d))
    };
}

#[macro_export]
macro_rules! izip {
    ($a:expr, $b:expr $(,)?) => {
        std::iter::zip($a, $b)
    };
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        std::iter::zip($a, $b).zip($c).map(|((a, b), c)| (a, b, c))
    };
    ($a:expr, $b:expr, $c:expr, $d:expr $(,)?) => {
        std::iter::zip($a, $b).zip($c).zip($d).map(|(((a, b), c), d)| (a, b, c, d))
    };
}

fn after<I: Iterator>(items: I, sort: impl FnOnce(&mut [I::Item])) -> IntoIter<I::Item> {
    let mut items: Vec<_> = items.collect();
    sort(&mut items);
    items.into_iter()
}

/// Two to four items of one type.
pub trait Tuple: Sized {
    type Item;
    const LENGTH: usize;
    fn take(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
    fn shifted(self, next: Self::Item) -> Self;
}

macro_rules! tuple {
    ($length:literal: $($T:ident $rest:ident),*) => {
        impl<T> Tuple for (T, $($T),*) {
            type Item = T;
            const LENGTH: usize = $length;
            fn take(items: &mut impl Iterator<Item = T>) -> Option<Self> {
                let first = items.next()?;
                $(let $rest = items.next()?;)*
                Some((first, $($rest),*))
            }
            fn shifted(self, next: T) -> Self {
                let (_, $($rest),*) = self;
                ($($rest,)* next)
            }
        }
    };
}

tuple!(2: T b);
tuple!(3: T b, T c);
tuple!(4: T b, T c, T d);

/// Choices of `k` items from a pool, in the lexicographic order of their places.
#[derive(Clone)]
pub struct Picks<T> {
    pool: Vec<T>,
    places: Option<Vec<usize>>,
    k: usize,
    advance: fn(&mut [usize], usize, usize) -> Option<()>,
}

impl<T: Clone> Picks<T> {
    fn next_with<R>(&mut self, gather: impl FnOnce(&mut dyn Iterator<Item = T>) -> R) -> Option<R> {
        let places = self.places.as_mut()?;
        let picked = gather(&mut places[..self.k].iter().map(|&place| self.pool[place].clone()));
        if (self.advance)(places, self.k, self.pool.len()).is_none() {
            self.places = None;
        }
        Some(picked)
    }
}

impl<T: Clone> Iterator for Picks<T> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        self.next_with(|items| items.collect())
    }
}

fn next_permutation(places: &mut [usize], k: usize, n: usize) -> Option<()> {
    // With the unused places descending, the next full permutation changes the first `k`.
    places[k..].reverse();
    let pivot = places.windows(2).rposition(|pair| pair[0] < pair[1])?;
    places.swap(pivot, (0..n).rfind(|&i| places[i] > places[pivot])?);
    places[pivot + 1..].reverse();
    Some(())
}

/// Each place is at least `GAP` above the one before.
fn next_combination<const GAP: usize>(places: &mut [usize], k: usize, n: usize) -> Option<()> {
    let pivot = (0..k).rfind(|&i| places[i] + GAP * (k - 1 - i) + 1 < n)?;
    let first = places[pivot] + 1;
    places[pivot..].iter_mut().enumerate().for_each(|(i, place)| *place = first + GAP * i);
    Some(())
}

pub struct Product<I: Iterator, J> {
    left: I,
    right: J,
    row: Option<(I::Item, J)>,
}

impl<I: Iterator<Item: Clone> + Clone, J: Clone> Clone for Product<I, J> {
    fn clone(&self) -> Self {
        Self { left: self.left.clone(), right: self.right.clone(), row: self.row.clone() }
    }
}

impl<I: Iterator<Item: Clone>, J: Iterator + Clone> Iterator for Product<I, J> {
    type Item = (I::Item, J::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let in_row = self.row.as_mut().and_then(|(a, rest)| rest.next().map(|b| (a.clone(), b)));
        in_row.or_else(|| {
            let mut rest = self.right.clone();
            let (b, a) = (rest.next()?, self.left.next()?);
            self.row = Some((a.clone(), rest));
            Some((a, b))
        })
    }
}
