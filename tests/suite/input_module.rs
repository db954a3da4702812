//! What `input` offers to a statement of one's own, wherever its blocks happen to end.

use crate::adapter::cses1193::input::Input;
use crate::errors::Complaint;
use std::io::{self, Read};

/// Hands out a few bytes at a time, as a pipe may, and objects to a read after the end, which on
/// a terminal would wait for another Ctrl-D.
struct Trickle<'a> {
    rest: Option<&'a [u8]>,
    bytes_at_once: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut rest = self.rest.expect("a read after the end");
        let room = self.bytes_at_once.min(buffer.len());
        let length = rest.read(&mut buffer[..room])?;
        self.rest = Some(rest).filter(|_| length > 0);
        Ok(length)
    }
}

/// Readers of `text`, whose reads end at every place in it.
fn readers(text: &[u8]) -> impl Iterator<Item = Input<'_>> {
    let lengths = 1..=text.len().max(1);
    lengths.map(|bytes_at_once| Input::new(Trickle { rest: Some(text), bytes_at_once }))
}

fn complaint<T>(result: io::Result<T>) -> Complaint {
    Complaint::parse(&result.err().expect("an error").to_string())
}

#[test]
fn words_numbers_and_line_numbers_survive_the_ends_of_blocks() {
    let zeros = "0".repeat(40);
    let text = format!("\u{feff} e4,\r\n\té5\u{3000}12\r\r{zeros}7\u{a0};\n\r\n-3\u{feff}8\r\x1a");
    for mut input in readers(text.as_bytes()) {
        assert_eq!([input.word("").unwrap(), input.word("").unwrap()], ["e4", "é5"]);
        for number in [12, 7, -3, 8] {
            assert!(input.has_more().unwrap());
            assert_eq!(input.number("", -20..=20).unwrap(), number);
        }
        assert!(!input.has_more().unwrap());
        assert_eq!(complaint(input.word("a word")), Complaint::new(7, "the end of the input"));
    }
}

#[test]
fn numbers_reach_the_ends_of_every_type_and_never_wrap() {
    macro_rules! check {
        ($($integer:ty),*) => {$(
            let (min, max) = (<$integer>::MIN, <$integer>::MAX);
            let read = |text: String| Input::new(text.as_bytes()).number("n", min..=max).ok();
            assert_eq!([read(min.to_string()), read(max.to_string())], [Some(min), Some(max)]);
            for bad in [format!("{max}0"), format!("-1{max}0"), "-".into(), "+".into(), "1e3".into()] {
                assert_eq!(read(bad), None);
            }
        )*};
    }
    check!(u8, i8, u16, i16, u32, i32, u64, i64, u128, i128, usize, isize);
    assert_eq!(complaint(Input::new(&b"\n-6"[..]).number("", -5..=5)), Complaint::new(2, "-6"));
}

#[test]
fn a_line_comes_as_it_is_written() {
    for end in ["\n", "\r\n", "\r"] {
        for length in 0..20 {
            let long = "#\t".repeat(length) + "\x0b ";
            let text = ["\u{feff} a b", " ", "7 ", "", &long, "8 9"].join(end);
            for mut input in readers(text.as_bytes()) {
                assert_eq!(input.line("").unwrap().unwrap(), b" a b");
                assert_eq!(input.word("").unwrap(), "7");
                assert_eq!(input.line("").unwrap().unwrap(), b"");
                assert_eq!(input.line("").unwrap().unwrap(), long.as_bytes());
                assert_eq!(input.word("").unwrap(), "8");
                assert_eq!(complaint(input.line("a row")), Complaint::new(6, "9"));
            }
        }
    }
}

#[test]
fn bytes_that_are_not_utf8_spoil_only_their_own_word() {
    for mut input in readers(b"1\n2 3\xa04\n") {
        assert_eq!([input.number("", 0..=9).unwrap(), input.number("", 0..=9).unwrap()], [1, 2]);
        assert!(complaint(input.number("a number", 0..=9)).found.contains("UTF-8"));
        assert!(complaint(input.word("a word")).found.contains("UTF-8"));
    }
}

#[test]
fn a_number_may_be_a_decimal_and_may_have_a_plus_sign() {
    let mut input = Input::new(&b"2.5 +7 .5 1e0"[..]);
    assert_eq!([(); 4].map(|_| input.number("", 0.0..=9.0).unwrap()), [2.5, 7.0, 0.5, 1.0]);

    for bad in ["9.5", "-0.1", "NaN", "inf", "2.5.1"] {
        let speed = Input::new(bad.as_bytes()).number("a speed", 0.0..=9.0);
        assert_eq!(complaint(speed), Complaint::new(1, bad));
    }
}

#[test]
fn a_list_of_numbers_may_span_lines_and_names_the_line_of_a_bad_one() {
    for mut input in readers(b"3 -1\n4, 1\n5 10") {
        assert_eq!(input.numbers(0, "", 0..=9).unwrap(), []);
        assert_eq!(input.numbers(3, "a cost", -9..=9).unwrap(), [3, -1, 4]);
        assert_eq!(complaint(input.numbers(3, "a cost", 0..=9)), Complaint::new(3, "10"));
    }
    // A count that was mistyped reserves no memory.
    let short = Input::new(&b"2.5"[..]).numbers(usize::MAX, "a speed", 0.0..=9.0);
    assert_eq!(complaint(short), Complaint::new(1, "the end of the input"));
}
