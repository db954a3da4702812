//! The map of the two starting files: each way to read one, and steps on it.

use crate::adapter::cses1193::input::Input;
use crate::adapter::cses1193::map::{self, Position};
use crate::adapter::cses1193::table::Table;
use crate::errors::Complaint;

fn input(text: &str) -> Input<'_> {
    Input::new(text.as_bytes())
}

fn rows(map: Table<Position, u8>) -> Vec<String> {
    let (rows, cols) = map.sizes();
    (0..rows).map(|row| (0..cols).map(|col| char::from(map[(row, col)])).collect()).collect()
}

#[test]
fn a_floor_of_spaces_or_commas_is_kept_leading_and_trailing() {
    for floor in [" ", ","] {
        for end in ["\n", "\r\n", "\r"] {
            let wanted = ["___", "_#_", "__S"].map(|row| row.replace('_', floor));
            let symbols = &format!("#S{floor}");

            let text = format!("3 3 {end}{}", wanted.join(end));
            let mut sized = input(&text);
            let sizes = (sized.number("", 0..=9).unwrap(), sized.number("", 0..=9).unwrap());
            assert_eq!(rows(Table::read(&mut sized, sizes, symbols).unwrap()), wanted);

            let text = format!("\u{feff}{0}{end}{end}{0}{end}", wanted.join(end));
            let mut bare = input(&text);
            for _ in 0..2 {
                assert!(bare.has_more().unwrap());
                assert_eq!(rows(Table::read_to_blank(&mut bare, symbols).unwrap()), wanted);
            }
            assert!(!bare.has_more().unwrap());
        }
    }
}

#[test]
fn a_row_of_spaces_that_was_trimmed_away_is_ragged_on_its_own_line() {
    let error = Table::read(&mut input("\n S\n\n##\n  \n"), (3, 2), "# S").err().unwrap();
    assert_eq!(Complaint::parse(&error.to_string()), Complaint::new(3, "0"));
}

#[test]
fn a_map_that_runs_to_the_end_is_not_cut_at_a_blank_line() {
    let read = |text, symbols| Table::read_to_end(&mut input(text), symbols);
    assert_eq!(rows(read("\nS#\n\n \n..\n\n", ".#S").unwrap()), ["S#", ".."]);
    assert_eq!(rows(read("\nS#\n  \n\n\n", " #S").unwrap()), ["S#", "  "]);

    let trimmed = read("S#\n\n #\n", " #S").err().unwrap();
    assert_eq!(Complaint::parse(&trimmed.to_string()), Complaint::new(2, "0"));
}

#[test]
fn gaps_that_are_not_symbols_only_pad_a_row() {
    let text = "\n \t#a,\r\n\n;;\n\u{a0}Z~ \n";
    assert_eq!(rows(Table::read(&mut input(text), (2, 2), map::ANY).unwrap()), ["#a", "Z~"]);
    assert_eq!(rows(Table::read_to_blank(&mut input(text), map::ANY).unwrap()), ["#a"]);
}

#[test]
fn any_is_every_visible_character_that_is_no_gap() {
    let mut listed = map::ANY.as_bytes().to_vec();
    listed.sort_unstable();
    assert!(listed.into_iter().eq((b'!'..=b'~').filter(|byte| !b",;".contains(byte))));
}

#[test]
fn spaced_numbers_may_be_negative_and_have_any_gaps() {
    let text = "1, -20\n\n\t007 4\n\n";
    let sized = Table::read_numbers(&mut input(text), (2, 2), -99..=99).unwrap();
    let bare = Table::read_numbers_to_end(&mut input(text), -99..=99).unwrap();
    for table in [sized, bare] {
        assert_eq!(table.states().map(|at| table[at]).collect::<Vec<i8>>(), [1, -20, 7, 4]);
    }
}

#[test]
fn a_ragged_row_or_a_bad_cell_is_an_error_that_names_its_line() {
    for (text, line, found) in
        [("11\n1\n11", 2, "1"), ("11\n11\n111", 3, "3"), ("11\n1x", 2, "1x"), ("", 1, "the end")]
    {
        let sized = Table::read(&mut input(text), (3, 2), map::DIGITS);
        let bare = Table::read_to_blank(&mut input(text), map::DIGITS);

        let spaced = text.replace("11", "1 1").replace("11", "1 1");
        let sized_numbers = Table::read_numbers(&mut input(&spaced), (3, 2), 0..=9u8);
        let bare_numbers = Table::read_numbers_to_end(&mut input(&spaced), 0..=9u8);

        for table in [sized, bare, sized_numbers, bare_numbers] {
            let complaint = Complaint::parse(&table.err().unwrap().to_string());
            assert!(complaint.line == line && complaint.found.starts_with(found), "{complaint:?}");
        }
    }
}

#[test]
fn a_step_of_any_length_stays_on_the_map_or_is_none() {
    let table = Table::filled((3, 4), ());
    let lengths = || (-9..=9).chain([isize::MIN, isize::MAX]);
    for from in table.states() {
        for (down, right) in lengths().flat_map(|down| lengths().map(move |right| (down, right))) {
            let is_landing = |to: &Position| {
                (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize) == (down, right)
            };
            assert_eq!(table.step(from, (down, right)), table.states().find(is_landing));
        }
    }
}

#[test]
fn symbols_may_be_spaced_where_that_gap_is_no_symbol() {
    for row in ["A.#", "A . #", " A\t.  # ", "A,.,#,,", "A; .; #"] {
        assert_eq!(rows(Table::read(&mut input(row), (1, 3), "A.#").unwrap()), ["A.#"]);
        assert_eq!(rows(Table::read_to_end(&mut input(row), "A.#").unwrap()), ["A.#"]);
    }
    assert_eq!(rows(Table::read_to_end(&mut input("A . #"), "A.# ").unwrap()), ["A . #"]);
    assert_eq!(rows(Table::read_to_end(&mut input("A , , #"), "A,#").unwrap()), ["A,,#"]);

    let numbers = Table::read_to_end(&mut input("1 2\n3 40"), map::DIGITS).err().unwrap();
    assert_eq!(Complaint::parse(&numbers.to_string()), Complaint::new(2, "40"));
}

#[test]
fn with_no_sizes_an_empty_field_or_a_thousands_separator_is_an_error() {
    for (text, line) in [
        ("1,,3\n4,5,", 1),
        ("1,2,\n,4,5", 2),
        ("1;2\n3; ;4", 2),
        ("1,000 2,000", 1),
        ("1,000\t2,000", 1),
        ("1 2 3\n4 5,000", 2),
        ("1,5;2,5", 1),
    ] {
        let numbers = Table::read_numbers_to_end(&mut input(text), 0..=9999).err().unwrap();
        assert_eq!(Complaint::parse(&numbers.to_string()).line, line, "{text}");
    }
    let symbols = Table::read_to_end(&mut input("1,,3\n4,5,"), map::DIGITS).err().unwrap();
    assert_eq!(Complaint::parse(&symbols.to_string()), Complaint::new(1, "1,,3"));
}

#[test]
fn a_spreadsheet_may_add_empty_fields_to_the_end_of_a_row() {
    let table = Table::read_numbers_to_end(&mut input("1, 2,3,,\n,,,,\n4,5,6,,\n"), 0..=9).unwrap();
    assert_eq!((table.sizes(), table[(0, 1)], table[(1, 2)]), ((2, 3), 2, 6));
}

/// Reading this in quadratic time would take hours, so the test would hang.
#[test]
fn millions_of_blank_lines_are_passed_over_once() {
    let text = format!("12{}34\n", "\n".repeat(5_000_000));
    assert_eq!(rows(Table::read_to_end(&mut input(&text), map::DIGITS).unwrap()), ["12", "34"]);

    let mut by_line = input(&text);
    let mut lines = 0;
    while by_line.has_more().unwrap() {
        lines += by_line.line("").unwrap().iter().count();
    }
    assert_eq!(lines, 5_000_001);
}

#[test]
fn cr_cr_lf_is_one_line_end() {
    let mut two_maps = input("12\r\r\n34\r\r\n\r\r\n56\r\r\n");
    assert_eq!(rows(Table::read_to_blank(&mut two_maps, map::DIGITS).unwrap()), ["12", "34"]);
    assert_eq!(rows(Table::read_to_blank(&mut two_maps, map::DIGITS).unwrap()), ["56"]);
}

#[test]
fn a_padded_map_has_a_border_and_prints_as_its_rows() {
    let maze = Table::read_to_end(&mut input("AB\nCD\nEF"), map::ANY).unwrap();
    assert_eq!(maze.to_string(), "AB\nCD\nEF");
    assert_eq!(maze.padded(b'.').to_string(), "....\n.AB.\n.CD.\n.EF.\n....");
    assert_eq!(Table::filled((0, 0), 'x').padded('o').to_string(), "oo\noo");
}

#[test]
fn find_one_counts_a_letter_wherever_it_is() {
    for length in [1, 255, 256, 257, 600] {
        for place in 0..length {
            let mut row = Table::new(length, |at| if at == place { b'A' } else { b'.' });
            assert_eq!(row.find_one(b'A', &input("")).unwrap(), place);
            assert!(row.find_one(b'B', &input("")).is_err());

            row[length - 1] = b'A';
            assert_eq!(row.find_one(b'A', &input("")).is_ok(), place == length - 1);
        }
    }
}
