//! Stands in for `hashbrown`: std's collections under a fast hasher.

use std::borrow::Borrow;
use std::collections as std_collections;
use std::fmt::{self, Debug};
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::{self, Deref, DerefMut};

pub type DefaultHashBuilder = BuildHasherDefault<FoldHasher>;

/// Folds the halves of a 128-bit product, so that every bit of a key reaches every bit of its hash.
#[derive(Clone, Default)]
pub struct FoldHasher(u64);

impl Hasher for FoldHasher {
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub mod hash_map {
    pub use super::HashMap;
    pub use std::collections::hash_map::{Entry, OccupiedEntry, VacantEntry};
}

pub mod hash_set {
    pub use super::HashSet;
}

// Std gives `new` and `with_capacity` only to its own hasher, so an alias will not do. Most methods
// come through `Deref`. A bundle keeps or drops a macro call whole, so each job has its own macro.
macro_rules! wrapper {
    ($name:ident<$($T:ident),*>) => {
        impl<$($T),*> Default for $name<$($T),*> {
            fn default() -> Self {
                Self(Default::default())
            }
        }
        impl<$($T),*> Deref for $name<$($T),*> {
            type Target = std_collections::$name<$($T,)* DefaultHashBuilder>;
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }
        impl<$($T),*> DerefMut for $name<$($T),*> {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.0
            }
        }
    };
}

macro_rules! printable {
    ($name:ident<$($T:ident),*>) => {
        impl<$($T: Debug),*> Debug for $name<$($T),*> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

macro_rules! comparable {
    ($name:ident<$($T:ident),*>) => {
        impl<$($T: PartialEq),*> PartialEq for $name<$($T),*> where K: Eq + Hash {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }
        impl<$($T: Eq),*> Eq for $name<$($T),*> where K: Hash {}
    };
}

macro_rules! collectable {
    ($name:ident<$($T:ident),*> of $item:ty) => {
        impl<$($T),*> FromIterator<$item> for $name<$($T),*> where K: Eq + Hash {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                Self(items.into_iter().collect())
            }
        }
        impl<$($T,)* Item> Extend<Item> for $name<$($T),*>
        where
            std_collections::$name<$($T,)* DefaultHashBuilder>: Extend<Item>,
        {
            fn extend<I: IntoIterator<Item = Item>>(&mut self, items: I) {
                self.0.extend(items);
            }
        }
        impl<$($T,)* const N: usize> From<[$item; N]> for $name<$($T),*> where K: Eq + Hash {
            fn from(items: [$item; N]) -> Self {
                items.into_iter().collect()
            }
        }
    };
}

macro_rules! iterable {
    ($name:ident<$($T:ident),*> of $item:ty) => {
        impl<$($T),*> IntoIterator for $name<$($T),*> {
            type Item = $item;
            type IntoIter = <<Self as Deref>::Target as IntoIterator>::IntoIter;
            fn into_iter(self) -> Self::IntoIter {
                self.0.into_iter()
            }
        }
        impl<'a, $($T),*> IntoIterator for &'a $name<$($T),*> {
            type Item = <Self::IntoIter as Iterator>::Item;
            type IntoIter = <&'a <$name<$($T),*> as Deref>::Target as IntoIterator>::IntoIter;
            fn into_iter(self) -> Self::IntoIter {
                self.0.iter()
            }
        }
    };
}

#[derive(Clone)]
pub struct HashMap<K, V>(std_collections::HashMap<K, V, DefaultHashBuilder>);
wrapper!(HashMap<K, V>);
printable!(HashMap<K, V>);
comparable!(HashMap<K, V>);
collectable! { HashMap<K, V> of (K, V) }
iterable! { HashMap<K, V> of (K, V) }

impl<K, V> HashMap<K, V> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_capacity(capacity: usize) -> Self {
        Self(std_collections::HashMap::with_capacity_and_hasher(capacity, Default::default()))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

// Through `DerefMut`, a call such as `map.insert(key, map.len())` would not compile.
impl<K: Eq + Hash, V> HashMap<K, V> {
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        self.0.insert(key, value)
    }

    pub fn entry(&mut self, key: K) -> hash_map::Entry<'_, K, V> {
        self.0.entry(key)
    }

    pub fn remove<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        self.0.remove(key)
    }

    pub fn get_mut<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        self.0.get_mut(key)
    }

    pub fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }

    pub fn into_keys(self) -> std_collections::hash_map::IntoKeys<K, V> {
        self.0.into_keys()
    }

    pub fn into_values(self) -> std_collections::hash_map::IntoValues<K, V> {
        self.0.into_values()
    }
}

impl<'a, K, V> IntoIterator for &'a mut HashMap<K, V> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = std_collections::hash_map::IterMut<'a, K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter_mut()
    }
}

#[derive(Clone)]
pub struct HashSet<K>(std_collections::HashSet<K, DefaultHashBuilder>);
wrapper!(HashSet<K>);
printable!(HashSet<K>);
comparable!(HashSet<K>);
collectable! { HashSet<K> of K }
iterable! { HashSet<K> of K }

impl<K> HashSet<K> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_capacity(capacity: usize) -> Self {
        Self(std_collections::HashSet::with_capacity_and_hasher(capacity, Default::default()))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<K: Eq + Hash> HashSet<K> {
    pub fn insert(&mut self, key: K) -> bool {
        self.0.insert(key)
    }

    pub fn remove<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.0.remove(key)
    }

    pub fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }
}

// An assignment takes time in proportion to one of the two sets, as the real crate's does.
macro_rules! set_operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident, |$set:ident, $other:ident| $change:expr) => {
        impl<K: Eq + Hash + Clone> ops::$Op for &HashSet<K> {
            type Output = HashSet<K>;
            fn $op(self, other: Self) -> HashSet<K> {
                HashSet(ops::$Op::$op(&self.0, &other.0))
            }
        }
        impl<K: Eq + Hash + Clone> ops::$Assign<&Self> for HashSet<K> {
            fn $assign(&mut self, $other: &Self) {
                let $set = &mut self.0;
                $change
            }
        }
    };
}

set_operator!(BitAnd bitand BitAndAssign bitand_assign, |a, b| a.retain(|key| b.contains(key)));
set_operator!(BitOr bitor BitOrAssign bitor_assign, |a, b| a.extend(b.iter().cloned()));
set_operator!(BitXor bitxor BitXorAssign bitxor_assign, |a, b| for key in b {
    if !a.remove(key) {
        a.insert(key.clone());
    }
});
set_operator!(Sub sub SubAssign sub_assign, |a, b| match b.len() < a.len() {
    true => b.iter().for_each(|key| _ = a.remove(key)),
    false => a.retain(|key| !b.contains(key)),
});
