//! The picture, drawn by the command that the README gives.

use crate::process::Outcome;
use crate::project::{path, read, run, run_command};
use crate::reference::case::{counted, Grid};
use std::process::Command;

fn draw(arguments: &[&str], input: &str) -> Outcome {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--example", "draw", "--"]).args(arguments);
    run_command(cargo.current_dir(path("")), input)
}

#[test]
#[ignore = "a harmless edit to a search changes the picture; CI runs it"]
fn the_readme_picture_is_current() {
    let picture = draw(&["grid"], &read("inputs/hill.txt")).stdout;
    assert_eq!(
        (picture.matches(">cost 17, ").count(), picture.matches(">cost 20, ").count()),
        (3, 1)
    );
    assert!(
        picture == read("docs/hill.svg").replace("\r\n", "\n"),
        "run: cargo run --release --example draw -- grid < inputs/hill.txt > docs/hill.svg"
    );
}

#[test]
fn each_panel_gives_the_answer_to_the_chosen_case() {
    for (arguments, input, caption) in [
        (&["knight"][..], "1", ">5 moves, "),
        (&["knight", "--case", "2"], "1", ">28 moves, "),
        (&["knight", "--case", "3"], "1", ">0 moves, 0 expansions<"),
        (&["knight"], "knight_row_300", ">199 moves, "),
        (&["knight", "--case", "3"], "knight_tiny_boards", ">no route, "),
        (&["grid"], "grid_no_route", ">no route, 1 expansion<"),
        (&["grid"], "grid_one_column", ">cost 602, "),
    ] {
        let outcome = draw(arguments, &read(format!("inputs/{input}.txt")));
        assert_eq!(outcome.stdout.matches(caption).count(), 4, "{input}: {}", outcome.stderr);
    }
}

#[test]
fn what_cannot_be_drawn_gets_a_message_and_no_picture() {
    let wide = counted(&[Grid::new(2, 301, |_| Some(1))]);
    let off_board = "1\n8\n0 0\n8 0\n";
    let own_message = run("poj1915", &[], off_board).stderr.replace("poj1915", "draw");
    for (arguments, input, code, message) in [
        (
            &["grid"][..],
            &*wide,
            1,
            "draw: this case is 2 x 301, and a picture shows at most 300 x 300\n",
        ),
        (&["knight"], "1 301 0 0 1 1", 1, "draw: this case is 301 x 301, "),
        (
            &["knight", "--case", "2"],
            "1 8 0 0 1 1",
            1,
            "draw: there is no case 2: the input has 1\n",
        ),
        (&["knight"], off_board, 1, &own_message),
        (&["knight", "--case", "0"], "", 2, "usage: "),
        (&[], "", 2, "usage: "),
    ] {
        let outcome = draw(arguments, input);
        assert_eq!((outcome.code(), &*outcome.stdout), (Some(code), ""));
        assert!(outcome.stderr.starts_with(message), "{outcome:?}");
    }
}
