//! Checks a solver of your own against the rules, move by move.

use hanoifig::{Board, Illegal};

fn solve(board: &mut Board, disks: usize, from: usize, to: usize) -> Result<(), Illegal> {
    if disks > 0 {
        let spare = 3 - from - to;
        solve(board, disks - 1, from, spare)?;
        let made = board.play(from, to)?;
        println!("disk {} from peg {} to peg {}", made.disk, made.from, made.to);
        solve(board, disks - 1, spare, to)?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = Board::new(3, 3, 0)?;
    solve(&mut board, 3, 0, 2)?;
    assert_eq!(board.tower(), Some(2));
    Ok(())
}
