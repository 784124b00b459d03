//! Seeded pseudo-random numbers.

pub struct Random(pub u64);

impl Random {
    /// The high halves of two steps of a linear congruential generator.
    pub fn next(&mut self) -> u64 {
        let mut half = || {
            self.0 = self
                .0
                .wrapping_mul(6364136223846793005)
                .wrapping_add(1442695040888963407);
            self.0 >> 32
        };
        half() << 32 | half()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }
}
