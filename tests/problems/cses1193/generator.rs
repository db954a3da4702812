//! generator SEED SIZE: prints a maze with sides of up to SIZE + 1.

fn main() {
    let arguments: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
    let (mut state, size) = (arguments[0], arguments[1] as usize);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let rows = 1 + below(size + 1);
    let cols = (1 + below(size + 1)).max(if rows == 1 { 2 } else { 1 });
    let (count, walls) = (rows * cols, below(50));
    let mut cells: Vec<_> =
        (0..count).map(|_| if below(100) < walls { '#' } else { '.' }).collect();
    let start = below(count);
    cells[start] = 'A';
    cells[(start + 1 + below(count - 1)) % count] = 'B';
    println!("{rows} {cols}");
    cells.chunks(cols).for_each(|row| println!("{}", String::from_iter(row)));
}
