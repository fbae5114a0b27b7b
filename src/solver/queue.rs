//! A priority queue for keys that never fall below the last one taken: a radix heap.
//!
//! Keys are only ever compared by their distance from the last, so they may wrap round.

/// Keys are read in digits of this many bits.
const DIGIT: u32 = 6;
const BASE: usize = 1 << DIGIT;
const PLACES: usize = u64::BITS.div_ceil(DIGIT) as usize;
/// A bucket that has held more than this gives its memory back once it is empty.
const LARGE: usize = 1 << 12;

pub struct Queue<T> {
    /// A key lies in the bucket for the highest place in which it differs from `last`, and for its digit there.
    buckets: Vec<Vec<(Key, T)>>,
    /// For each place, a bit for each bucket that holds anything.
    digits: [u64; PLACES],
    /// A bit for each place that has such a bucket.
    places: u32,
    last: u64,
}

/// Without the padding that would make an entry a fifth larger.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Key(u64);

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self {
            buckets: Vec::from_iter((0..PLACES * BASE).map(|_| Vec::new())),
            digits: [0; PLACES],
            places: 0,
            last: 0,
        }
    }
}

impl<T> Queue<T> {
    pub fn count(&self) -> usize {
        self.buckets.iter().map(Vec::len).sum()
    }

    /// In no order.
    pub fn entries(&self) -> impl Iterator<Item = (u64, &T)> {
        self.buckets.iter().flatten().map(|(key, value)| (key.0, value))
    }

    pub fn comes_before(&self, key: u64, other: u64) -> bool {
        key.wrapping_sub(self.last) < other.wrapping_sub(self.last)
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, value: T) {
        let place = ((key ^ self.last) | 1).ilog2() / DIGIT;
        let digit = (key >> (place * DIGIT)) as usize % BASE;
        self.places |= 1 << place;
        self.digits[place as usize] |= 1 << digit;
        self.buckets[place as usize * BASE + digit].push((Key(key), value));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        while self.places != 0 {
            let place = self.places.trailing_zeros() as usize;
            let number = place * BASE + self.digits[place].trailing_zeros() as usize;
            let bucket = &mut self.buckets[number];
            // In the lowest place, the keys of one bucket are all equal.
            let first = if place == 0 || bucket.len() == 1 { bucket.pop() } else { None };
            if first.is_none() || bucket.is_empty() {
                self.digits[place] &= self.digits[place] - 1;
                self.places &= !(u32::from(self.digits[place] == 0) << place);
            }
            if let Some((Key(key), value)) = first {
                self.last = key;
                return Some((key, value));
            }
            self.spread(number);
        }
        None
    }

    /// Shares a bucket out among the lower places.
    fn spread(&mut self, number: usize) {
        let (mut entries, below) = (std::mem::take(&mut self.buckets[number]), (number / BASE) as u32 * DIGIT);
        self.last = entries.first().map_or(self.last, |(key, _)| key.0 >> below << below);
        entries.drain(..).for_each(|(key, value)| self.push(key.0, value));
        if entries.capacity() <= LARGE {
            self.buckets[number] = entries;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_come_out_in_order_across_the_wrap() {
        let start = u64::MAX - 20;
        let mut queue = Queue { last: start, ..Queue::default() };
        [30, 5, 21, 0, 1000, 20].into_iter().for_each(|distance| queue.push(start.wrapping_add(distance), distance));
        assert!(std::iter::from_fn(|| queue.pop()).map(|(_, distance)| distance).eq([0, 5, 20, 21, 30, 1000]));
    }
}
