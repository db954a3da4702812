//! generator SEED SIZE: prints a maze with sides of up to SIZE + 1.

const WALL_PERCENT_BOUND: usize = 50;

/// A linear congruential generator. Its low bits repeat quickly, so only the high bits are used.
struct Random {
    state: u64,
}

impl Random {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    const LOW_BITS: u32 = 33;

    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(Random::MULTIPLIER).wrapping_add(1);
        (self.state >> Random::LOW_BITS) as usize % bound
    }
}

fn argument(position: usize) -> u64 {
    std::env::args().nth(position).expect("usage: generator SEED SIZE").parse().unwrap()
}

fn main() {
    let mut random = Random { state: argument(1) };
    let size = argument(2) as usize;

    // A and B need a cell each.
    let rows = 1 + random.below(size + 1);
    let fewest_cols = if rows == 1 { 2 } else { 1 };
    let cols = (1 + random.below(size + 1)).max(fewest_cols);

    let wall_percent = random.below(WALL_PERCENT_BOUND);
    let mut cells = vec!['.'; rows * cols];
    for cell in &mut cells {
        if random.below(100) < wall_percent {
            *cell = '#';
        }
    }

    let start = random.below(cells.len());
    let target = (start + 1 + random.below(cells.len() - 1)) % cells.len();
    cells[start] = 'A';
    cells[target] = 'B';

    println!("{rows} {cols}");
    for row in cells.chunks(cols) {
        println!("{}", String::from_iter(row));
    }
}
