//! A set of small numbers, as one bit each.

/// Its length is a power of two, so that a mask can stand in for a bounds check.
pub struct Bits(Box<[u32]>);

impl Bits {
    /// What is never written costs no memory.
    pub fn new(size: u32) -> Self {
        Self(vec![0; (size.div_ceil(u32::BITS) as usize).next_power_of_two()].into())
    }

    #[inline(always)]
    pub fn contains(&self, number: u32) -> bool {
        self.0[self.word(number)] >> (number % u32::BITS) & 1 == 1
    }

    /// Whether it has both the even `number` and the next.
    #[inline(always)]
    pub fn contains_pair(&self, number: u32) -> bool {
        self.0[self.word(number)] >> (number % u32::BITS) & 3 == 3
    }

    /// Returns whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, number: u32) -> bool {
        let word = &mut self.0[self.word(number)];
        let before = std::mem::replace(word, *word | 1 << (number % u32::BITS));
        before != *word
    }

    #[inline(always)]
    fn word(&self, number: u32) -> usize {
        (number / u32::BITS) as usize & (self.0.len() - 1)
    }
}
